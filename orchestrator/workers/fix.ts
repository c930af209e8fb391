import type { Strategy } from '../contracts/theory.ts';
import type { FixBrief, Proposal } from './engine.ts';
import { FixAnswer } from './answers.ts';
import type { WorkerPool } from './pool.ts';
import { bugFacts, evidenceFacts, theoryLines } from './facts.ts';
import { prompt } from './prompt.ts';

/** One strategy's patch: whatever git finds in the worker's copy, not what the worker says that it did. */
export async function fix(workers: WorkerPool, strategy: Strategy, brief: FixBrief): Promise<Proposal> {
  const { subject, survivors, files, judge } = brief;
  const question = prompt('fix', {
    'Your strategy': strategy,
    'Files that you may change': files.join('\n'),
    'Most lines that you may change': String(subject.workspace.settings.codex.changedLines),
    ...bugFacts(subject),
    'Theories that survived their experiments, best first': survivors
      .map(({ theory, objection }) => theoryLines(theory) + (objection ? `\n  Objection: ${objection.text}` : ''))
      .join('\n\n'),
    ...(await evidenceFacts(brief)),
  });
  const copy = await subject.workspace.openWorkerCopy(subject.tree);
  return workers
    .work({ name: `fix.${strategy}`, role: 'fix', copy, access: 'write' }, async (worker) => {
      const attempt = async (text: string): Promise<Proposal> => {
        const { outcome, summary } = await worker.ask(text, FixAnswer);
        if (outcome === 'cannot-fix') return { declined: `${workers.agent.name} cannot fix it: ${summary}` };
        return { origin: workers.agent.id, summary, tree: await copy.readTree() };
      };
      const first = await attempt(question);
      const refusal = 'declined' in first ? null : await judge(first);
      return refusal ? attempt(prompt('refused', { Reason: refusal })) : first;
    })
    .finally(copy.remove);
}
