import path from 'node:path';
import { loadProbes } from '../languages/index.ts';
import { reportingEnvironment } from '../runners/reports/index.ts';
import type { Command } from './command.ts';
import type { Launcher } from './launcher.ts';
import type { Project } from './project.ts';
import type { Sandbox, View } from './sandboxes/sandbox.ts';

/** The variables that load ReplayX's probes into a command, and tell them where to write. */
export function probeEnvironment(
  { project, sandbox, launcher }: { project: Project; sandbox: Sandbox; launcher: Launcher },
  view: View,
  { bare, watch, experiment, recordsReads, talk }: Command,
  commandText: string,
): Record<string, string> {
  if (bare) return {};
  const env = reportingEnvironment(commandText, path.join(view.out, 'reports'), launcher.environment(view));
  if (watch) Object.assign(env, { REPLAYX_RECORDS: path.join(view.out, 'records'), REPLAYX_ROOT: view.root });
  if (recordsReads) Object.assign(env, { REPLAYX_READS: path.join(view.out, 'records'), REPLAYX_ROOT: view.root });
  if (watch?.job || talk || commandText.includes('$REPLAYX_PROBES')) env.REPLAYX_PROBES = view.probes;
  if (talk) Object.assign(env, { REPLAYX_TALK: path.join(view.out, 'talk'), REPLAYX_ROOT: view.root });
  if (watch?.lines) env.REPLAYX_LINES = '1';
  if (watch?.segments) env.REPLAYX_SEGMENTS = '1';
  if (watch?.checks) {
    env.REPLAYX_CHECKS = JSON.stringify(watch.checks.map((file) => path.join(view.root, file)));
    env.REPLAYX_CHECKOUT = project.root;
  }
  return {
    ...env,
    ...loadProbes({
      folder: view.probes,
      commandText,
      watch: watch !== undefined,
      talks: talk !== undefined,
      isBuilt: Boolean(launcher.site.settings.setup),
      writable: experiment && !sandbox.confines ? [view.root, view.out, view.home, view.temp] : undefined,
    }),
  };
}
