import fs from 'node:fs';
import type { Readable } from 'node:stream';
import * as z from 'zod';
import { Bundle } from '../../bundle/bundle.ts';
import { readCarried } from '../../bundle/carried.ts';
import { replayxHome } from '../../bundle/home.ts';
import { removeLeftovers } from '../../bundle/leftovers.ts';
import { findRun } from '../../bundle/runs.ts';
import { isAccepted, Phase } from '../../contracts/common.ts';
import { OperatorError } from '../../contracts/errors.ts';
import type { Commands } from '../../contracts/incident.ts';
import { Kind } from '../../contracts/kind.ts';
import { EngineChoice } from '../../contracts/request.ts';
import { Requirement } from '../../contracts/settings.ts';
import { readCriteriaFile } from '../../intake/criteria/index.ts';
import { validate } from '../../intake/document.ts';
import { createRequest } from '../../intake/request.ts';
import type { RequestInput } from '../../intake/request.ts';
import { restoreSecrets } from '../../run/restore-secrets.ts';
import { openProject } from '../../workspace/project.ts';
import { createBundle, execute } from '../execute.ts';
import { printResult } from '../summary.ts';

interface SharedFlags extends Commands {
  text?: string;
  issue?: string;
  criteria?: string;
  telemetry?: string[];
  repo?: string;
  hidden?: string;
  overrule?: string[];
  concurrency: number;
  sandbox: boolean;
  json?: boolean;
}

const Choices = z.object({
  engine: EngineChoice.optional(),
  kind: Kind.optional(),
  until: Phase.optional(),
  require: Requirement.optional(),
});

export async function run(incidentFile: string | undefined, flags: SharedFlags & { resume?: string }): Promise<number> {
  if (flags.issue !== undefined && incidentFile !== undefined) {
    throw new OperatorError('--issue: an incident file was given too.', 'Give the report in one of them.');
  }
  if (flags.resume === undefined) return start(flags, { incidentFile });
  if (incidentFile !== undefined) {
    throw new OperatorError('--resume: a resumed run keeps its own incident.', 'Leave out the incident file.');
  }
  const bundle = Bundle.open(findRun(replayxHome(), flags.resume));
  if (bundle.sealed && bundle.request.until) {
    const next = await (await import('../go-on.ts')).runAfter(replayxHome(), bundle, await criteriaOf(flags));
    if (!next.request.origin?.issue) return finish(createBundle(replayxHome(), next), flags);
    return (await import('../issue.ts')).runOnThread(next, (started) => finish(started, flags));
  }
  if (bundle.sealed) {
    removeLeftovers(replayxHome());
    const { runId } = bundle.request;
    throw new OperatorError(`--resume: run ${runId} has finished.`, `See it with \`replayx show ${runId}\`.`);
  }
  if (flags.criteria !== undefined)
    throw new OperatorError('--criteria: a run that was killed keeps its own.', 'Leave it out, or start a new run.');
  // Asked for here, a secret that is missing leaves the run as it is, to be resumed once it is there.
  const { request, secrets } = bundle;
  if (!bundle.readArtifact('review') && fs.existsSync(request.repo))
    await restoreSecrets(secrets, await openProject(request.repo), request, readCarried(bundle));
  return finish(bundle, flags);
}

export function prove(flags: SharedFlags & { patch?: string; ref?: string; acceptCheck?: string[] }): Promise<number> {
  const { patch, ref, acceptCheck } = flags;
  const uncommitted = patch === undefined && ref === undefined;
  return start(flags, { patch: orStandardInput(patch), ref, uncommitted, acceptedChecks: acceptCheck });
}

async function start(flags: SharedFlags & { patch?: string }, input: RequestInput): Promise<number> {
  const [first, second] = (['patch', 'text', 'criteria'] as const).filter((name) => flags[name] === '-');
  if (second)
    throw new OperatorError(`--${second}: standard input is taken by --${first}.`, 'Give one of the two another way.');
  const { text, telemetry, repo, hidden, overrule, failing, healthy, suite, sandbox } = flags;
  const given = {
    ...input,
    ...validate('--', flags, Choices),
    text: orStandardInput(text),
    telemetry,
    repo,
    hidden,
    overruled: overrule,
    criteria: await criteriaOf(flags),
    commands: { failing, healthy, suite },
    noSandbox: !sandbox,
  };
  if (flags.issue === undefined) return finish(createBundle(replayxHome(), await createRequest(given)), flags);
  return (await import('../issue.ts')).runIssue(flags.issue, given, (bundle) => finish(bundle, flags));
}

async function finish(bundle: Bundle, { concurrency, json }: SharedFlags): Promise<number> {
  const summary = await execute(replayxHome(), bundle, concurrency);
  printResult(bundle, summary, json);
  return isAccepted(summary.outcome) && summary.requirementMet !== false ? 0 : 1;
}

const criteriaOf = async ({ criteria }: SharedFlags): Promise<string[] | undefined> =>
  criteria === undefined ? undefined : readCriteriaFile(criteria === '-' ? process.stdin : criteria);

const orStandardInput = (value?: string): string | Readable | undefined => (value === '-' ? process.stdin : value);
