// The repro of an incident from telemetry is a command like any other: see telemetry/check/.
import path from 'node:path';
import type { Stop } from '../contracts/common.ts';
import type { Failure, Repro } from '../contracts/evidence.ts';
import type { Request } from '../contracts/request.ts';
import type { Settings } from '../contracts/settings.ts';
import { LOAD_COMMAND, PLAN_FILE, planOf } from '../telemetry/check/plan.ts';
import { COMMAND_COST } from '../search/trials/trials.ts';
import { SANDBOX_INSTALL_STEP } from '../workspace/sandboxes/index.ts';
import type { Workspace } from '../workspace/workspace.ts';

const LACKS = {
  start: {
    cause: 'replayx.yaml does not say how to start the service.',
    next: 'Set `telemetry.start` there, and run it again.',
  },
  load: {
    cause: 'No request of the incident is safe to send again.',
    next: 'Set `telemetry.load` in replayx.yaml, and run it again.',
  },
};
const NO_SANDBOX = {
  cause:
    'The service is started and loaded only in a sandbox, where it can reach no real deployment, and there is none.',
  next: SANDBOX_INSTALL_STEP,
};

/** Another repro may show its bug by hanging. A load that hangs has measured nothing. */
export const LOAD_TIMED_OUT: Failure = {
  kind: 'cannot-run',
  name: null,
  message: 'The service did not listen on $PORT, or did not take the whole load, within `budgets.reproSeconds`.',
  frames: [],
};

interface LoadRepro {
  repro: Repro;
  /** It is carried along as a check. */
  plan: { file: string; text: string };
}

/** The load that shows the incident, or why there is none. Null when telemetry did not open the incident. */
export function loadReproOf(request: Request, { sandbox, project }: Workspace): LoadRepro | { stop: Stop } | null {
  const plan = planOf(request);
  if (!plan || 'lacks' in plan) return plan && { stop: LACKS[plan.lacks] };
  if (!sandbox.confines && !request.noSandbox) return { stop: NO_SANDBOX };
  return {
    repro: { command: LOAD_COMMAND, source: 'telemetry', tests: [], knownFailure: null, symptom: plan.symptom },
    plan: { file: path.join(project.folder, PLAN_FILE), text: `${JSON.stringify(plan, null, 2)}\n` },
  };
}

/** Why a load that was tried shows nothing. With a `failure`, it could not run. */
export const loadStop = (failure: Failure | null, runs: number): Stop =>
  failure
    ? {
        cause: failure.message,
        next: 'Fix `telemetry.start` or `telemetry.load` in replayx.yaml. They run with no network.',
      }
    : {
        cause: `The service showed no symptom in ${runs} runs of the load on the base.`,
        next: 'Give a `telemetry.load` that is closer to the real traffic, or raise `telemetry.requests`. HEAD may also have fixed it.',
      };

/** The load's own script is a check, which a patch may not change. The `start` command runs the product. */
export const loadCommands = ({ incident, settings: { telemetry } }: Request): string[] =>
  incident.telemetry && telemetry?.load ? [telemetry.load] : [];

/** A run of the load costs seconds, so it has budgets of its own. */
export function settingsFor({ incident, settings }: Request): Settings {
  const { telemetry, budgets } = settings;
  if (!incident.telemetry || !telemetry?.start) return settings;
  return { ...settings, budgets: { ...budgets, runs: telemetry.runs, trials: telemetry.trials * COMMAND_COST } };
}
