import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readUncommitted } from '../../orchestrator/intake/uncommitted.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { artifact, CHECKS, cli, FEW_RUNS, FIX, gatesOf, patchFile, SHOP } from '../support/cli.ts';
import { git, repository, scratch, write } from '../support/repository.ts';
import { eventually, freePort, server } from '../support/server.ts';
import { filesWith } from '../support/stored-text.ts';

const SECRETS = /plum-tart|fig-roll|date-loaf|lime-curd/;
const REST = CHECKS.slice(2);
// It prints what it is given, and fails for the wrong reason unless that has the true length.
const CHECKING = `const given = [process.env.DB_PASSWORD, process.argv[3]];
console.log(...given);
if (given.join().length !== 28) throw new Error('not the true values');
`;
const FAILING = 'DB_PASSWORD=plum-tart-5521 node repro.js --password fig-roll-8830';

test('a command runs with its secrets, none is stored, and a rerun asks for them', async () => {
  const repo = repository({ ...SHOP, 'repro.js': CHECKING + SHOP['repro.js'] });
  const replayx = cli(repo);
  const result = await replayx.json('prove', '--patch', patchFile(repo, FIX), '--failing', FAILING, ...REST);
  expect(result.verdict).toBe('passed');
  expect(gatesOf(result).disguise.status).toBe('passed');

  const { status, error } = await replayx.json('verify', result.runId, '--rerun');
  expect(status).toBe(2);
  expect(error.next).toMatch(/Set REPLAYX_SECRET_DB_PASSWORD .*Set REPLAYX_SECRET_PASSWORD /);
  const given = { REPLAYX_SECRET_DB_PASSWORD: 'plum-tart-5521', REPLAYX_SECRET_PASSWORD: 'fig-roll-8830' };
  const again = await cli(repo, { ...given, REPLAYX_HOME: replayx.home }).json('verify', result.runId, '--rerun');
  expect(again.rerun.agrees).toBe(true);
  expect(filesWith(replayx.home, SECRETS)).toEqual([]);
});

test('a search works on the true untracked files, and a rerun takes their secrets from the checkout', async () => {
  const { 'repro.js': repro, ...committed } = SHOP;
  const repo = repository({
    ...committed,
    '.gitignore': '.env',
    'replayx.yaml': `${FEW_RUNS}copy: [.env]\nsetup: API_TOKEN=date-loaf-1907 printenv API_TOKEN\n`,
  });
  const untracked = {
    '.env': 'MAIL_PASSWORD=lime-curd-6112\n',
    'db.json': '{ "password": "plum-tart-5521" }\n',
    'repro.js': `const login = { password: 'fig-roll-8830' };
const given = [require('./db.json').password, login.password];
console.log(...given, require('node:fs').readFileSync('.env', 'utf8').split('=')[1]);
if (given.join().length !== 28) throw new Error('not the true values');
${repro}`,
  };
  write(repo, untracked);
  const replayx = cli(repo);
  const result = await replayx.json('run', '--text', 'Ten items get no discount with date-loaf-1907', ...CHECKS);
  expect(result.outcome).toBe('passed');
  expect(artifact(result, '01-intake').data.concealed).toEqual(['db.json', 'repro.js']);
  expect(artifact(result, '08-postmortem').data.summary.regressionTest.text).toContain('seems to hold a secret');
  expect((await replayx.json('verify', result.runId, '--rerun')).rerun.agrees).toBe(true);
  expect(filesWith(replayx.home, SECRETS)).toEqual([]);

  write(repo, { 'db.json': null, 'repro.js': `${untracked['repro.js']}// more\n` });
  const { error } = await replayx.json('verify', result.runId, '--rerun');
  expect(error.next).toMatch(/Put db\.json into .*Put back repro\.js as the run had it/);

  write(repo, { ...untracked, '.gitignore': '.env\ndb.json' });
  const stranger = await cli(repo).json('verify', result.bundle, '--rerun', '--trust');
  expect(stranger.error.cause).toContain("someone else's bundle asks for db.json");
});

test('a secret in a committed line is not quoted', async () => {
  const price = SHOP['price.js'].replace('return count * 9;', "return count * 9; // password: 'plum-tart-5521'");
  const result = await cli(repository({ ...SHOP, 'price.js': price })).json('run', '--until', 'challenger', ...CHECKS);
  expect(artifact(result, '05-challenger').data.survivors[0].theory.citations[0].quote).toContain('[redacted]');
  expect(filesWith(result.bundle, SECRETS)).toEqual([]);
});

test('a killed run waits for its secret, and then resumes', async () => {
  const repo = repository(SHOP);
  const replayx = cli(repo);
  const failing = 'DB_PASSWORD=plum-tart-5521 node repro.js';
  const { child, ended } = replayx.start(['prove', '--patch', patchFile(repo, FIX), '--failing', failing, ...REST]);
  await eventually(() => filesWith(replayx.home, /^artifacts\/\d[^/]+\/01-intake/).length).toBe(1);
  child.kill('SIGKILL');
  await ended;
  const runId = fs.readdirSync(path.join(replayx.home, 'artifacts')).find((name) => !name.startsWith('.'));
  expect((await replayx.json('run', '--resume', runId)).error.next).toContain('Set REPLAYX_SECRET_DB_PASSWORD');
  const resumed = cli(repo, { REPLAYX_HOME: replayx.home, REPLAYX_SECRET_DB_PASSWORD: 'plum-tart-5521' });
  expect((await resumed.json('run', '--resume', runId)).outcome).toBe('passed');
  expect(filesWith(replayx.home, SECRETS)).toEqual([]);
});

test("the service runs and retries an operator's command with its secret, and stores none", async () => {
  const repo = repository({ ...SHOP, 'repro.js': CHECKING + SHOP['repro.js'] });
  const { file, finished, operator, home, output } = await server(['serve', '--project', `shop=${repo}`]);
  const runId = await file({ text: 'Ten items get no discount', commands: { failing: FAILING } });
  expect((await finished(runId)).outcome).toBe('passed');
  const retried = await operator(`/runs/${runId}/retry`, { json: {} });
  expect((await finished(retried.json.runId)).outcome).toBe('passed');
  expect(filesWith(home, SECRETS)).toEqual([]);
  expect(output()).not.toMatch(SECRETS);

  const later = await cli(repo, { REPLAYX_HOME: home }).json('run', '--text', 'Ten items get no discount', ...REST);
  expect(later.outcome).toBe('needs_repro');
  expect(artifact(later, '02-skill-match').data.scores[0].reasons.at(-1)).toContain('set REPLAYX_SECRET_DB_PASSWORD');
});

test("an agent's change leaves out untracked settings with a secret, unless they are staged", async () => {
  const repo = repository(SHOP);
  const login = '{ "password": "plum-tart-5521" }';
  write(repo, { ...FIX, 'db.json': login, 'staged.json': login, 'test/user.json': login, 'plain.json': '{}' });
  git(repo, 'add', 'staged.json');
  const { files, leftOut } = await readUncommitted(await openProject(repo));
  expect([files, leftOut]).toEqual([['plain.json', 'price.js', 'staged.json', 'test/user.json'], ['db.json']]);
});

test('a run holds nothing of the report behind its skill, and a link hides what an early run holds', async () => {
  const [repo, home] = [repository(SHOP), scratch()];
  const replayx = cli(repo, { REPLAYX_HOME: home });
  const title = 'Ten items get no bulk discount, says Okonkwo';
  const first = await replayx.json('run', '--text', `${title}\nShe lives in Tiverton.`, ...CHECKS);
  const second = await replayx.json('run', '--text', 'No bulk discount for ten items', '--engine', 'embedded');
  expect(second).toMatchObject({ outcome: 'passed', knownFailure: '`node repro.js` fails' });
  const PRIVATE = /okonkwo|tiverton|plum-tart/i;
  expect(filesWith(second.bundle, PRIVATE)).toEqual([]);

  // The second run's folder is made to hold what release 0.1.0 put there.
  const skill = fs.readFileSync(path.join(first.bundle, 'skill.yaml'), 'utf8');
  const [intake, matched] = [artifact(second, '01-intake'), artifact(second, '02-skill-match')];
  for (const name of filesWith(second.bundle, /`node repro.js` fails/)) {
    const text = fs.readFileSync(path.join(second.bundle, name), 'utf8');
    write(second.bundle, { [name]: text.replaceAll('`node repro.js` fails', title) });
  }
  write(second.bundle, {
    '01-intake.json': JSON.stringify({ ...intake, data: { ...intake.data, concealed: undefined } }),
    '02-skill-match.json': JSON.stringify({ ...matched, data: { ...matched.data, match: parse(skill) } }),
    'skill.yaml': skill,
    'carried/db.json': '{ "password": "plum-tart-5521" }',
  });
  const exposed = ['--public-url', 'https://replayx.example.com', '--port', await freePort()];
  const { operator, api } = await server(['serve', '--project', `shop=${repo}`, ...exposed], { home });
  const run = `/runs/${second.runId}`;
  const { search } = new URL((await operator(`${run}/share`, { json: {} })).json.url);
  const files = filesWith(second.bundle, PRIVATE).map((name) => `/files/${name}`);
  expect(files.length).toBeGreaterThan(5);
  for (const route of ['', '/artifacts', '/event-log', '/events', ...files]) {
    const { status, text } = await api(run + route + search);
    expect([route, status, PRIVATE.test(text)]).toEqual([route, 200, false]);
  }
  expect((await operator(`${run}/files/skill.yaml`)).text).toBe(skill);
});
