import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { shortened } from '../../text/display.ts';
import { plainText } from '../../text/plain.ts';
import { redact } from '../../text/redact.ts';
import type { Copy } from '../copy.ts';
import type { Machinery } from '../execute.ts';
import { entriesOf } from '../git.ts';
import { runProcess } from '../process.ts';
import { openGateway } from './gateway.ts';
import { NotInstalled } from './installer.ts';
import type { Bench } from './installer.ts';

const NOISE = /complete log|^npm error (code|path|command|errno|syscall)\b|^(npm error|info .*|\s*at .*)$/;

/** Commands in `copy`, which start in `folder`. They get neither the operator's variables nor any service. */
export function benchIn(machinery: Machinery, copy: Copy, folder: string): Bench {
  const { store, scratch, sandbox } = machinery;
  const run = async (command: string, env = {}, lent: Lent = {}, problems = new Set<string>()) => {
    const { exitCode, text } = await runBare(machinery, copy, { folder, command, env, ...lent });
    if (exitCode === 0) return;
    const lines = text.split('\n').filter((line) => line.trim() && !NOISE.test(line.trim()));
    const said = lines.find((line) => /error|ERR_|not found|YN00(0[19]|18|2|3|8)/i.test(line)) ?? lines.at(-1) ?? '';
    const cause = exitCode === null ? 'it did not end' : ([...problems][0] ?? shortened(said.trim(), 200));
    throw new NotInstalled(`${lent.sockets ? 'their download' : 'an install script'} failed in the sandbox (${cause})`);
  };
  return {
    dir: copy.dir,
    write: (file, text) => copy.rewrite(new Map([[file, text]])),
    copyIn(from, name) {
      const to = copy.fileInside(name);
      fs.rmSync(to, { recursive: true, force: true });
      fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, mode: fs.constants.COPYFILE_FICLONE });
    },
    run: (command, env) => run(command, env),
    async download(command, { route, env, caches = [] }) {
      const sockets = fs.mkdtempSync(path.join(scratch, 'g'));
      const gateway = await openGateway(sockets, route);
      // Without a layer to take its writes, a package manager fails on a cache.
      const usable = sandbox.overlay ? caches.filter((cache) => fs.existsSync(cache)) : [];
      await run(command, env, { sockets, caches: usable }, gateway.problems).finally(gateway.close);
    },
    async added() {
      const listing = await store.git(['ls-files', '-z', '--others', '--directory'], await copy.asWorkTree());
      const names = entriesOf(listing).map((entry) => entry.replace(/\/$/, ''));
      // A link would be followed when it is mounted.
      return names.filter((name) => !fs.lstatSync(path.join(copy.dir, name)).isSymbolicLink());
    },
  };
}

interface Lent {
  sockets?: string;
  caches?: string[];
}

interface BareCommand extends Lent {
  folder: string;
  command: string;
  env?: Record<string, string>;
}

export async function runBare(
  machinery: Machinery,
  copy: Copy,
  bare: BareCommand,
): Promise<{ exitCode: number | null; text: string }> {
  const { folder, command, env, sockets, caches = [] } = bare;
  const { sandbox, launcher, project, signal } = machinery;
  const { settings } = launcher.site;
  const dir = fs.mkdtempSync(path.join(machinery.scratch, 'job-'));
  fs.mkdirSync(path.join(dir, 'out'));
  copy.dirty = true;
  const job = await launcher.jobFor({ copy, dir, commandText: command, prepares: false }, true, sockets);
  const more = caches.filter((cache) => !job.caches.some(({ at }) => at === cache));
  job.caches.push(...more.map((at) => ({ at, lower: [at], upper: null, original: null, stale: [] })));
  const view = sandbox.viewOf(job);
  const usual = Object.entries(launcher.environment(view)).filter(
    ([name]) => name === 'PATH' || !settings.env.includes(name),
  );
  const script = `cd ${quote([path.join(view.root, folder)])} && ${command}`;
  const { argv, cwd } = sandbox.launch(job, ['/bin/sh', '-c', script]);
  const { exitCode, output } = await runProcess(argv, {
    cwd,
    env: { ...Object.fromEntries(usual), ...env },
    outputFile: path.join(dir, 'output'),
    seconds: settings.budgets.commandSeconds,
    signal,
  });
  machinery.removals.discard(dir);
  return { exitCode, text: redact(plainText(output.toString()).replaceAll(view.root, project.root)) };
}
