import { expect, test } from 'vitest';
import { FIX, SHOP } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { fixes, scriptedCodex, theories } from '../support/scripted-codex.ts';
import { server } from '../support/server.ts';
import { button, canBrowse, expectUsable, link, openPage, openTab, region, shows } from './browser.ts';

const MARKUP = '<img src=/x onerror=alert(1)> ![a](/y)';
const theory = (replace) => ({
  claim: `The bound is wrong. ${MARKUP}`,
  citations: [{ file: 'price.js', line: 2, quote: 'count > 10' }],
  falsification: 'Move the bound.',
  experiment: [{ file: 'price.js', find: 'count > 10', replace }],
});

test.runIf(canBrowse())('a run with Codex shows its theories, tokens, transcripts and chat, all as text', async () => {
  const codex = await scriptedCodex({
    'diagnosis.data-shape': [theories(theory('count >= 10'))],
    'diagnosis.auth': [theories(theory('count > 11'))],
    'fix.safe': [fixes(FIX)],
    ask: [[{ answer: `Because of the bound. ${MARKUP}` }]],
  });
  const replayx = await server(['serve', '--repo', repository(SHOP), '--engine', 'codex'], { env: codex.env });
  const commands = { failing: 'node repro.js', suite: 'node --test' };
  const runId = await replayx.file({ text: 'Ten items get no bulk discount', commands });
  const page = await openPage(replayx);
  await page.goto(`/live/${runId}#tab=challenger`);
  await shows(region(page, 'Verdict'), 'Passed');
  await shows(region(page, 'Challenger'), MARKUP, 'From Codex', 'Rejected Under its experiment the repro fails');

  await openTab(page, 'Time and tokens');
  const { tokens } = await replayx.read(runId);
  expect(tokens).toBeGreaterThan(0);
  await shows(region(page, 'Time and tokens'), `Tokens: ${tokens.toLocaleString('en-US')}`);
  await page.getByRole('textbox').fill('Why?');
  await button(page, 'Ask').click();
  await shows(page.getByRole('log'), 'Why?', `Because of the bound. ${MARKUP}`);
  await expectUsable(page);

  await link(page, 'diagnosis.auth').click();
  await shows(page.getByRole('dialog'), 'It was told', 'It answered', MARKUP);
  expect(await page.locator('img').count()).toBe(0);
});
