import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { isOwnByLsof } from '../../orchestrator/service/access/account/lsof.ts';
import { isOwnByProc } from '../../orchestrator/service/access/account/proc.ts';
import { cli } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository, ROOT, scratch } from '../support/repository.ts';
import { eventually, freePort, server } from '../support/server.ts';
import { BARE, hanging, POST, refused, serve } from './support.ts';

const NOBODY = 65_534;
const AS_ROOT = process.env.CI && process.getuid?.() !== 0 ? ['sudo', '-n'] : [];
const hasSecondAccount = has('root, for a second account', `[ "$(${AS_ROOT.join(' ')} id -u)" = 0 ]`);
const hasIpv6 = fs.existsSync('/proc/net/if_inet6') && fs.readFileSync('/proc/net/if_inet6', 'utf8').includes(' lo');
const ADDRESSES = hasIpv6 ? ['127.0.0.1', '::ffff:127.0.0.1', '::1'] : ['127.0.0.1'];

/** Runs a script as the account "nobody". It finds `input`, and what it returns comes back. */
async function asNobody(script: string, input = {}) {
  const program = `process.setgroups([]); process.setgid(${NOBODY}); process.setuid(${NOBODY});
    (async (input) => { ${script} })(JSON.parse(fs.readFileSync(0))).then((x) => console.log(JSON.stringify(x ?? null)))`;
  const [command, ...args] = [...AS_ROOT, process.execPath, '-e', program];
  return JSON.parse((await execa(command, args, { input: JSON.stringify(input), cwd: '/' })).stdout);
}

/** Sends the requests on one connection that is kept alive. */
const SEND = `const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  return Promise.all(input.requests.map(({ body, headers, ...request }) => new Promise((resolve) => {
    const all = { host: 'localhost', 'content-type': 'application/json', ...headers };
    http.request({ host: input.host, port: input.port, agent, headers: all, ...request }, async (response) =>
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() })).end(body);
  })));`;
const sendAsNobody = (port, requests, host = '127.0.0.1') => asNobody(SEND, { host, port, requests });

describe.skipIf(!hasSecondAccount)('another account on the machine', () => {
  test('gets nothing from the default server, by any route or address, without a token or a link', async () => {
    const replayx = await server(['serve', '--repo', repository(BARE)]);
    const { port, page, api, operator, token } = replayx;
    const runId = await replayx.file({ text: 'Private trouble with the price' });
    await replayx.finished(runId);
    const script = /\/_next\/static\/[^"]+\.js/.exec((await page('/')).text)![0];
    const ofRun = ['', '/sources', '/events', '/files/request.json'].map((part) => `/api/replayx/runs/${runId}${part}`);
    const reads = ['/', `/replay/${runId}`, script, '/metrics', '/api/replayx/runs', '/api/replayx/skills', ...ofRun];
    const doors = [
      ...reads.map((route) => ({ path: route, method: 'GET', body: undefined })),
      { path: '/api/replayx/runs', method: 'POST', body: '{"text":"Hello"}' },
      { path: '/v1/traces', method: 'POST', body: '{}' },
    ];
    for (const host of ADDRESSES) {
      const answers = await sendAsNobody(port, doors, host);
      expect(answers, host).toEqual(doors.map(() => ({ status: 401, text: expect.not.stringContaining('trouble') })));
      expect(answers[4].text).toMatch(/the account that started this server.*replayx token create/);
    }
    for (const { path: route, ...request } of doors) expect((await page(route, request)).status).toBeLessThan(300);

    const { pathname, search } = new URL((await operator(`/runs/${runId}/share`, POST)).json.url);
    // A browser also sends this cookie to any other port of localhost, whoever listens there.
    const cookie = (await api('/session', { json: { token } })).headers['set-cookie'][0].split(';')[0];
    const answers = await sendAsNobody(port, [
      { path: '/healthz' },
      { path: '/api/replayx/runs', headers: { authorization: `Bearer ${token}` } },
      { path: '/api/replayx/runs' },
      { path: pathname + search },
      { path: `/${search}` },
      { path: '/api/replayx/runs', headers: { cookie } },
    ]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 401, 200, 403, 401]);
    const ownSession = `const json = { 'content-type': 'application/json' };
      const { headers } = await fetch(input.url, { method: 'POST', headers: json, body: JSON.stringify(input.body) });
      return (await fetch(input.url, { headers: { cookie: headers.get('set-cookie').split(';')[0] } })).json();`;
    const url = `${replayx.url}/api/replayx/session`;
    expect(await asNobody(ownSession, { url, body: { token } })).toEqual({ kind: 'operator', name: 'ada' });
  });

  test('is not taken for root, or for anyone, once it has closed its socket', async () => {
    const listener = net.createServer({ allowHalfOpen: true }).listen(0, '127.0.0.1');
    await once(listener, 'listening');
    onTestFinished(() => void listener.close());
    const { port } = listener.address() as net.AddressInfo;
    const accepted = once(listener, 'connection');
    await asNobody(`const socket = net.connect(input.port, '127.0.0.1', () => socket.destroy())`, { port });
    const [socket] = await accepted;
    const connection = { from: { address: '127.0.0.1', port: socket.remotePort }, to: { address: '127.0.0.1', port } };
    await expect(isOwnByProc(connection)).rejects.toThrow('no open socket');
    socket.destroy();
  });

  test('can read nothing in the home, the temporary folder or an export', async () => {
    const [home, temp, out] = [scratch(), scratch(), scratch()];
    for (const folder of ['artifacts', 'index', 'keys', 'records']) fs.mkdirSync(path.join(home, folder));
    for (const folder of [home, temp, out]) fs.chmodSync(folder, 0o755);
    const { file, finished } = await serve(undefined, [], { home, env: { TMPDIR: temp } });
    const runId = await file({ text: 'The price is wrong' });
    await finished(runId);
    const hangs = hanging();
    await file(hangs.report);
    await hangs.started();
    const replayx = cli(out, { REPLAYX_HOME: home });
    const earlier = path.join(out, 'earlier.html');
    fs.writeFileSync(earlier, '<meta name="generator" content="ReplayX">');
    for (const args of [['list'], ['export', runId], ['export', runId, '--out', earlier]])
      expect((await replayx.run(...args)).status).toBe(0);
    fs.writeFileSync(path.join(out, 'public.txt'), 'Anyone may read this.', { mode: 0o644 });

    const readable = `const canRead = (file) => { try { fs.accessSync(file, fs.constants.R_OK); return true } catch { return false } };
      return input.folders.flatMap((folder) => fs.readdirSync(folder).filter((name) => canRead(path.join(folder, name))));`;
    expect(fs.readdirSync(temp)).not.toEqual([]);
    expect(await asNobody(readable, { folders: [home, temp, out] })).toEqual(['public.txt']);
  });

  test.runIf(has('lsof', 'lsof -v'))('is told from this one by lsof too, as on macOS', async () => {
    const verdicts: Promise<boolean>[] = [];
    for (const address of hasIpv6 ? ['127.0.0.1', '::1'] : ['127.0.0.1']) {
      const listener = net.createServer((socket) => {
        const [from, to] = [socket.remotePort!, socket.localPort!].map((port) => ({ address, port }));
        verdicts.push(isOwnByLsof({ from, to }).finally(() => socket.end()));
      });
      await once(listener.listen(0, address), 'listening');
      const { port } = listener.address() as net.AddressInfo;
      await once(net.connect(port, address).resume(), 'close');
      await asNobody('net.connect(input.port, input.address).resume()', { port, address });
      listener.close();
      expect(await Promise.all(verdicts.splice(0)), address).toEqual([true, false]);
    }
  });
});

test('the account that started the server is local at every loopback address, on many connections at once', async () => {
  const { port } = await serve();
  async function ask(host) {
    const socket = net.connect(Number(port), host);
    socket.write('GET /api/replayx/session HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
    return Buffer.concat(await socket.toArray()).toString();
  }
  const answers = await Promise.all(ADDRESSES.flatMap((host) => Array.from({ length: 100 }, () => ask(host))));
  expect(answers.filter((answer) => !answer.includes('{"kind":"local"}'))).toEqual([]);
});

test.runIf(hasIpv6)(
  "a server does not start while something else has its port at localhost's other address",
  async () => {
    const port = await freePort();
    const squatter = net.createServer().listen(Number(port), '::1');
    await once(squatter, 'listening');
    onTestFinished(() => void squatter.close());
    const ended = await cli(repository(BARE)).run('serve', '--api-only', '--engine', 'embedded', '--port', port);
    expect(ended).toMatchObject({ status: 2, stderr: expect.stringContaining(`Port ${port} of ::1 is in use`) });
  },
);

test.runIf(hasSandbox())('in a container, a connection that no process inside holds is not local', async () => {
  const [port, answer] = [await freePort(), path.join(scratch(), 'answer')];
  const inside = `const ask = () => fetch('http://localhost:${port}/api/replayx/session').then((got) => got.text());
    const keep = () => ask().then((text) => fs.writeFileSync(${JSON.stringify(answer)}, text), () => setTimeout(keep, 100));
    keep();`;
  const container = ['bwrap', '--unshare-user', '--unshare-pid', '--die-with-parent', '--dev-bind', '/', '/'];
  const both = ['--proc', '/proc', 'sh', '-c', '"$1" -e "$0" & exec "$@"', inside];
  const command = [...container, ...both, process.execPath, path.join(ROOT, 'dist/cli.mjs')];
  const { api, operator } = await serve(undefined, ['--port', port], { command });
  expect(await api('/runs')).toMatchObject(refused(401, 'unauthenticated', 'account'));
  expect((await operator('/runs')).status).toBe(200);
  await eventually(() => fs.existsSync(answer) && fs.readFileSync(answer, 'utf8')).toBe('{"kind":"local"}');
});
