import { expect, test } from 'vitest';
import { GOOD_WORKERS, project, REPORT, RIGHT, RUN, source, testsOf } from '../codex/project.ts';
import { gitHubFor } from '../delivery/support.ts';
import { onLoopback } from '../support/loopback-github.ts';
import { hasSandbox } from '../support/programs.ts';
import { scriptedCodex, writesTests } from '../support/scripted-codex.ts';

const CRITERIA = ['Three names give three letters', 'Five names give five letters', 'Two names keep their letters'];
const BODY = `${REPORT}\r\n\r\n### Acceptance criteria\r\n\r\n${CRITERIA.map((text) => `- [ ] ${text}`).join('\r\n')}\r\n\r\n### Checks\r\n\r\n- [x] I searched existing issues`;
const claim = (title, criterion) => ({ test: title, concern: '', source: '', quote: '', criterion });
const hiddenTests = (near) => ({
  'long.test.js': [
    'sibling',
    testsOf({ 'a b c': 'abc', 'd e f g h': 'defgh' }),
    claim('a b c', 1),
    claim('d e f g h', 2),
  ],
  'near.test.js': ['neighbour', testsOf({ 'i j': 'ij', 'k l': 'kl', 'm n': near }), claim('m n', 3)],
});

test.runIf(hasSandbox())(
  'an issue with three criteria becomes a merged pull request that maps them',
  { timeout: 300_000 },
  async () => {
    // The first test of the third criterion is wrong, and does not count.
    const turns = ['nm', 'mn'].map((near) => writesTests(hiddenTests(near), source(RIGHT)));
    const [codex, repo] = [await scriptedCodex({ ...GOOD_WORKERS, 'hidden-tests': turns }), project()];
    const github = await gitHubFor(repo);
    const issue = github.addIssue({ title: 'Long names lose letters', body: BODY });
    const replayx = codex.cli(repo, onLoopback(github.env));

    const run = await replayx.json('run', '--issue', issue.html_url, '--engine', 'codex');
    expect(run).toMatchObject({
      outcome: 'proven',
      criteria: { items: CRITERIA.map((text) => ({ text, status: 'met' })) },
    });
    expect(codex.askedOf('hidden-tests').at(-1)?.prompts).toEqual([
      expect.stringContaining(`3. ${CRITERIA[2]}`),
      expect.stringContaining('No test that counts has a claim for criterion 3.'),
    ]);

    const first = await replayx.json('deliver', 'last');
    github.touch(issue).body = BODY.replace('five letters', 'three letters');
    expect((await replayx.json('approve', first.id)).error.cause).toMatch(/is void\. Issue #1 was edited/);
    expect((await replayx.json('deliver', 'last')).error.cause).toContain(
      'not judged by: "Five names give three letters"',
    );

    github.touch(issue).body = BODY;
    const second = await replayx.json('deliver', 'last');
    github.touch(issue).body = `${BODY.replaceAll('[ ]', '[x]').replaceAll('\r', '')}\n`;
    expect(await replayx.json('approve', second.id)).toMatchObject({ state: 'done' });

    github.check(second.action.commit, 'success');
    const passes = () => github.check(github.git('rev-parse', 'main'), 'success');
    github.faults.push({ request: 'PUT /pulls/{pull_number}/merge', moment: 'after', run: passes });
    expect(await replayx.json('approve', (await replayx.json('merge', 'last')).id)).toMatchObject({ state: 'done' });
    expect([github.git('show', 'main:initials.js'), issue.state]).toEqual([expect.stringContaining(RIGHT), 'closed']);
    expect(github.pulls()[0].body).toContain(`### Acceptance criteria

From the report.

1. **Met:** Three names give three letters
     - long.test.js \\> a b c: passes, and fails without the patch
2. **Met:** Five names give five letters
     - long.test.js \\> d e f g h: passes, and fails without the patch
3. **Met:** Two names keep their letters
     - near.test.js \\> m n: passes, as it does without the patch`);
  },
);

test.runIf(hasSandbox())(
  '--until repro shows the draft, and the run that goes on fixes by the amended list',
  async () => {
    const [{ answer }] = writesTests(hiddenTests('mn'));
    const drafts = [[{ answer: { ...answer, criteria: CRITERIA, untestable: [4] } }]];
    const codex = await scriptedCodex({ ...GOOD_WORKERS, 'hidden-tests': drafts });
    const replayx = codex.cli(project());

    const { stdout } = await replayx.run(...RUN, '--until', 'repro');
    expect(stdout).toMatch(/Drafted by Codex.*\n {2}1\. Three names[^]*--criteria FILE/);
    expect(codex.askedOf('fix')).toEqual([]);

    const [, stopped] = /--resume ([\w-]+)/.exec(stdout)!;
    const amended = [...CRITERIA, 'The help page explains initials'].join('\n');
    const next = await replayx.start(['run', '--resume', stopped, '--criteria', '-'], amended).ended;
    expect(next.stdout).toMatch(/PASSED[^]*From the operator[^]*3\. Met[^]*4\. Not checked: The help page/);
    expect(codex.askedOf('fix')[0]?.prompts[0]).toContain('4. The help page explains initials');
    expect(codex.askedOf('hidden-tests')).toHaveLength(2);
    expect(await replayx.json('verify', stopped)).toMatchObject({ intact: true });
  },
);
