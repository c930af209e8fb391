import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { execaNode } from 'execa';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { whyPassing } from '../../orchestrator/cli/background/job.ts';
import { MANAGERS } from '../../orchestrator/cli/background/managers/index.ts';
import { launchd } from '../../orchestrator/cli/background/managers/launchd.ts';
import { readOwn, textOf } from '../../orchestrator/cli/background/service-file.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository, ROOT, scratch, write } from '../support/repository.ts';
import { createToken, eventually, freePort } from '../support/server.ts';
import { BARE } from './support.ts';

const ODD = `a "b" c's 100%h $HOME \${PATH} $$ & <é> \\n;`;
const JOB = {
  command: ['/usr/bin/node', `/${ODD}/cli.mjs`, 'serve', ';', '--repo', `/${ODD}`],
  variables: { PATH: `/${ODD}:/usr/bin`, REPLAYX_HOME: `/a=b/${ODD}` },
};
const SECRETS = {
  SHOP_KEY: 'shop-key-of-the-shell',
  GITHUB_TOKEN: 'made-up-token',
  CFLAGS: '-DPASSWORD=k9x2-hidden-77',
};

/** An account of its own, in which every path is odd. Nothing of this machine's services can be reached from it. */
function account() {
  const [home, run] = [path.join(scratch(), ODD), scratch()];
  const [bin, data] = [path.join(home, 'bin'), path.join(home, 'data')];
  fs.mkdirSync(bin, { recursive: true });
  fs.symlinkSync(process.execPath, path.join(bin, 'node'));
  fs.symlinkSync('/bin/false', path.join(bin, 'loginctl'));
  fs.symlinkSync(bin, path.join(run, 'link'));
  const repo = repository({ ...BARE, 'replayx.yaml': 'env: [SHOP_KEY]\nbudgets: { runs: 2 }' }, ODD);
  const env = {
    ...SECRETS,
    HOME: home,
    PATH: `${run}/link:${process.env.PATH}`,
    REPLAYX_HOME: data,
    XDG_RUNTIME_DIR: run,
    TMPDIR: scratch(),
    CODEX_HOME: `${home}/agent`,
  };
  const options = { cwd: path.dirname(repo), env, extendEnv: false, reject: false, all: true } as const;
  return {
    home,
    run,
    bin,
    data,
    repo,
    env,
    unit: path.join(home, '.config/systemd/user/replayx.service'),
    service: (...args) => execaNode(path.join(ROOT, 'dist/cli.mjs'), ['service', ...args], options),
    noted: (name) => fs.readFileSync(path.join(run, name), 'utf8'),
  };
}

function withHome() {
  const home = scratch();
  vi.stubEnv('HOME', home).stubEnv('XDG_CONFIG_HOME', '');
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

describe.skipIf(!has('systemd-analyze'))('with systemd', () => {
  test('--print shows a unit that systemd accepts, and neither that nor a missing manager changes anything', async () => {
    const { service, home, bin, repo, env } = account();
    const printed = await service('install', '--print', '--project', `shop=${ODD}`, '--keep-days', '30');
    expect(printed.exitCode).toBe(0);
    expect(printed.stderr).toMatch(/does not get CFLAGS, GITHUB_TOKEN, SHOP_KEY from this shell.*service\.env/);
    for (const secret of Object.values(SECRETS)) expect(printed.all).not.toContain(secret);

    const file = path.join(scratch(), 'replayx.service');
    fs.writeFileSync(file, printed.stdout);
    const verify = (more = {}) =>
      spawnSync('systemd-analyze', ['--user', 'verify', file], { env: { ...env, ...more }, encoding: 'utf8' });
    expect(verify()).toMatchObject({ status: 0, stderr: expect.not.stringContaining('replayx') });
    expect(verify({ SYSTEMD_LOG_LEVEL: 'debug' }).stdout.split(/\n\t*/)).toEqual(
      expect.arrayContaining([
        `Environment: PATH=${bin}:${process.env.PATH}`,
        `Environment: REPLAYX_HOME=${env.REPLAYX_HOME}`,
        `Environment: CODEX_HOME=${env.CODEX_HOME}`,
        'Restart: on-failure',
        'KillMode: mixed',
      ]),
    );
    expect(MANAGERS[0].read(printed.stdout).command.join('|')).toMatch(`|--project|shop=${repo}|`);
    expect(printed.stdout).toContain('"--keep-days" "30"');

    expect((await service('install', '--print', '--repo', ODD, '--port', 'x')).stderr).toContain('--port');
    expect(await service('install', '--repo', ODD)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/no service manager[^]*replayx serve/),
    });
    expect(fs.readdirSync(home)).toEqual(['bin']);
  });

  test.skipIf(!hasSandbox())(
    "the unit's command serves, with the private file's secrets, until it is uninstalled",
    async () => {
      const { service, run, bin, data, unit, env, noted } = account();
      fs.symlinkSync(path.join(import.meta.dirname, 'stand-in-systemctl.sh'), path.join(bin, 'systemctl'));
      onTestFinished(() => void spawnSync('systemctl', ['--user', 'disable'], { env }));
      const port = await freePort();
      const install = () => service('install', '--repo', ODD, '--port', port, '--api-only', '--engine', 'embedded');
      async function expectRefusal(words) {
        expect(await install()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(words) });
        expect([fs.existsSync(unit), fs.existsSync(`${run}/enabled`)]).toEqual([false, false]);
      }

      write(run, { fragment: '/etc/systemd/user/replayx.service' });
      await expectRefusal('/etc/systemd/user/replayx.service was not written by');
      write(run, { fragment: null, refused: 'restart' });
      const taken = net.createServer().listen(Number(port), '127.0.0.1');
      await expectRefusal(`Port ${port} of 127.0.0.1 is in use`);
      await once(taken.close(), 'close');
      await expectRefusal('restart replayx.service` failed (Access denied)');
      write(run, { refused: null });

      const secrets = path.join(data, 'keys/service.env');
      expect(fs.statSync(secrets).mode & 0o777).toBe(0o600);
      fs.appendFileSync(secrets, 'SENTRY_WEBHOOK_SECRET=short\n');
      expect(await install()).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('the server has failed') });
      expect(noted('log')).toContain('SENTRY_WEBHOOK_SECRET: a secret has under 16 characters');

      fs.writeFileSync(secrets, "SHOP_KEY='key of the #file'\n");
      const installed = await install();
      expect(installed).toMatchObject({
        exitCode: 0,
        stderr: expect.stringContaining('get CFLAGS, GITHUB_TOKEN from'),
      });
      expect(installed.stdout).toMatch(/is running[^]*token create NAME[^]*loginctl enable-linger[^]*journalctl/);
      const headers = { authorization: `Bearer ${await createToken(data)}`, 'content-type': 'application/json' };
      const api = async (route, init = {}) =>
        (await fetch(`http://localhost:${port}/api/replayx${route}`, { headers, ...init })).json();
      const commands = { failing: 'test "${#SHOP_KEY}" = 16' };
      const { runId } = await api('/runs', { method: 'POST', body: JSON.stringify({ text: 'No key', commands }) });
      await eventually(async () => (await api(`/runs/${runId}`)).state, 250).toBe('finished');
      expect((await api(`/runs/${runId}`)).outcome).toBe('not_reproduced');

      // Its own port and home are no obstacle.
      const first = noted('pid');
      expect((await install()).exitCode).toBe(0);
      expect(noted('pid')).not.toBe(first);
      expect(noted('log')).toMatch(/Sign in .*token create/);
      expect(noted('log')).not.toContain('code=');
      expect(`${(await service('uninstall', '--print')).stdout}\n`).toBe(fs.readFileSync(unit, 'utf8'));
      expect(await service('status')).toMatchObject({ exitCode: 0, stdout: installed.stdout });

      expect((await service('uninstall')).exitCode).toBe(0);
      expect([noted('exit'), ...[unit, `${run}/enabled`, secrets].map(fs.existsSync)]).toEqual([
        '0\n',
        false,
        false,
        true,
      ]);
      expect(await service('status')).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('not installed') });
    },
  );
});

test.each(MANAGERS)("a file for $name is ReplayX's own only as it was written", (manager) => {
  const home = withHome();
  const [file, text] = [manager.file(), textOf(manager, JOB)];
  expect(readOwn(manager)).toBeNull();
  write(home, { [path.relative(home, file)]: text, copy: text });
  expect(readOwn(manager)).toEqual({ text, job: JOB });
  for (const other of ['', manager.write(JOB), text.replace('serve', 'demo'), `${text}Nice=5\n`]) {
    fs.writeFileSync(file, other);
    expect(() => readOwn(manager)).toThrow('was not written by');
  }
  fs.rmSync(file);
  fs.symlinkSync(path.join(home, 'copy'), file);
  expect(() => readOwn(manager)).toThrow('was not written by');
});

test.skipIf(!has('python3'))("another reader of property lists finds launchd's keys, and every path as it is", () => {
  const home = withHome();
  const script = 'import json, plistlib, sys; print(json.dumps(plistlib.loads(sys.stdin.buffer.read())))';
  expect(
    JSON.parse(execFileSync('python3', ['-c', script], { input: textOf(launchd, JOB), encoding: 'utf8' })),
  ).toMatchObject({
    Label: path.basename(launchd.file(), '.plist'),
    ProgramArguments: JOB.command,
    EnvironmentVariables: JOB.variables,
    KeepAlive: { SuccessfulExit: false },
    StandardErrorPath: `${home}/Library/Logs/replayx.log`,
  });
});

test('launchd is given a job only once the earlier one is gone, and its states are told apart', async () => {
  const home = withHome();
  // The job outlasts `bootout` by one look, and cannot be loaded until then.
  const script = `#!/bin/sh
cd "$HOME"
case "$1 $2" in
  print*/replayx.server) cat job || exit 113; [ ! -e leaving ] || rm job leaving ;;
  bootout*) touch leaving ;;
  bootstrap*) [ ! -e job ] && echo "$@" >loaded ;;
esac`;
  fs.writeFileSync(path.join(home, 'launchctl'), script, { mode: 0o755 });
  vi.stubEnv('PATH', `${home}:${process.env.PATH}`);
  expect(await launchd.standing()).toEqual({ state: 'stopped', file: null });
  for (const [lines, state] of [
    ['last exit code = (never exited)', 'running'],
    ['last exit code = 0', 'stopped'],
    ['last exit code = 2', 'failing'],
    ['last terminating signal = Killed: 9', 'failing'],
    ['pid = 70\n\tlast exit code = 2', 'running'],
  ]) {
    write(home, { job: `replayx.server = {\n\tpath = /a b.plist\n\tstdout path = /log\n\t${lines}\n}\n` });
    expect(await launchd.standing()).toEqual({ state, file: '/a b.plist' });
  }
  await launchd.start();
  expect(fs.readFileSync(path.join(home, 'loaded'), 'utf8')).toBe(
    `bootstrap gui/${os.userInfo().uid} ${launchd.file()}\n`,
  );
});

test.each([
  ['/home/ada/.npm/_npx/0a1b/node_modules/replayx', true],
  ['/home/ada/.cache/pnpm/dlx/0a1b/19-2/node_modules/.pnpm/replayx@1/node_modules/replayx', true],
  ['/tmp/bunx-1000-replayx@latest/node_modules/replayx', true],
  ['/usr/local/lib/node_modules/replayx', false],
  ['/home/dlx/shop/node_modules/replayx', false],
])('an installation in %s is temporary: %s', (folder, isTemporary) => {
  expect(whyPassing(`${folder}/dist/cli.mjs`) !== null).toBe(isTemporary);
});
