// What every sandbox must do, tried with each one that works on this machine.
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { SANDBOXES } from '../../orchestrator/workspace/sandboxes/index.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, repository, scratch, write } from '../support/repository.ts';
import { open as openIn } from './support.ts';

async function greeter() {
  const server = net.createServer((socket) => socket.end('hello')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as net.AddressInfo;
  return { port, ask: `node -e "require('net').connect(${port}, '127.0.0.1').pipe(process.stdout)"` };
}

const detected = await Promise.all(SANDBOXES.map(({ detect }) => detect()));
const sandboxes = detected.filter((found) => found?.kind);

test.runIf(hasSandbox())('one of them confines commands', () => {
  expect(sandboxes.some(({ confines }) => confines)).toBe(true);
});

describe.each(sandboxes)('$kind', (sandbox) => {
  const open = (repo, settings, home) => openIn(repo, settings, home, sandbox);

  test('a command sees the commit, not the work tree, and its writes reach neither the checkout nor the next command', async () => {
    const repo = repository({ 'a.txt': 'committed' });
    write(repo, { 'a.txt': 'dirty', 'untracked.txt': '' });
    const run = await open(repo);
    expect((await run('cat a.txt; ls; echo changed > a.txt; touch new.txt', { keepsWrites: true })).output.tail).toBe(
      'committeda.txt\n',
    );
    expect((await run('cat a.txt; ls')).output.tail).toBe('committeda.txt\n');
    expect(git(repo, 'status', '--porcelain')).toBe(' M a.txt\n?? untracked.txt\n');
  });

  test('only named variables are seen, and their values never reach a receipt', async () => {
    vi.stubEnv('SHOP_PRIVATE', 'kept-to-myself');
    vi.stubEnv('SHOP_DATABASE', 'lent-to-the-tests');
    onTestFinished(() => void vi.unstubAllEnvs());
    const run = await open(repository({}), { env: ['SHOP_DATABASE'] });
    const { output } = await run('echo "[$SHOP_PRIVATE] ${#SHOP_DATABASE} $SHOP_DATABASE"');
    expect(output.tail).toBe('[] 17 [redacted]\n');
  });

  test('a deadline ends the command and its children', async () => {
    const run = await open(repository({}));
    const marker = `sleep 1${process.pid}`;
    expect(await run(`${marker} & ${marker}`, { seconds: 0.3 })).toMatchObject({ exitCode: null, killed: 'deadline' });
    const commandLines = () =>
      fs
        .readdirSync('/proc')
        .flatMap((pid) =>
          fs.existsSync(`/proc/${pid}/cmdline`)
            ? fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ')
            : [],
        );
    if (process.platform === 'linux')
      await vi.waitFor(() => expect(commandLines().filter((line) => line.includes(marker))).toEqual([]));
  });

  test('tests are read by name although the command sets NODE_OPTIONS itself', async () => {
    const run = await open(repository({ 'a.test.js': "require('node:test')('adds', () => {});" }));
    const { report } = await run('NODE_OPTIONS=--no-warnings node --test --test-reporter=dot');
    expect(report?.tests).toMatchObject([{ name: 'adds', status: 'passed' }]);
  });

  test.runIf(sandbox.confines)("files outside the project, ReplayX's home among them, are out of reach", async () => {
    const [repo, outside] = [repository({}), scratch()];
    write(outside, { 'shown.txt': 'shown', 'home/keys/signing.pem': 'key' });
    expect((await (await open(repo))(`cat ${outside}/shown.txt`)).exitCode).toBe(1);
    const run = await open(repo, { readable: [outside] }, path.join(outside, 'home'));
    expect((await run(`cat ${outside}/shown.txt; ls ${outside}/home`)).output.tail).toBe('shown');
  });

  test('dependencies can be written to, and the checkout keeps its own', async () => {
    const repo = repository({});
    write(repo, { 'node_modules/left/index.js': 'console.log(1)' });
    expect((await (await open(repo))('node node_modules/left && mkdir node_modules/.cache')).exitCode).toBe(0);
    expect(fs.readdirSync(path.join(repo, 'node_modules'))).toEqual(['left']);
  });

  test.runIf(sandbox.hasPrivateNetwork)("the host's loopback is closed, except for a named service", async () => {
    const [repo, named, other] = [repository({}), await greeter(), await greeter()];
    const run = await open(repo, { services: { database: { port: named.port } } });
    expect((await run(named.ask)).output.tail).toBe('hello');
    expect((await run(other.ask)).output.tail).toContain('ECONNREFUSED');
  });

  test("a command starts in the project's folder with a home of its own, and its receipt names the sandbox", async () => {
    const run = await open(path.join(repository({ 'app/a.txt': 'inner' }), 'app'));
    expect(await run('cat a.txt; touch "$HOME/mark"')).toMatchObject({
      exitCode: 0,
      sandbox: sandbox.kind,
      output: { tail: 'inner' },
    });
    expect((await run('test -e "$HOME/mark"')).exitCode).toBe(1);
  });

  test.runIf(sandbox.confines)('a write outside the copy does not happen', async () => {
    const outside = scratch();
    const run = await open(repository({}), { readable: [outside] });
    expect((await run(`touch ${outside}/mark`)).exitCode).toBe(1);
    expect(fs.readdirSync(outside)).toEqual([]);
  });
});

test('rewrites last for one command', async () => {
  const run = await openIn(repository({ 'a.txt': 'old' }));
  const rewrites = new Map(Object.entries({ 'a.txt': 'new', 'b/c.txt': '!' }));
  expect(await run('cat a.txt b/c.txt', { rewrites })).toMatchObject({
    output: { tail: 'new!' },
    rewritten: ['a.txt', 'b/c.txt'],
  });
  expect((await run('cat a.txt; test -e b/c.txt')).exitCode).toBe(1);
});

test('copied files and the set-up command prepare each copy', async () => {
  const repo = repository({ '.gitignore': '.env.test\n' });
  write(repo, { '.env.test': 'MODE=test' });
  const run = await openIn(repo, { copy: ['.env.test'], setup: 'cp .env.test built.txt' });
  expect((await run('cat built.txt')).output.tail).toBe('MODE=test');
  expect((await run('cat built.txt', { keepsWrites: true })).output.tail).toBe('MODE=test');
  expect((await run('cat built.txt')).output.tail).toBe('MODE=test');
});

test('endless output is cut off, and a receipt keeps only its tail', async () => {
  const receipt = await (await openIn(repository({})))('yes');
  expect(receipt.killed).toBe('output-cap');
  expect(receipt.output.tail.length).toBeLessThanOrEqual(32_000);
});
