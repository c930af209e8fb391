import type { Bundle } from '../bundle/bundle.ts';
import { filesOfHidden } from '../bundle/hidden.ts';
import { OperatorError } from '../contracts/errors.ts';
import { isOwn, openTrusted } from '../delivery/accepted.ts';
import { operatorCriteriaOf } from '../intake/criteria/index.ts';
import { createRequest } from '../intake/request.ts';
import type { NewRun } from '../intake/request.ts';

/** A run that `--until` stopped is sealed, so a new one goes on in its place: the same report, commands and base. */
export async function runAfter(home: string, stopped: Bundle, criteria: string[] | undefined): Promise<NewRun> {
  const bundle = openTrusted(home, stopped.dir);
  const { runId, incident, repo, base, settings, engine, overruled, noSandbox, hiddenFolder, origin } = bundle.request;
  // Its request chooses the repository, whose plugins run outside the sandbox, and may turn the sandbox off.
  if (!isOwn(home, bundle))
    throw new OperatorError(`--resume: run ${runId} is someone else's.`, 'Start a run of your own with its report.');
  const { request, files, notices } = await createRequest({
    incident,
    repo,
    engine,
    overruled,
    noSandbox,
    commands: settings.commands,
    require: settings.require,
    follows: runId,
    criteria: criteria ?? operatorCriteriaOf(bundle.request),
  });
  return {
    request: { ...request, base, hiddenFolder, origin },
    files: { ...files, ...filesOfHidden(bundle) },
    notices: [`Run ${runId} stays as it is, and a new run goes on from it.`, ...notices],
  };
}
