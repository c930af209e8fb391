import type { PhaseData } from '../contracts/artifacts.ts';
import { STRATEGIES } from '../contracts/theory.ts';
import type { Strategy } from '../contracts/theory.ts';
import { prove } from '../proof/prove.ts';
import { withRegressionTests } from '../repro/regression/add-test.ts';
import { candidateOf, nameOf } from '../run/candidate.ts';
import type { CandidateWithDiff } from '../run/candidate.ts';
import { askEngines } from '../run/engines.ts';
import { reviewInputOf } from '../run/review-input.ts';
import { dataOf } from '../run/run.ts';
import type { Run } from '../run/run.ts';
import { briefOf } from '../run/subject.ts';
import { baseTreeOf, carriedFiles } from '../run/trees.ts';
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
  const { survivors } = dataOf(run, 'challenger');
  if (survivors.length === 0) return { skipped: NO_THEORY };
  const brief = await briefOf(run, dataOf(run, 'diagnosis'));
  const named = survivors.flatMap(({ theory }) => [...theory.citations, ...theory.experiment.edits]);
  const files = [...new Set(named.map(({ file }) => file))].filter((file) => !brief.subject.checks.has(file));
  const task = { ...brief, survivors, files };
  const answers = (await Promise.all(STRATEGIES.map((strategy) => askForPatch(run, strategy, task)))).flat();

  const declined: PhaseData['fix']['declined'] = [];
  const admitted: CandidateWithDiff[] = [];
  // Of two equal patches an agent's is kept, since one that somebody wrote needs less to be accepted.
  for (const { strategy, engine, answer } of answers.sort((a, b) => a.engine.localeCompare(b.engine))) {
    const reason = 'declined' in answer ? answer.declined : await admit(strategy, answer);
    if (reason) declined.push({ strategy, engine, reason });
  }
  admitted.sort((a, b) => b.candidate.score - a.candidate.score);
  const candidates = await withRegressionTests(run, admitted);
  const names = candidates.map(({ candidate }) => nameOf(candidate));
  return { candidates, declined, text: names.length > 0 ? `patches: ${names.join(', ')}` : 'no worker has a patch' };

  /** Adds the patch to the candidates, or says why not. */
  async function admit(strategy: Strategy, patch: Patch): Promise<string | null> {
    const problem = await outOfBounds(task.subject, files, patch);
    if (problem) return problem;
    const proposed = await deliverable(run, strategy, patch);
    const duplicate = admitted.find(({ candidate }) => candidate.tree === proposed.candidate.tree);
    if (duplicate) return `Its patch is the ${nameOf(duplicate.candidate)} one.`;
    admitted.push(proposed);
    return null;
  }
}

/** Every engine's answer for one strategy. A first patch that was refused is among them, as declined. */
async function askForPatch(run: Run, strategy: Strategy, task: Task) {
  const refused: Proposal[] = [];
  const judge = async (patch: Patch) => {
    const { candidate, diff } = await deliverable(run, strategy, patch);
    // The reason goes back to the worker, so it comes from gates that are not given the held-back tests.
    const gates = async () => {
      const proof = await prove(
        { ...(await reviewInputOf(run)), candidate, heldBack: null, counterTests: null },
        () => undefined,
      );
      return proof.gates.find(({ status }) => status === 'refused')?.reason ?? null;
    };
    const reason = (await outOfBounds(task.subject, task.files, patch)) ?? (await gates());
    if (!reason) return null;
    const file = `patches/${nameOf(candidate)}.refused.patch`;
    run.bundle.writeFile(file, diff);
    refused.push({ declined: `Its first patch, ${file}, was refused. ${reason}` });
    return reason;
  };
  const answers = await askEngines<Proposal>(
    run,
    `fix.${strategy}`,
    (engine) => engine.fix(strategy, { ...task, judge }),
    {
      onFailure: (declined) => ({ declined }),
      text: (all) =>
        all.find((one) => 'summary' in one)?.summary ?? all.find((one) => 'declined' in one)?.declined ?? '',
    },
  );
  const earlier = refused.map((answer) => ({ engine: run.workers.agent.id, answer }));
  return [...earlier, ...answers].map((result) => ({ strategy, ...result }));
}

/** What is delivered has the repro worker's regression test, and none of the files that were only carried along. */
async function deliverable(run: Run, strategy: Strategy, patch: Patch): Promise<CandidateWithDiff> {
  const [{ store }, baseTree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  if (carriedFiles(run).length === 0) return candidateOf(run, { ...patch, strategy });
  const files = (await store.changes(baseTree, patch.tree)).map(({ file }) => file);
  return candidateOf(run, {
    ...patch,
    strategy,
    tree: await store.withFilesOf(run.bundle.request.base, patch.tree, files),
  });
}
