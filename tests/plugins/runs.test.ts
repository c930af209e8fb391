import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { artifact, CHECKS, cli, FIX, gatesOf, patchFile, SHOP } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, scratch, write } from '../support/repository.ts';
import { readRunFile, server } from '../support/server.ts';

const settings = (plugins: string[], budgets = '') => ({
  'replayx.yaml': `budgets: { runs: 2, ${budgets} }\nplugins: [${plugins.join(', ')}]\n`,
});

const NO_TODO = `import { definePlugin } from 'replayx/plugin';
export default definePlugin({
  name: 'house-rules',
  version: '2.0.0',
  gates: [{
    name: 'no-todo',
    async check({ changes, diff, read, run }) {
      console.log('This must not spoil the JSON.');
      const witness = await run('patch', '! grep TODO price.js');
      if (witness.outcome === 'failed') return { status: 'refused', reason: 'It leaves a TODO.', witness };
      const seen = [changes[0].file, diff.includes('+  if (count >= 10)'), (await read('base', 'price.js')).includes('>=')];
      return { status: 'passed', reason: 'It leaves no TODO.', doubts: [seen.join()] };
    },
  }],
});
`;
const TODO = { 'price.js': `${FIX['price.js']}// TODO\n` };

describe.runIf(hasSandbox())('plugins in a run', () => {
  test("a gate judges each patch, and someone else's run never brings its plugins along", async () => {
    const repo = repository({ ...SHOP, ...settings(['./rules.mjs']), 'rules.mjs': NO_TODO });
    const [ours, theirs] = [cli(repo), cli()];
    const passed = await ours.json('prove', '--patch', patchFile(repo, FIX), ...CHECKS);
    const plugins = [
      { name: 'house-rules', version: '2.0.0', digest: expect.stringMatching(/^[\da-f]{64}$/), gates: ['no-todo'] },
    ];
    expect(passed).toMatchObject({
      verdict: 'passed',
      plugins,
      doubts: [{ gate: 'plugin-no-todo', text: 'price.js,true,false' }],
    });
    expect(artifact(passed, '07-review').data.proofs[0].plugins).toMatchObject(plugins);
    expect(JSON.parse((await ours.run('doctor', '--json')).stdout).checks).toContainEqual({
      name: 'plugins',
      status: 'ok',
      text: `house-rules 2.0.0 (sha256 ${passed.plugins[0].digest.slice(0, 12)}): gate no-todo.`,
    });

    // The uncommitted work also takes the gate's teeth out.
    write(repo, { ...TODO, 'rules.mjs': NO_TODO.replace('! grep TODO price.js', 'true') });
    const rejected = await ours.json('prove', ...CHECKS);
    expect(rejected).toMatchObject({ verdict: 'rejected', reasons: ['It leaves a TODO.'], plugins: passed.plugins });
    expect(rejected.doubts.map(({ text }) => text).join()).toMatch(/protected files.*rules\.mjs/);
    expect(gatesOf(rejected)['plugin-no-todo'].witness.command).toBe('! grep TODO price.js');

    const verified = await theirs.run('verify', passed.bundle, '--trust');
    expect(verified).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Not recomputed.*the gate no-todo[^]*Plugins\n.*house-rules 2\.0\.0/),
    });
    const unasked = await theirs.run('verify', passed.bundle, '--rerun');
    expect(unasked).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('those that it names are never loaded'),
    });
    const again = await theirs.json('verify', passed.bundle, '--rerun', '--repo', repo);
    expect(again.rerun).toMatchObject({ agrees: true, plugins: passed.plugins });

    const unfinished = path.join(theirs.home, 'artifacts', passed.runId);
    for (const name of ['request.json', 'patches/submitted.patch'])
      fs.cpSync(path.join(passed.bundle, name), path.join(unfinished, name));
    const resumed = await theirs.run('run', '--resume', passed.runId);
    expect(resumed).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("was not started with this home's key"),
    });

    // Its key is trusted by now, and still it may not choose a repository to load plugins from.
    const stopped = await ours.json('run', ...CHECKS, '--until', 'intake');
    fs.cpSync(stopped.bundle, path.join(theirs.home, 'artifacts', stopped.runId), { recursive: true });
    expect(await theirs.run('run', '--resume', stopped.runId)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("is someone else's"),
    });
  });

  test('a gate that throws, hangs, answers nonsense or blames the patch for its set-up settles nothing', async () => {
    const refusing = (witness: string) => `({ status: 'refused', reason: 'No.', witness: ${witness} })`;
    const answers = {
      throws: ["Promise.reject(new Error('Oops'))", 'failed: Oops'],
      nonsense: ['true', 'does not fit replayx/plugin'],
      unwitnessed: [refusing('undefined'), 'shows no command'],
      forged: [refusing("{ id: 'made-up', outcome: 'failed' }"), 'shows no command'],
      passing: [refusing("{ ...(await run('patch', 'true')), outcome: 'failed' }"), 'shows no command'],
      'on-base': [refusing("await run('base', 'false')"), 'shows no command'],
      unstarted: [refusing("await run('patch', ['no-such-linter', 'a b'])"), 'shows no command'],
      broken: [refusing("await run('patch', 'echo no such rule; false')"), 'also fails on the base'],
      lacking: [
        refusing(
          "await run('patch', '! grep -q \">= 10\" price.js || { echo API_KEY is not set in the env; false; }')",
        ),
        'lacks the variable API_KEY',
      ],
      carried: [
        "({ status: 'inconclusive', reason: (await run('patch', 'echo *.js .')).output })",
        'price.js price.test.js .',
      ],
      careless: ["(await run('patch', 'no-such-linter'), { status: 'passed', reason: 'Fine.' })", 'could not start'],
    };
    const gates = Object.entries(answers).map(
      ([name, [answer]]) => `{ name: '${name}', check: async ({ run }) => ${answer} }`,
    );
    const outside = scratch();
    write(outside, {
      'odd.mjs': `export default { name: 'odd', gates: [${gates.join()}] };`,
      'stuck.cjs':
        "module.exports = { name: 'stuck', gates: [{ name: 'hangs', check: () => new Promise(() => {}) }] };",
    });
    const { 'repro.js': repro, ...committed } = SHOP;
    const repo = repository({
      ...committed,
      ...settings([`${outside}/odd.mjs`, `${outside}/stuck.cjs`], 'pluginSeconds: 10'),
    });
    write(repo, { 'repro.js': repro });
    const result = await cli(repo).json('prove', '--patch', patchFile(repo, FIX), ...CHECKS);
    expect(result.verdict).toBe('inconclusive');
    for (const [name, [, reason]] of Object.entries({ ...answers, hangs: ['', 'no answer in 10 seconds'] }))
      expect(gatesOf(result)[`plugin-${name}`], name).toMatchObject({
        status: 'inconclusive',
        reason: expect.stringContaining(reason),
      });
  });

  test('a runner that answers nonsense fails the run', async () => {
    const runner =
      "{ name: 'odd', program: 'odd', testFiles: /odd/, declares: /odd/, read: () => [{ tests: 'all fine' }] }";
    const repo = repository({
      ...SHOP,
      ...settings(['./odd.mjs']),
      'odd.mjs': `export default { name: 'odd', runners: [${runner}] };`,
    });
    const { status, stderr } = await cli(repo).run('prove', '--patch', patchFile(repo, FIX), ...CHECKS);
    expect(status).toBe(2);
    expect(stderr).toMatch(
      /`read` of the runner odd of odd failed: .*0\.complete.*\s+This says nothing about the patch/,
    );
  });

  test('a source files text, for its own project and behind the same door as any report', async () => {
    const desk =
      "export default { name: 'desk', sources: [{ name: 'tickets', read: ({ tickets, closed }) => (closed === null ? tickets : []) }] };";
    const [shop, other] = [repository({ ...settings(['./desk.mjs']), 'desk.mjs': desk }), repository({ 'a.txt': 'a' })];
    const app = await server(['serve', '--project', `shop=${shop}`, '--project', `other=${other}`]);
    const post = (tickets: unknown, project = 'shop', headers = {}) =>
      app.operator(`/projects/${project}/sources/tickets`, { json: { tickets, closed: null }, headers });
    const ticket = { id: 'T-1', title: 'Ten items', report: 'Ten items cost too much.' };

    const { json } = await post([ticket]);
    const [{ runId }] = json.runs;
    expect((await post([ticket])).json).toEqual(json);
    expect(JSON.parse(readRunFile(app.home, runId, 'request.json'))).toMatchObject({
      incident: { ...ticket, source: 'plugin' },
      filing: { project: 'shop', by: 'ada', commands: {} },
    });

    expect(await post([ticket], 'shop', { authorization: 'Bearer wrong' })).toMatchObject({ status: 401 });
    expect(await post([ticket], 'other')).toMatchObject({ status: 404 });
    const commanding = await post([{ ...ticket, commands: { failing: 'false' } }]);
    expect(commanding).toMatchObject({ status: 503, text: expect.stringContaining('commands') });
    const otherRun = await app.file({ project: 'other', text: 'It is broken.' });
    await app.operator('/intake', { json: { paused: true } });
    expect((await post([{ ...ticket, id: 'T-2' }])).json.error.code).toBe('paused');

    expect((await app.finished(runId)).summary.plugins).toMatchObject([{ name: 'desk', sources: ['tickets'] }]);
    expect((await app.finished(otherRun)).summary.plugins).toBeUndefined();
  });
});
