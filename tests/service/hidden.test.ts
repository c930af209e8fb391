// Where the server gets the operator's hidden tests from, and who gets to see them.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { project, source, testsOf, THREE_AT_MOST } from '../codex/project.ts';
import { connect, everyFile } from '../mcp/support.ts';
import { cli, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, scratch, write } from '../support/repository.ts';
import { runFile } from '../support/server.ts';
import { BARE, COMMANDS, POST, refused, serve } from './support.ts';

test("an incident file's hidden tests go to its run, a retry and a continuation, and a caller can name none", async () => {
  const [repo, dir] = [repository(BARE), scratch()];
  write(dir, {
    'ten.yaml': 'id: ten\nreport: Ten items cost too much\nhidden: tests\n',
    'lost.yaml': 'report: Ten items cost too much\nhidden: nowhere\n',
    'tests/ten.test.js': '// A test',
  });
  const { home, file, finished, operator } = await serve(repo, ['--incidents', path.join(dir, 'ten.yaml')]);
  const runId = await file({ incidentId: 'ten' });
  await finished(runId);
  const retry = await operator(`/runs/${runId}/retry`, POST);
  const continued = await operator(`/runs/${runId}/repro`, { json: { commands: COMMANDS } });
  const typed = await file({ text: `hidden: ${dir}/tests` });
  const hasTests = (id) => fs.existsSync(runFile(home, id, 'hidden/ten.test.js'));
  expect([runId, retry.json.runId, continued.json.runId, typed].map(hasTests)).toEqual([true, true, true, false]);
  expect(await operator('/runs', { json: { text: 'It breaks', hidden: dir } })).toMatchObject(refused(400, 'invalid'));

  await expect(serve(repo, ['--incidents', path.join(dir, 'lost.yaml')])).rejects.toThrow(
    /lost.yaml: hidden: .*not a folder/,
  );
});

test.runIf(hasSandbox()).for([
  ['beside a repro', { 'three.test.js': testsOf({ 'A B C': 'ABC' }) }],
  ['as the repro', {}],
] as const)('of hidden tests %s, an author sees only the one that stops the patch', async ([, own]) => {
  const [repo, dir, page] = [project(), scratch(), path.join(scratch(), 'replay.html')];
  const unseen = /zebra|zyx|quail/;
  const tests = testsOf({ 'a b c d': 'abcd', 'zebra yak xerus': 'zyx', 'quail rook': 'qr' });
  write(dir, { 'long.test.js': `${tests}\ntest('quail', { skip: true });` });
  const replayx = cli(repo);
  const patch = patchFile(repo, { ...source(THREE_AT_MOST), ...own });
  const { runId, verdict } = await replayx.json('prove', '--patch', patch, '--hidden', dir, '--engine', 'embedded');
  expect(verdict).toBe('rejected');

  await replayx.run('export', runId, '--out', page);
  const { call } = await connect(repo, { REPLAYX_HOME: replayx.home });
  const { api, operator } = await serve(repo, [], { home: replayx.home });
  const share = new URL((await operator(`/runs/${runId}/share`, { json: {} })).json.url).search;
  const names = (await api(`/runs/${runId}/files`)).json.files.map(({ name }) => name);
  const receipts = names.flatMap((name) => /^(receipts\/.*)\.json$/.exec(name)?.[1] ?? []);
  const routes = ['', 'artifacts', 'event-log', 'sources', ...receipts, ...names.map((name) => `files/${name}`)];
  const read = async (query, headers = {}) => {
    const answers = routes.map((route) => api(`${path.posix.join('/runs', runId, route)}${query}`, { headers }));
    return (await Promise.all(answers)).map(({ text }) => text).join('\n');
  };
  expect(await read('')).toMatch(unseen);

  for (const [surface, text] of Object.entries({
    terminal: (await replayx.run('show', runId)).stdout,
    export: fs.readFileSync(page, 'utf8'),
    link: await read(share, { via: '1.1 proxy' }),
    agent: JSON.stringify(await call('status', { runId })) + (await everyFile(call, runId)),
  })) {
    expect(text.includes('abcd'), surface).toBe(true);
    expect(text.match(new RegExp(`.{0,150}(${unseen.source})`))?.[0], surface).toBeUndefined();
  }
});
