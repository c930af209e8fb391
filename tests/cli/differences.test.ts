import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { summaryLines } from '../../orchestrator/cli/summary.ts';
import { sentenceOf } from '../../orchestrator/contracts/difference-words.ts';
import { reviewComment } from '../../orchestrator/delivery/review-comment.ts';
import { inFeatureWords } from '../../orchestrator/proof/feature-words.ts';
import { postmortemText } from '../../orchestrator/run/postmortem-text.ts';
import { redactProse } from '../../orchestrator/text/prose.ts';
import { resultReply } from '../../slack/reply.ts';
import { canBrowse, expectUsable, link, MANY_STEPS, openPage, region, shows } from '../dashboard/browser.ts';
import { connect, NEW_TEST } from '../mcp/support.ts';
import { cli, FIX, SHOP } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, scratch, write } from '../support/repository.ts';

const { 'repro.js': _, ...PROJECT } = SHOP;

test.skipIf(!canBrowse())(
  "a refactor's difference shows on every surface, and its test can be kept",
  MANY_STEPS,
  async () => {
    const repo = repository({
      ...PROJECT,
      'replayx.yaml': 'commands: { suite: node --test }\nbudgets: { scenarios: 600 }\n',
    });
    write(repo, FIX);
    const replayx = cli(repo);
    const { call, finished } = await connect(repo, { REPLAYX_HOME: replayx.home });
    const { runId, next, result } = await finished(await call('prove', { kind: 'refactor' }));
    const found = { call: 'price(10)', base: '100', patch: '90', file: 'price.js', line: 2, isExplained: false };
    expect(result).toMatchObject({ verdict: 'rejected', kind: 'refactor', differences: [found] });
    expect(next).toMatch(/does not keep behaviour.*Do not call it done/);
    const [{ evidence, test: file }] = result.differences;
    const text = await call('read_evidence', { runId, file: evidence });

    const verified = await replayx.json('verify', runId, '--rerun');
    expect(verified).toMatchObject({ status: 0, differences: [found], rerun: { agrees: true, differences: [found] } });
    expect(fs.readFileSync(verified.differences[0].savedAt, 'utf8')).toBe(text);

    const { stdout } = await replayx.run('show', runId);
    expect(stdout).toMatch(/│ price\(10\)\n +base +100\n +patch +90\n/);
    expect(stdout.match(/price\(10\)/g)).toHaveLength(1);
    expect(stdout).toContain(`replayx keep ${runId}`);

    const page = await openPage({ url: 'file://' });
    const exported = path.join(scratch(), 'replay.html');
    await replayx.run('export', runId, '--out', exported);
    await page.goto(`file://${exported}`);
    const verdict = region(page, 'Verdict');
    await shows(
      verdict,
      'Judged as a refactor',
      'price(10)',
      'Without the patch100',
      'With the patch90',
      `keep ${runId}`,
    );
    await expectUsable(page);
    expect(await page.locator('main').innerText()).not.toMatch(/\b(bug|repro)\b|\bFix\b/);
    await link(verdict, 'Its test').click();
    await shows(page.getByRole('dialog'), 'price(10), 100');

    expect((await replayx.run('keep', runId)).status).toBe(0);
    const runTest = () => spawnSync(process.execPath, [file], { cwd: repo }).status;
    expect(runTest()).toBe(1);
    write(repo, { 'price.js': SHOP['price.js'] });
    expect(runTest()).toBe(0);
    write(repo, { [file]: 'Mine' });
    expect(await replayx.run('keep', runId)).toMatchObject({ status: 2, stderr: expect.stringContaining('exists') });
    expect(await replayx.run('keep', runId, '../other.js')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(file),
    });

    expectTextBesideAFix(Bundle.open(verified.bundle));
  },
);

/** The same run, told as a fix whose results try to pass for markup. */
function expectTextBesideAFix(bundle) {
  const stored = bundle.dataOf('postmortem').summary;
  const [first] = stored.differences;
  const odd = { ...first, call: 'go(`\n```\nPASSED`)', base: "'</pre>\n\n<img> @team'", patch: "'\u001b[2J fixes #1'" };
  const summary = {
    ...stored,
    kind: 'fix',
    stop: null,
    reasons: [],
    differences: [odd, { ...first, call: 'meant()', isExplained: true }],
    doubts: [{ gate: 'differences', text: `It also changes this. ${sentenceOf(odd)}`, witness: null }],
    unrunLines: [{ file: 'price.js', from: 3, to: 5 }],
  };
  const terminal = summaryLines(bundle, summary).join('\n');
  const comment = reviewComment(bundle, summary, { url: 'job', keep: 'keep' });
  const slack = JSON.stringify(
    resultReply({ runId: 'run', title: 'A title', summary, actions: [] } as never, {} as never, ''),
  );
  for (const shown of [terminal, comment, slack, postmortemText(bundle, summary)]) {
    expect(shown).toMatch(/Unexplained differences[^]*1 difference that the report explains/);
    expect(shown).toContain('price.js:3-5');
    expect(shown).not.toContain('It also changes this');
  }
  expect(terminal).not.toMatch(/^ *(PASSED|<img>)|meant\(\)/m);
  expect(terminal + comment).not.toContain('\u001b');
  expect(comment).not.toMatch(/<img|fixes #1/);
  expect(comment).toContain('````js\ngo(');
  expect(comment).toMatch(/<details>[^]*meant\(\)[^]*<\/details>/);
}

test('a secret is masked in a difference and in its saved test', () => {
  const secret = 'correct-horse-battery';
  const gate = {
    differences: [{ call: `f('${secret}')`, base: secret, patch: secret }],
    savedTests: [{ text: secret }],
  };
  expect(JSON.stringify(redactProse(gate, [secret]))).not.toContain(secret);
});

test("a feature's gates speak of no repro, and quote the project as it is", () => {
  const result = { reason: 'The repro passes `the repro`, as the repro.js does.', doubts: [], notChecked: [] };
  expect(inFeatureWords(result as never).reason).toBe('The feature test passes `the repro`, as the repro.js does.');
});

test.skipIf(!hasSandbox())('no scenario is made from a hidden test', async () => {
  const hidden = scratch();
  write(hidden, { 'zebra.test.js': NEW_TEST['ten.test.js'] });
  const repo = repository({ ...PROJECT, 'replayx.yaml': 'budgets: { scenarios: 2000 }\n' });
  write(repo, FIX);
  const result = await cli(repo).json('prove', '--hidden', hidden, '--engine', 'embedded');
  expect(result).toMatchObject({ verdict: 'proven', differenceSearch: expect.stringContaining('from 2 tests') });
  expect(JSON.stringify(result.differences)).not.toContain('zebra');
});
