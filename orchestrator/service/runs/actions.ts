// What may be done with a run as it stands. The routes refuse by this, and pages offer what it allows.
import { RunAction } from '../../contracts/api.ts';
import type { RunDetail, Verification } from '../../contracts/api.ts';
import { commandWanted } from '../../contracts/command-wanted.ts';
import type { Stop } from '../../contracts/common.ts';

type Run = Omit<RunDetail, 'actions'>;
/** `cause` reads on from "Run ID". `isOurs` says whether this server is executing the run. */
type Rule = (run: Run, isOurs: boolean) => Stop | null;

const unless = (holds: boolean, cause: string, next: string): Stop | null => (holds ? null : { cause, next });

const WAIT = 'Wait for it to finish, or cancel it.';
const hasFinished = ({ state }: Run): Stop | null => unless(state === 'finished', `is ${state}`, WAIT);

/** A changed or foreign bundle could name any command or repository. */
export function whyNotTrusted({ runId, verification }: { runId: string; verification: Verification }): Stop | null {
  const next = `See \`replayx verify ${runId}\`.`;
  return (
    unless(verification.status !== 'damaged', 'is damaged', next) ??
    unless(verification.signer?.trust !== 'untrusted', 'was signed by a key that is not trusted here', next)
  );
}

const retry = (run: Run): Stop | null =>
  whyNotTrusted(run) ??
  hasFinished(run) ??
  unless(run.source !== 'backtest', 'is part of a backtest', 'Run `replayx backtest` again.') ??
  unless(!run.submitted, 'judged a submitted patch', 'Judge the patch again with `replayx prove`.') ??
  unless(run.project !== null, 'is of a repository that this server does not serve', 'Add it with --project.');

const RULES: Record<RunAction, Rule> = {
  cancel: ({ state }, isOurs) =>
    unless(state !== 'finished' && state !== 'damaged', `is ${state}`, 'There is nothing to cancel.') ??
    unless(state !== 'running' || isOurs, 'is running in a terminal', 'Press Ctrl-C there.'),
  retry,
  repro: (run) =>
    retry(run) ??
    unless(
      commandWanted(run.summary) !== null,
      `ended ${run.outcome}, and needs no repro`,
      'Retry it, or file a new report with your commands.',
    ),
  archive: ({ state }) => unless(state !== 'queued' && state !== 'running', `is ${state}`, WAIT),
  export: (run) => (run.state === 'damaged' ? whyNotTrusted(run) : hasFinished(run)),
  ask: whyNotTrusted,
};

export const whyNot = (action: RunAction, run: Run, isOurs: boolean): Stop | null => RULES[action](run, isOurs);

export const actionsOf = (run: Run, isOurs: boolean): RunAction[] =>
  RunAction.options.filter((action) => whyNot(action, run, isOurs) === null);
