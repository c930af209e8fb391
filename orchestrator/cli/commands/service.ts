import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { replayxHome } from '../../bundle/home.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { SIGN_IN_PAGE } from '../../contracts/page-words.ts';
import { invocationFor } from '../../service/invocation.ts';
import { openProjects } from '../../service/projects.ts';
import { leftBehind, makePrivateFile, privateFile } from '../background/environment.ts';
import { checkCanStart, healthOf, homeOf, urlOf, waitForStart } from '../background/health.ts';
import type { Health } from '../background/health.ts';
import { jobFor, whyPassing } from '../background/job.ts';
import { findManager } from '../background/managers/index.ts';
import type { Job, Manager, Standing } from '../background/managers/manager.ts';
import { notOurs, readOwn, textOf } from '../background/service-file.ts';
import { projectsOf } from '../long-running.ts';
import type { ProjectFlags } from '../long-running.ts';
import { checkFlags } from '../serving.ts';
import type { ServingFlags } from '../serving.ts';
import { note, print } from '../terminal.ts';

interface Flags {
  print?: boolean;
}

const NOT_INSTALLED = 'The service is not installed. `replayx service install` sets it up.';
const HEALTH: Record<Health, string> = {
  running: 'The service is running',
  starting: 'The service has started, and the server does not answer yet',
  failing: 'The service is installed, and the server has failed. Its log says why',
  stopped: 'The service is installed, and stopped',
};

export async function install(flags: Flags & ServingFlags & ProjectFlags, command: Command): Promise<number> {
  checkFlags(flags);
  const [manager, home, projects] = [findManager(), replayxHome(), await openProjects(projectsOf(flags))];
  const job = jobFor(command, projects, home);
  const [text, passing, missing] = [textOf(manager, job), whyPassing(), await leftBehind(job, home, projects)];
  const noteMissing = () =>
    missing.length > 0 &&
    note(
      `The service does not get ${missing.join(', ')} from this shell. Put those that it needs in ${privateFile(home)}.`,
    );
  if (flags.print) {
    process.stdout.write(text);
    if (passing) note(`${passing.cause}. ${passing.next}`);
    noteMissing();
    return 0;
  }
  if (passing) throw new OperatorError(`${passing.cause}.`, passing.next);

  const earlier = readOwn(manager);
  const { state } = await ownStanding(manager);
  await checkCanStart(job, state === 'running' ? earlier?.job : undefined);
  makePrivateFile(home);
  await replace(manager, text, earlier?.text);
  const status = await report(manager, job, await waitForStart(manager, job));
  noteMissing();
  return status;
}

export async function uninstall(flags: Flags): Promise<number> {
  const manager = findManager();
  const own = readOwn(manager);
  if (!own) print(['The service is not installed, so nothing was removed.']);
  else if (flags.print) process.stdout.write(own.text);
  else {
    await ownStanding(manager);
    await manager.remove();
    print([
      `The service is stopped, and ${manager.file()} is removed.`,
      `Its runs, its tokens and ${privateFile(homeOf(own.job))} are kept.`,
    ]);
  }
  return 0;
}

export async function status(flags: Flags): Promise<number> {
  const manager = findManager();
  const own = readOwn(manager);
  if (own && flags.print) {
    process.stdout.write(own.text);
    return 0;
  }
  if (own) return report(manager, own.job, await healthOf(manager, own.job));
  print([NOT_INSTALLED]);
  if (!flags.print) await ownStanding(manager);
  return 1;
}

/** A service of the same name may come from another folder, and would be hidden or stopped in place of ours. */
async function ownStanding(manager: Manager): Promise<Standing> {
  const standing = await manager.standing();
  const real = (file: string) => (fs.existsSync(file) ? fs.realpathSync(file) : file);
  if (standing.file && real(standing.file) !== real(manager.file())) throw notOurs(manager, standing.file);
  return standing;
}

/** When the manager refuses the new file, the earlier one or none is put back. */
async function replace(manager: Manager, text: string, earlier: string | undefined): Promise<void> {
  const file = manager.file();
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text, { mode: 0o644 });
  try {
    await manager.start();
  } catch (error) {
    if (earlier) fs.writeFileSync(file, earlier);
    // The first refusal is the one to tell, and the manager may well refuse this too.
    await Promise.allSettled([earlier ? manager.start() : manager.remove()]);
    if (!earlier) fs.rmSync(file, { force: true });
    throw error;
  }
}

async function report(manager: Manager, job: Job, health: Health): Promise<number> {
  const [home, url, { log, restart }] = [homeOf(job), urlOf(job), manager.commands()];
  const replayx = invocationFor(home, home === replayxHome() ? process.env : { ...process.env, REPLAYX_HOME: home });
  print([
    `${HEALTH[health]}.`,
    `  Address  ${url ?? 'a free port, which the log names'}`,
    `  Sign in  at ${url ?? ''}${SIGN_IN_PAGE}, with a token from \`${replayx} token create NAME\``,
    `  Runs     ${await manager.lifetime()}`,
    `  Log      ${log}`,
    `  Restart  ${restart}`,
    `  File     ${manager.file()}`,
    `  Secrets  ${privateFile(home)}, which the server reads when it starts`,
  ]);
  return health === 'running' ? 0 : 1;
}
