import type { Strategy, Theory } from '../contracts/theory.ts';
import { workerSettingsOf } from '../contracts/settings.ts';
import { rewritesFor } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import { unifiedDiff } from '../text/hunks.ts';
import type { FixBrief, Proposal } from './engine.ts';
import { FixAnswer } from './answers.ts';
import { Draft } from './draft.ts';
import type { WorkerPool } from './pool.ts';
import { bugFacts, theoryLines } from './facts.ts';
import { middleCut, prompt, sections } from './prompt.ts';

const MOST_THEORIES = 3;
const MOST_EXPERIMENT_CHARACTERS = 3000;

/** A patch that an independent test stopped. `tree` is the subject's tree with that patch. */
interface Setback {
  revision: number;
  tree: string;
  /** The failing test, and what it showed. */
  test: string;
}

/** One strategy's patch: whatever its draft holds, not what the worker says that it did. */
export async function fix(
  workers: WorkerPool,
  strategy: Strategy,
  brief: FixBrief,
  after?: Setback,
): Promise<Proposal> {
  const { subject, survivors, judge } = brief;
  const { workspace, tree } = subject;
  const [leader] = survivors;
  const shared = prompt('fix', {
    ...(await bugFacts(brief)),
    'Theories that survived their experiments, best first': survivors
      .slice(0, MOST_THEORIES)
      .map(({ theory, objection }) => theoryLines(theory) + (objection ? `\n  Objection: ${objection.text}` : ''))
      .join('\n\n'),
    "The first one's experiment, which is not applied": leader && (await experimentOf(subject, leader.theory)),
    'Most lines that you may change': String(workerSettingsOf(workspace.settings, workers.agent.id).changedLines),
  });
  const own = { 'Your strategy': strategy };
  const question = after
    ? prompt('revise', {
        ...own,
        'Your patch': (await workspace.store.diff(tree, after.tree)).toString(),
        'The test that it fails': after.test,
      })
    : sections(own);
  const name = `fix.${strategy}${after ? `.revision-${after.revision}` : ''}`;
  const draft = new Draft(workspace, after?.tree ?? tree);
  return workers.work({ name, role: 'fix', draft, shared, schema: FixAnswer }, async (worker) => {
    const attempt = async (text: string): Promise<Proposal> => {
      const { outcome, summary } = await worker.ask(text, FixAnswer);
      if (outcome === 'cannot-fix') return { declined: `${workers.agent.name} cannot fix it: ${summary}` };
      return { origin: workers.agent.id, summary, tree: draft.tree };
    };
    const first = await attempt(question);
    const refusal = 'declined' in first ? null : await judge(first);
    return refusal ? attempt(prompt('refused', { Reason: refusal })) : first;
  });
}

async function experimentOf({ workspace, tree }: Subject, { experiment }: Theory): Promise<string> {
  const edited = await rewritesFor(workspace, tree, experiment.edits);
  const before = await workspace.store.texts(tree, edited.keys());
  const diff = [...edited].map(([file, text]) => unifiedDiff(file, before.get(file), text)).join('');
  return middleCut(diff, MOST_EXPERIMENT_CHARACTERS);
}
