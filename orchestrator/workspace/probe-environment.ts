import path from 'node:path';
import type { Command } from './command.ts';
import type { Launcher } from './launcher.ts';
import type { Project } from './project.ts';
import { reportingEnvironment } from '../runners/reports/index.ts';
import type { Sandbox, View } from './sandboxes/sandbox.ts';

/** The variables that load ReplayX's probes into a command, and tell them where to write. */
export function probeEnvironment(
  { project, sandbox, launcher }: { project: Project; sandbox: Sandbox; launcher: Launcher },
  view: View,
  { bare, watch, experiment, recordsReads }: Command,
  commandText: string,
): Record<string, string> {
  if (bare) return {};
  const env = reportingEnvironment({
    commandText,
    probeFolder: view.probes,
    outFolder: path.join(view.out, 'reports'),
  });
  if (watch) Object.assign(env, { REPLAYX_RECORDS: path.join(view.out, 'records'), REPLAYX_ROOT: view.root });
  if (recordsReads) Object.assign(env, { REPLAYX_READS: path.join(view.out, 'records'), REPLAYX_ROOT: view.root });
  if (watch?.job || commandText.includes('$REPLAYX_PROBES')) env.REPLAYX_PROBES = view.probes;
  if (watch?.lines) env.REPLAYX_LINES = '1';
  if (watch?.checks) {
    env.REPLAYX_CHECKS = JSON.stringify(watch.checks.map((file) => path.join(view.root, file)));
    env.REPLAYX_CHECKOUT = project.root;
  }
  // The options are empty for a command that sets Node's permissions itself, since Node would refuse a preload.
  if (!env.NODE_OPTIONS) return env;
  const nodeOptions = [
    env.NODE_OPTIONS,
    // Frames in what a set-up command built then name its sources.
    ...(launcher.site.settings.setup ? ['--enable-source-maps'] : []),
    ...(watch ? ['--require', JSON.stringify(path.join(view.probes, 'watch.cjs'))] : []),
    ...(experiment && !sandbox.confines ? confinementFlags(view) : []),
  ];
  return { ...env, NODE_OPTIONS: nodeOptions.join(' ') };
}

/** With no sandbox, Node's permission model keeps an experiment's writes inside its copy and lets it start no program. */
function confinementFlags(view: View): string[] {
  const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  const writable = [view.root, view.out, view.home, view.temp].map(
    (folder) => `--allow-fs-write=${JSON.stringify(`${folder}/*`)}`,
  );
  return [flag, '--allow-fs-read=*', '--allow-worker', '--no-warnings', ...writable];
}
