import { expect, test } from 'vitest';
import { FIX, SHOP } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { fixes, scriptedCodex, status, theories, writesTests } from '../support/scripted-codex.ts';
import { eventually, server } from '../support/server.ts';
import { button, canBrowse, expectUsable, link, openPage, openTab, region, shows } from './browser.ts';

const MARKUP = '<img src=/x onerror=alert(1)> ![a](/y)';
const CODE = 'if (count >= 10)\n  say(`Ten <b>${count}</b>`);';
const ANSWER = `Because of **the bound** in \`\` \`ten\` \`\`.\n\n\`\`\`js\n${CODE}\n\`\`\`\n\n| Count | Price |\n|---|---|\n| 10 | 90 |\n\n${MARKUP}`;
const testOf = (name, count) =>
  `require('node:test').test('${name}', () => require('node:assert').equal(require('./price.js').price(${count}), ${count * 9}));`;
const theory = (replace) => ({
  claim: `The bound is wrong. ${MARKUP}`,
  citations: [{ file: 'price.js', line: 2, quote: 'count > 10' }],
  falsification: 'Move the bound.',
  experiment: [{ file: 'price.js', find: 'count > 10', replace }],
});

test.runIf(canBrowse())('a run with Codex shows its theories, tokens, transcripts and chat, all as text', async () => {
  let answer = (_reply) => {};
  const codex = await scriptedCodex({
    'diagnosis.data-shape': [theories(theory('count >= 10'))],
    'diagnosis.auth': [theories(theory('count > 11'))],
    'fix.safe': [fixes(FIX)],
    review: [writesTests({ 'many.test.js': ['neighbour', testOf('twenty items', 20)] })],
    ask: [[() => new Promise((resolve) => (answer = resolve))]],
  });
  const replayx = await server(['serve', '--repo', repository(SHOP), '--engine', 'codex'], { env: codex.env });
  const commands = { failing: 'node repro.js', suite: 'node --test' };
  const runId = await replayx.file({ text: 'Ten items get no bulk discount', commands });
  const page = await openPage(replayx);
  await page.goto(`/live/${runId}#tab=challenger`);
  await shows(region(page, 'Verdict'), 'Passed', "The reviewer's tests", 'twenty itemspasses passes');
  await shows(region(page, 'Challenger'), MARKUP, 'From Codex', 'Rejected Under its experiment the repro fails');

  await openTab(page, 'Time and tokens');
  const { tokens } = await replayx.read(runId);
  expect(tokens).toBeGreaterThan(0);
  await shows(region(page, 'Time and tokens'), `Tokens: ${tokens.toLocaleString('en-US')}`);

  const [box, log] = [page.getByRole('textbox'), page.getByRole('log')];
  async function ask(question) {
    const asked = codex.askedOf('ask').length;
    await box.fill(question);
    await button(page, 'Ask').click();
    await eventually(() => codex.askedOf('ask').length).toBe(asked + 1);
  }
  await ask('Is anyone there?');
  await page.reload();
  await shows(log, 'Is anyone there?', 'Waiting for the answer');
  answer(status(400));
  await shows(log, 'No answer came');

  await ask('Why?');
  await box.fill('And what about nine?');
  answer({ answer: ANSWER });
  await shows(log, 'Why?', MARKUP);
  expect(await box.inputValue()).toBe('And what about nine?');
  expect(await log.locator('strong, code, td').allTextContents()).toEqual(['the bound', '`ten`', CODE, '10', '90']);
  await expectUsable(page);

  await link(page, 'diagnosis.auth').click();
  await shows(page.getByRole('dialog'), 'It was told', 'It answered', MARKUP);
  expect(await page.locator('img').count()).toBe(0);
});
