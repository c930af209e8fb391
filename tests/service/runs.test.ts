import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import * as contracts from '../../orchestrator/contracts/api.ts';
import { Receipt } from '../../orchestrator/contracts/receipt.ts';
import { Outcome } from '../../orchestrator/contracts/common.ts';
import { CHECKS, cli, FIX, NO_FIX, patchFile, SHOP } from '../support/cli.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { readRunFile, runFile, server } from '../support/server.ts';
import { BARE, COMMANDS, POST, refused, serve } from './support.ts';

const idsOf = ({ json }) => json.runs.map(({ runId }) => runId);

test('a report with no repro is continued by an operator, and all of that run can be read', async () => {
  const key = `ghp_${'a1B2'.repeat(9)}`;
  const { 'price.test.js': _tests, 'package.json': _manifest, ...files } = SHOP;
  const repo = repository({ ...files, 'price.js': `${SHOP['price.js']}// ${key}\n`, 'uncited.txt': 'x' });
  const { api, operator, finished, read, home } = await serve(repo);
  const text = `Ten items cost 100 with ${key}\n    at price (price.js:2:3)\n    at load (local.js:1:1)`;
  write(repo, { 'local.js': 'untracked', 'price.js': 'uncommitted' });

  const filed = await api('/runs', { json: { source: 'manual', text } });
  const first = filed.json.runId;
  expect(filed).toMatchObject({ status: 201, json: { livePath: `/live/${first}` } });
  expect(JSON.parse(readRunFile(home, first, 'request.json')).incident.report).toContain('[redacted]');
  expect(await finished(first)).toMatchObject({ outcome: 'needs_repro', filedBy: 'local', project: 'project' });

  const { runId } = (await operator(`/runs/${first}/repro`, { json: { commands: { failing: COMMANDS.failing } } }))
    .json;
  const run = contracts.RunDetail.parse(await finished(runId));
  expect(run).toMatchObject({
    parent: { runId: first, relation: 'repro' },
    filedBy: 'ada',
    report: expect.stringContaining('Ten items cost 100'),
    cause: expect.stringContaining('price.js:2'),
    verification: { status: 'intact', signer: { trust: 'own' } },
  });
  expect(await read(first)).toMatchObject({ outcome: 'needs_repro', children: [runId] });
  expect(await operator(`/runs/${runId}/repro`, { json: { commands: COMMANDS } })).toMatchObject(
    refused(409, 'conflict', 'needs no repro'),
  );

  const get = async (route) => (await api(`/runs/${runId}/${route}`)).json;
  const { repro } = contracts.Artifacts.parse(await get('artifacts')) as contracts.Artifacts;
  const receiptId = repro?.status === 'done' && repro.data.receipts[0];
  expect(Receipt.parse(await get(`receipts/${receiptId}`))).toMatchObject({ command: COMMANDS.failing, exitCode: 1 });
  expect(contracts.EventList.parse(await get('event-log')).events.at(-1)?.type).toBe('run.finished');
  expect(contracts.FileList.parse(await get('files')).files.map(({ name }) => name)).toContain('seal.json');
  expect(await api(`/runs/${runId}/files/receipts/${receiptId}.json`)).toMatchObject({
    text: readRunFile(home, runId, `receipts/${receiptId}.json`),
    headers: { 'content-type': 'text/plain; charset=utf-8', 'x-content-type-options': 'nosniff' },
  });
  expect(await get('sources')).toEqual({
    files: { 'price.js': `${SHOP['price.js']}// [redacted]\n`, 'repro.js': SHOP['repro.js'] },
    missing: {},
  });
  expect(await get('chat')).toMatchObject({ turns: [], unavailable: { cause: expect.stringContaining('embedded') } });
  expect(await operator(`/runs/${runId}/chat`, { json: { question: 'Why?' } })).toMatchObject(
    refused(503, 'unavailable'),
  );

  for (const name of [
    '..%2f..%2fkeys%2fsigning.pem',
    `..%2f${first}%2fseal.json`,
    'receipts',
    'seal.json%00',
    'none',
  ]) {
    expect(await api(`/runs/${runId}/files/${name}`), name).toMatchObject(refused(404, 'not_found'));
  }
  expect(await api(`/runs/${runId}/receipts/..%2frequest`)).toMatchObject(refused(404, 'not_found'));
  expect(await api('/runs/..%2fkeys/files')).toMatchObject(refused(404, 'not_found'));

  fs.rmSync(repo, { recursive: true });
  expect((await get('sources')).missing['price.js']).toContain('is gone');
  expect((await api('/ops')).json.health).toContainEqual(
    expect.objectContaining({ name: 'project project', status: 'failed' }),
  );
  expect(await api('/runs', { json: { text } })).toMatchObject(refused(503, 'unavailable', 'is not a folder'));
});

test('lists page, search and filter, take in runs of the command line, and outlive their index', async () => {
  const [cart, mail] = [repository(BARE), repository(BARE)];
  const args = ['serve', '--api-only', '--project', `cart=${cart}`, '--project', `mail=${mail}`];
  const first = await server(args);
  const { api, operator, file, finished, home, token } = first;
  expect(await api('/runs', { json: { text: 'a' } })).toMatchObject(refused(400, 'invalid', 'has several'));
  expect(await api('/runs', { json: { text: 'a', project: 'x' } })).toMatchObject(
    refused(400, 'invalid', 'none named'),
  );
  const a = await file({ project: 'cart', text: 'Café totals are WRONG' });
  const b = await file({ project: 'mail', text: 'Receipts are wrong', commands: { failing: 'true' } });
  const typed = await cli(cart, { REPLAYX_HOME: home }).json('run', '--text', 'Slow', '--engine', 'embedded');
  const c = typed.runId;
  await Promise.all([a, b].map(finished));

  const list = async (query = '') => idsOf(await api(`/runs?${query}`));
  const page = contracts.RunPage.parse((await api('/runs?limit=2')).json);
  expect(page).toMatchObject({
    total: 3,
    nextCursor: b,
    runs: [{ runId: c, project: 'cart', source: 'cli' }, { runId: b }],
  });
  expect((await api(`/runs?limit=2&cursor=${b}`)).json).toMatchObject({ runs: [{ runId: a }], nextCursor: null });
  expect(await list('q=wrong&outcome=')).toEqual([b, a]);
  expect(await list('q=wrong+CAF%C3%89')).toEqual([a]);
  expect(await list('outcome=not_reproduced')).toEqual([b]);
  expect(await list('project=cart')).toEqual([c, a]);
  expect((await api('/analytics?project=cart&days=2')).json).toMatchObject({
    runs: 2,
    outcomes: { needs_repro: 2, not_reproduced: 0 },
    timeToProof: null,
  });

  expect((await operator(`/runs/${b}/archive`, POST)).json).toMatchObject({ archived: true });
  expect([await list(), await list('archived=true')]).toEqual([[c, a], [b]]);
  expect((await api(`/runs/${b}`)).json).toMatchObject({ archived: true, verification: { status: 'intact' } });

  const before = (await api('/runs')).json;
  await first.stop();
  const [index] = fs.readdirSync(path.join(home, 'index')).map((name) => path.join(home, 'index', name));
  for (const spoil of [() => fs.truncateSync(index, fs.statSync(index).size - 9), () => fs.rmSync(index)]) {
    spoil();
    const again = await server(args, { home, token });
    expect((await again.api('/runs')).json).toEqual(before);
    await again.stop();
  }
  const last = await server(args, { home, token });
  await last.operator(`/runs/${b}/archive`, { json: { archived: false } });
  fs.rmSync(runFile(home, c, ''), { recursive: true });
  expect(idsOf(await last.api('/runs'))).toEqual([b, a]);
});

test('lists tell patches apart, search all that a run says, and never show the result of a damaged run', async () => {
  const repo = repository(SHOP);
  const { api, operator, file, finished, home } = await serve(repo);
  const replayx = cli(repo, { REPLAYX_HOME: home });
  const prove = async (changes, ...flags) =>
    (await replayx.json('prove', '--patch', patchFile(repo, changes), ...CHECKS, '--no-sandbox', ...flags)).runId;
  const [idle, flat] = [await prove(NO_FIX), await prove({ 'price.js': 'exports.price = () => 90;\n' })];
  const right = await prove(FIX, '--text', 'Ten items cost 100');
  const text = `Mail is late\n${'And so on. '.repeat(2000)}\nThe \`zebra\`   crossing\nis closed`;
  const long = await file({ text, logs: 'ECONNRESET in relay' });
  await finished(long);

  const rows = async (query = {}) => contracts.RunPage.parse((await api(`/runs?${new URLSearchParams(query)}`)).json);
  const found = async (query) => (await rows(query)).runs.map(({ runId }) => runId);
  const { runs } = await rows();
  const named = expect.stringMatching(/fix\.patch to price\.js \(\w{8}\)$/);
  expect(runs).toMatchObject([
    { kind: null, patchName: null },
    { kind: 'fix', title: 'Ten items cost 100', patchName: named, reason: null },
    { kind: 'fix', title: named, reason: expect.stringContaining('loses price.test.js') },
    { kind: 'fix', title: named, reason: expect.stringContaining('still fails') },
  ]);
  expect(runs[2].title).not.toBe(runs[3].title);
  expect((await replayx.run('list')).stdout).toMatch(/KIND +TITLE[^]*rejected +fix +.*fails: fix\.patch to price\.js/);
  const byOutcome = { rejected: [flat, idle], passed: [right], needs_repro: [long] };
  for (const outcome of Outcome.options) expect(await found({ outcome }), outcome).toEqual(byOutcome[outcome] ?? []);
  for (const [q, ...ids] of [
    ['crossing ZEBRA', long],
    ['"zebra crossing is closed"', long],
    ['mail “the zebra', long],
    ['"crossing zebra"'],
    ['econnreset', long],
    ['"still fails"', idle],
    ['rejected', flat, idle],
  ])
    expect(await found({ q }), q).toEqual(ids);

  await operator(`/runs/${long}/archive`, POST);
  expect([await found({ q: long }), await found({ q: long.slice(-8) })]).toEqual([[long], [long]]);
  expect(await rows({ q: 'zebra' })).toMatchObject({ runs: [], archivedMatches: 1 });
  expect([await found({ q: long.slice(0, 4) }), await found({ q: long, archived: 'false' })]).toEqual([
    [right, flat, idle],
    [],
  ]);

  // Nobody opens the run in between.
  const states = async () => [(await rows()).runs[0], (await replayx.json('list')).runs[1]].map(({ state }) => state);
  expect(await states()).toEqual(['finished', 'finished']);
  const receipt = `receipts/${fs.readdirSync(runFile(home, right, 'receipts'))[0]}`;
  const sealed = readRunFile(home, right, receipt);
  fs.appendFileSync(runFile(home, right, receipt), ' ');
  expect((await api('/analytics')).json.outcomes).toMatchObject({ passed: 0, rejected: 2 });
  expect(await states()).toEqual(['damaged', 'damaged']);
  expect((await replayx.run('list')).stdout).toContain(`${right}  damaged (${receipt} was changed)`);
  fs.writeFileSync(runFile(home, right, receipt), sealed);
  expect(await states()).toEqual(['finished', 'finished']);
  fs.rmSync(runFile(home, right, 'patches/submitted.patch'));
  expect(await rows({ outcome: 'passed' })).toMatchObject({ runs: [], total: 0 });
  expect(await found({ q: 'passed ten' })).toEqual([]);
});

test('a report that is refused during a pause is recorded once, without its secrets', async () => {
  const { operator } = await serve();
  const report = { text: 'Login fails with plum-tart-5521', commands: { failing: 'DB_PASSWORD=plum-tart-5521 false' } };
  const refusals = async () =>
    (await operator('/audit')).json.entries.filter(({ action }) => action === 'intake.refuse');
  for (const pauses of [1, 2]) {
    for (const paused of [false, true]) await operator('/intake', { json: { paused } });
    for (const json of [report, report])
      expect(await operator('/runs', { json })).toMatchObject(refused(503, 'paused'));
    expect(await refusals()).toHaveLength(pauses);
  }
  expect((await refusals())[0]).toMatchObject({
    actor: 'ada',
    detail: expect.stringMatching(/paused.*fails with \[redacted]$/),
  });
});

test('a damaged run says so, has no outcome, cannot be acted on, and breaks nothing else', async () => {
  const { api, operator, file, finished, read, home } = await serve();
  const sound = await file({ text: 'It breaks' });
  await finished(sound);
  const copy = (name, change) => {
    const draft = scratch();
    fs.cpSync(runFile(home, sound, ''), draft, { recursive: true });
    change(draft);
    fs.renameSync(draft, runFile(home, name, ''));
  };
  const forged = readRunFile(home, sound, '08-postmortem.json').replace('needs_repro', 'proven');
  const damages = {
    forged: ['08-postmortem.json', (dir) => write(dir, { '08-postmortem.json': forged })],
    unreadable: ['request.json', (dir) => write(dir, { 'request.json': '{' })],
    torn: ['events.jsonl', (dir) => write(dir, { 'events.jsonl': 'nonsense\n' })],
    lost: ['03-repro.json', (dir) => write(dir, { '03-repro.json': null })],
    empty: ['empty', (dir) => fs.readdirSync(dir).forEach((name) => fs.rmSync(`${dir}/${name}`, { recursive: true }))],
  };
  for (const [name, [, change]] of Object.entries(damages)) copy(name, change);
  expect(idsOf(await api('/runs?state=damaged')).sort()).toEqual(Object.keys(damages).sort());
  for (const [name, [changed]] of Object.entries(damages)) {
    expect(contracts.RunDetail.parse(await read(name))).toMatchObject({
      state: 'damaged',
      outcome: null,
      summary: null,
      verification: { status: 'damaged', problems: [{ file: changed }] },
    });
    for (const part of ['artifacts', 'event-log', 'events', 'files']) {
      expect((await api(`/runs/${name}/${part}`)).status, `${name} ${part}`).toBe(200);
    }
    expect(await operator(`/runs/${name}/retry`, POST)).toMatchObject(refused(409, 'conflict', 'damaged'));
    expect(await api(`/runs/${name}/sources`)).toMatchObject(refused(409, 'conflict', 'damaged'));
  }
  expect((await api('/analytics')).json).toMatchObject({ runs: 1, outcomes: { proven: 0 } });

  // A change after the run was first read is found at the next read, and so is its repair.
  const link = runFile(home, sound, 'key');
  fs.symlinkSync(path.join(home, 'keys/signing.pem'), link);
  expect(await api(`/runs/${sound}/files/key`)).toMatchObject(refused(404, 'not_found'));
  expect(await read(sound)).toMatchObject({ state: 'damaged', outcome: null });
  expect(idsOf(await api('/runs?state=finished'))).toEqual([]);
  fs.rmSync(link);
  expect(await read(sound)).toMatchObject({ state: 'finished', outcome: 'needs_repro' });
});

test("a retry keeps the given commands, and takes the project's present HEAD and settings", async () => {
  const repo = repository({ ...BARE, 'replayx.yaml': 'commands: { suite: echo old }' });
  const { operator, file, finished, home } = await serve(repo);
  const first = await file({ text: 'It breaks', commands: { failing: 'true' } });
  await finished(first);
  const head = commit(repo, { 'replayx.yaml': 'commands: { suite: echo new }' });
  const { runId } = (await operator(`/runs/${first}/retry`, POST)).json;
  expect(await finished(runId)).toMatchObject({
    parent: { runId: first, relation: 'retry' },
    commands: { failing: 'true', suite: 'echo new' },
  });
  expect(JSON.parse(readRunFile(home, runId, 'request.json')).base).toBe(head);
  expect(git(repo, 'status', '--porcelain')).toBe('');

  const stranger = await cli(repo).json('run', '--text', 'Theirs', '--engine', 'embedded');
  fs.renameSync(stranger.bundle, runFile(home, stranger.runId, ''));
  expect(await operator(`/runs/${stranger.runId}/retry`, POST)).toMatchObject(refused(409, 'conflict', 'not trusted'));
});

test('bad requests are refused in one shape, and store nothing', async () => {
  const { api, operator, home } = await serve();
  const big = JSON.stringify({ text: 'x'.repeat(5 * 2 ** 20) });
  const cases = [
    ['/runs', { json: {} }, refused(400, 'invalid', 'text: must be given')],
    ['/runs', { json: { text: ' \n' } }, refused(400, 'invalid', 'text: must not be empty')],
    ['/runs', { json: { text: 7 } }, refused(400, 'invalid', 'text: must be text')],
    ['/runs', { json: { text: 'a', repo: '/' } }, refused(400, 'invalid', 'unknown field repo')],
    ['/runs', { json: { text: 'a', source: 'file' } }, refused(400, 'invalid', '^source')],
    ['/runs', { json: { text: 'a', incidentId: 'b' } }, refused(400, 'invalid', 'given too')],
    ['/runs', { json: { incidentId: 'b' } }, refused(404, 'not_found', 'no incident "b"')],
    ['/runs', { json: { text: 'x'.repeat(1_000_001) } }, refused(400, 'invalid', 'cut to 1000000')],
    [
      '/runs',
      { json: { text: 'a', commands: { failing: `x ghp_${'a1B2'.repeat(9)}` } } },
      refused(400, 'invalid', 'GitHub'),
    ],
    ['/runs', { json: [] }, refused(400, 'invalid')],
    ['/runs', { body: '{"text": ' }, refused(400, 'invalid', 'not valid JSON')],
    ['/runs', { body: Buffer.from('{"text":"caf\xe9"}', 'latin1') }, refused(400, 'invalid', 'not UTF-8')],
    ['/runs', { json: { text: 'a' }, headers: { 'content-type': 'text/plain' } }, refused(415, 'not_json')],
    ['/runs', { json: { text: 'a' }, headers: { 'idempotency-key': 'k'.repeat(201) } }, refused(400, 'invalid', 'Key')],
    ['/runs', { body: '{', headers: { 'content-length': String(big.length) } }, refused(413, 'too_large', '4 MB')],
    [
      '/runs',
      { body: big, headers: { 'transfer-encoding': 'chunked', connection: 'keep-alive' } },
      refused(413, 'too_large'),
    ],
    ['/runs?limit=0', {}, refused(400, 'invalid', '^limit')],
    ['/runs?outcome=fixed', {}, refused(400, 'invalid', '^outcome')],
    ['/runs/none', {}, refused(404, 'not_found', 'no run "none"')],
    ['/runs/none/events', {}, refused(404, 'not_found')],
    ['/runs/none/share', POST, refused(404, 'not_found')],
    ['/runs', { method: 'PUT' }, refused(404, 'not_found', 'no route PUT')],
  ] as const;
  for (const [route, options, answer] of cases) expect(await operator(route, options), route).toMatchObject(answer);
  expect(fs.readdirSync(path.join(home, 'artifacts'))).toEqual([]);

  const windows = Buffer.from('\ufeff{"text":"Café\\r\\nbreaks","title":null}', 'utf16le');
  const { runId } = (await api('/runs', { body: windows })).json;
  expect((await api(`/runs/${runId}`)).json).toMatchObject({ title: 'Café', report: 'Café\nbreaks' });
});

test('a run whose suite command cannot run goes on with a corrected one, and with no other', async () => {
  const { operator, file, finished } = await serve();
  const typo = await file({ text: 'The price is wrong', commands: { suite: 'nod --test' } });
  expect(await finished(typo)).toMatchObject({
    outcome: 'failed',
    actions: ['retry', 'repro', 'archive', 'export', 'ask'],
  });
  const correct = (commands) => operator(`/runs/${typo}/repro`, { json: { commands } });
  expect(await correct({ failing: 'false' })).toMatchObject(refused(400, 'invalid', 'commands.suite'));
  const { runId } = (await correct({ suite: 'true' })).json;
  expect(await finished(runId)).toMatchObject({ outcome: 'needs_repro', commands: { suite: 'true' } });
});
