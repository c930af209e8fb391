import { isDeepStrictEqual } from 'node:util';
import { isUsable, runBaseline } from '../checks/baseline.ts';
import { deadlineAfter } from '../checks/deadlines.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { isGreen } from '../checks/outcome.ts';
import { failureIn, rewritesFor, settleRepro } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Theory } from '../contracts/theory.ts';
import { lossesIn } from '../proof/tests/losses.ts';
import { witnessOf } from '../proof/witness.ts';
import { workersOf } from '../run/engines.ts';
import { dataOf, runWorker } from '../run/run.ts';
import type { PhaseStep, Run } from '../run/run.ts';
import { subjectOf } from '../run/subject.ts';
import { faultyRecord } from '../telemetry/citations.ts';
import { listed } from '../text/display.ts';
import { MASK } from '../text/redact.ts';
import { Text } from '../text/text.ts';

interface Challenge {
  /** Why the theory falls; null when it stands. */
  reason: string | null;
  receipts: string[];
}

type Survivor = PhaseData['challenger']['survivors'][number];

/** A cited line may border on what ran: a missing statement is cited by its neighbour. */
const NEAR = 3;

/** Checks every citation, and runs each theory's experiment with the real command. */
export const challenger: PhaseStep<'challenger'> = async (run) => {
  const subject = await subjectOf(run);
  const { workers, executed, suspects } = dataOf(run, 'diagnosis');
  const rank = ({ citations }: Theory) =>
    [...suspects, null].findIndex(
      (suspect) => !suspect || citations.some(({ file, line }) => file === suspect.file && line === suspect.line),
    );
  const isWeak = (theory: Theory) => Number(theory.experiment.predicts === 'changes');
  const theories = workers
    .flatMap((worker) => worker.theories)
    .sort((a, b) => isWeak(a) - isWeak(b) || rank(a) - rank(b));

  const results = await Promise.all(
    theories.map(async (theory) => {
      const challenge = async (): Promise<Challenge> => {
        const reason = await faultyCitation(subject, theory, executed);
        return reason ? { reason, receipts: [] } : experiment(subject, theory);
      };
      const answers = {
        onFailure: (reason: string) => ({ reason, receipts: [] }),
        text: ({ reason }: Challenge) => reason ?? 'It survives.',
      };
      return { theory, ...(await runWorker(run, `challenger.${theory.id}`, challenge, answers)) };
    }),
  );
  const standing = results
    .filter(({ reason }) => reason === null)
    .map(({ theory, receipts }) => ({ theory, receipts, objection: null }));
  const survivors = workersOf(run) ? await withSoundLeader(run, standing) : standing;
  const rejected = results.flatMap(({ theory, reason, receipts }) =>
    reason === null ? [] : [{ theory, reason, receipts }],
  );
  return { data: { survivors, rejected }, text: `${survivors.length} of ${theories.length} theories survive` };
};

/** A theory whose experiment breaks the project's tests goes last. The search has put its own through them already. */
async function withSoundLeader(run: Run, [leader, ...rest]: Survivor[]): Promise<Survivor[]> {
  if (!leader) return [];
  const objection = await objectionTo(run, leader.theory);
  return objection ? [...(await withSoundLeader(run, rest)), { ...leader, objection }] : [leader, ...rest];
}

async function objectionTo(run: Run, { experiment: { edits, predicts } }: Theory): Promise<Survivor['objection']> {
  const { workspace, tree: base, baselines } = await subjectOf(run);
  const { store, settings } = workspace;
  if (predicts !== 'passes') return null;
  const tree = await store.withContents(base, new Map(await rewritesFor(workspace, base, edits)));
  for (const baseline of baselines.filter(isUsable)) {
    const onBase = run.bundle.readReceipt(baseline.receipt);
    const { receipt } = await runBaseline(workspace, {
      ...baseline,
      tree,
      number: 1,
      seconds: deadlineAfter(settings, onBase),
    });
    const broken = lossesIn([onBase], [receipt]).map(({ test }) => test);
    if (broken.length === 0) continue;
    const witness = witnessOf(receipt, (await store.diff(base, tree)).toString());
    return { text: `Its experiment breaks what works today: ${listed(broken)}.`, witness };
  }
  return null;
}

async function faultyCitation(
  { workspace, tree, telemetry }: Subject,
  { citations, telemetry: records = [] }: Theory,
  executed: PhaseData['diagnosis']['executed'],
): Promise<string | null> {
  const texts = await workspace.store.texts(
    tree,
    citations.map(({ file }) => file),
  );
  for (const { file, line, quote } of citations) {
    const text = texts.get(file);
    if (text === undefined) return `It cites ${file}, which does not exist.`;
    const row = new Text(file, text).line(line);
    // A stored quote has a mask where the line has a secret.
    if (!quote.split(MASK).every((part) => row.includes(part.trim())))
      return `Its quote is not what stands at ${file}:${line}.`;
  }
  const ran = citations.some(
    ({ file, line }) => executed?.[file]?.some((other) => Math.abs(other - line) <= NEAR) ?? true,
  );
  return ran ? faultyRecord(records, telemetry) : 'The failing run executed none of the lines that it cites.';
}

async function experiment(subject: Subject, { id, experiment: { edits, predicts } }: Theory): Promise<Challenge> {
  const { workspace, tree, repro, failure, checks } = subject;
  if (edits.some(({ file }) => checks.has(file))) return { reason: 'Its experiment edits the checks.', receipts: [] };
  const { receipt } = await settleRepro(subject, {
    label: `experiment.${id}`,
    rewrites: await rewritesFor(workspace, tree, edits),
    experiment: true,
  });
  const receipts = [receipt.id];
  if (isGreen(receipt, repro)) return { reason: null, receipts };
  const found = await failureIn(workspace, receipt, repro);
  const changed =
    found.kind === 'assertion' && !isDeepStrictEqual([found.name, found.message], [failure.name, failure.message]);
  return {
    reason:
      predicts === 'changes' && changed ? null : `Under its experiment the repro fails with ${describeFailure(found)}.`,
    receipts,
  };
}
