import type { PhaseData } from '../contracts/artifacts.ts';
import { STRATEGIES } from '../contracts/theory.ts';
import type { Candidate, Strategy } from '../contracts/theory.ts';
import { prove } from '../proof/prove.ts';
import { withRegressionTests } from '../repro/regression/add-test.ts';
import { candidateOf, nameOf } from '../run/candidate.ts';
import type { CandidateWithDiff } from '../run/candidate.ts';
import { askEngines } from '../run/engines.ts';
import { namedFilesOf, reviewInputOf } from '../run/review-input.ts';
import { dataOf } from '../run/run.ts';
import type { Run } from '../run/run.ts';
import { briefOf } from '../run/subject.ts';
import { baseTreeOf, carriedFiles, withoutSecrets } from '../run/trees.ts';
import type { FixBrief, Patch, Proposal } from '../workers/engine.ts';
import { outOfBounds } from './bounds.ts';
import type { CandidateSource } from './source.ts';

type Task = Omit<FixBrief, 'judge'>;

const NO_THEORY = {
  cause: 'No theory survived, so there is nothing to base a fix on.',
  next: 'Start from the suspects, then check your patch with `replayx prove`.',
};

/** Asks a worker for each strategy for a patch, and ranks the patches for review. */
export async function proposePatches(run: Run): ReturnType<CandidateSource['propose']> {
  if (dataOf(run, 'challenger').survivors.length === 0) return { skipped: NO_THEORY };
  const task = await fixTaskOf(run);
  const declined: PhaseData['fix']['declined'] = [];
  const admitted: CandidateWithDiff[] = [];
  const answers = (await Promise.all(STRATEGIES.map(askForPatch))).flat();

  // Of two equal patches an agent's is kept, since one that somebody wrote needs less to be accepted.
  for (const { strategy, engine, answer } of answers.sort((a, b) => a.engine.localeCompare(b.engine))) {
    const refusal = 'declined' in answer ? { reason: answer.declined } : await admit(strategy, answer);
    if (refusal) declined.push({ strategy, engine, ...refusal });
  }
  declined.sort(
    (a, b) => STRATEGIES.findIndex((one) => one === a.strategy) - STRATEGIES.findIndex((one) => one === b.strategy),
  );
  admitted.sort((a, b) => b.candidate.score - a.candidate.score);
  const candidates = await withRegressionTests(run, admitted);
  const names = candidates.map(({ candidate }) => nameOf(candidate));
  return { candidates, declined, text: names.length > 0 ? `patches: ${names.join(', ')}` : 'no worker has a patch' };

  /** Every engine's answer for one strategy. A first patch that is refused is recorded too. */
  async function askForPatch(strategy: Strategy) {
    const judge = async (patch: Patch) => {
      const reason = await refusalOf(run, task, strategy, patch);
      const engine = run.workers.agent.id;
      if (reason) declined.push({ strategy, engine, reason, ...(await keepRefused(strategy, patch, 'first')) });
      return reason;
    };
    const results = await askEngines<Proposal>(
      run,
      `fix.${strategy}`,
      (engine) => engine.fix(strategy, { ...task, judge }),
      {
        onFailure: (reason) => ({ declined: reason }),
        text: (all) =>
          all.find((one) => 'summary' in one)?.summary ?? all.find((one) => 'declined' in one)?.declined ?? '',
      },
    );
    return results.map((result) => ({ strategy, ...result }));
  }

  async function keepRefused(strategy: Strategy, patch: Patch, turn: 'first' | 'last'): Promise<{ patch?: string }> {
    if (patch.tree === task.subject.tree) return {};
    const { candidate, diff } = await deliverable(run, { ...patch, strategy });
    const file = `patches/${nameOf(candidate)}.${turn === 'first' ? 'refused' : 'declined'}.patch`;
    run.bundle.writeFile(file, diff);
    return { patch: file };
  }

  /** Adds the patch to the candidates, or says why not. */
  async function admit(strategy: Strategy, patch: Patch): Promise<{ reason: string; patch?: string } | null> {
    const reason = await outOfBounds(task.subject, patch);
    if (reason) return { reason, ...(await keepRefused(strategy, patch, 'last')) };
    const proposed = await deliverable(run, { ...patch, strategy });
    const duplicate = admitted.find(({ candidate }) => candidate.tree === proposed.candidate.tree);
    if (duplicate) return { reason: `Its patch is the ${nameOf(duplicate.candidate)} one.` };
    admitted.push(proposed);
    return null;
  }
}

export async function fixTaskOf(run: Run): Promise<Task> {
  const brief = await briefOf(run, dataOf(run, 'diagnosis'));
  const files = namedFilesOf(run).filter((file) => !brief.subject.checks.has(file));
  return { ...brief, survivors: dataOf(run, 'challenger').survivors, files };
}

/** Why a patch would be refused. That goes back to its worker, so it comes from gates that have no independent tests. */
export async function refusalOf(run: Run, { subject }: Task, strategy: Strategy, patch: Patch): Promise<string | null> {
  const problem = await outOfBounds(subject, patch);
  if (problem) return problem;
  const { candidate } = await deliverable(run, { ...patch, strategy });
  const { gates } = await prove(await reviewInputOf(run, candidate), () => undefined);
  return gates.find(({ status }) => status === 'refused')?.reason ?? null;
}

/** What is delivered has the repro worker's regression test, and none of the files that were only carried along. */
export async function deliverable(
  run: Run,
  patch: Patch & Pick<Candidate, 'strategy' | 'revision'>,
): Promise<CandidateWithDiff> {
  const [{ store }, baseTree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  const files = await store.changedFiles(baseTree, patch.tree);
  const tree =
    carriedFiles(run).length === 0 ? patch.tree : await store.withFilesOf(run.bundle.request.base, patch.tree, files);
  return candidateOf(run, { ...patch, tree: await withoutSecrets(run, tree) });
}
