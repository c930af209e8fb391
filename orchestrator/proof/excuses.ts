// A failure with the patch is not the patch's fault when the copy lacks what the command needs.
import { describeFailure, sameFailure } from '../checks/failure/failure.ts';
import { matchReport } from '../checks/failure/report-match.ts';
import { isManifest } from '../checks/files/names.ts';
import { isGreen } from '../checks/outcome.ts';
import { ignoredFileMatters, neverReachesCode } from '../checks/set-up/experiments.ts';
import { missingService } from '../checks/set-up/services.ts';
import { lackIn, printedBy } from '../checks/set-up/signs.ts';
import { failureIn } from '../checks/subject.ts';
import type { Stop } from '../contracts/common.ts';
import { isOwnTest } from '../contracts/evidence.ts';
import type { Repro } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { CodeChange } from '../text/hunks.ts';
import { addedText } from './code-change.ts';
import type { ReproReview, Review } from './review.ts';

/** `tests` are those that fail, and `onBase` is a run of the same command. The cause completes "It fails because …". */
export async function excuseFor(
  { subject: { workspace }, code }: Pick<Review, 'subject' | 'code'>,
  onPatch: Receipt,
  onBase: Receipt | undefined,
  repro: Pick<Repro, 'tests'>,
): Promise<Stop | null> {
  const failure = await failureIn(workspace, onPatch, repro);
  const lack = await lackIn(workspace, { tree: onPatch.tree, failure, output: printedBy(onPatch) });
  // Where the base reached all that it called, a connection that fails is the patch's doing.
  const wasConnected = onBase !== undefined && isGreen(onBase, repro);
  if (lack && !(lack.kind === 'service' && wasConnected)) return lack;

  const added = code
    .filter(({ file }) => isManifest(file) && !/\.(json|yaml)$|yarn\.lock$/.test(file))
    .map(addedText)
    .join('\n');
  if (!added.trim() || !LANGUAGES.some(({ packages }) => packages?.isMissing?.(onPatch.output.tail, added)))
    return null;
  return {
    cause: `it needs a package that the patch adds, and that is not installed (${describeFailure(failure)})`,
    next: 'Install it in your checkout, and prove the patch again.',
  };
}

/** The same for the repro, whose failure on the base may have been the set-up's as well. */
export async function excuseForRepro(
  review: ReproReview,
  onPatch: Receipt,
  onBase: Receipt | undefined,
): Promise<Stop | null> {
  const { workspace, repro, failure, report, seconds, failureRate } = review.subject;
  if (repro.symptom === 'memory' && setsALimit(review.code)) return LIMIT_NOT_REACHED;
  const stays = sameFailure(await failureIn(workspace, onPatch, repro), failure);
  if (stays && matchReport(report, failure) === 'matches' && failure.kind !== 'assertion') return null;
  const excuse = await excuseFor(review, onPatch, onBase, repro);
  if (excuse || !onBase || failureRate < 1) return excuse;
  const isDerived = isOwnTest(repro.source) && !Object.values(workspace.settings.commands).includes(repro.command);
  if (isDerived && stays && failure.kind !== 'assertion' && failure.frames.every(({ file }) => review.checks.has(file)))
    return {
      cause: `ReplayX chose \`${repro.command}\` to run the patch's tests, and on both sides that stops before the project's code (${describeFailure(failure)})`,
      next: 'Give the command that runs them with --failing.',
    };
  const red = { repro, receipt: onBase, failure, seconds };
  const [refused, refusedBefore] = await Promise.all(
    [onPatch, onBase].map(({ tree, output }) => missingService(workspace, tree, output.tail)),
  );
  return (
    (refusedBefore && refused) ??
    (await ignoredFileMatters(workspace, red)) ??
    (stays ? neverReachesCode(workspace, red, review.checks) : null)
  );
}

const LIMIT_NOT_REACHED: Stop = {
  cause: 'memory grows until the load reaches the limit that the patch sets, and it may not have',
  next: 'Raise `telemetry.requests` in replayx.yaml to several times that limit.',
};

/** Whether the patch drops entries once there are too many, or they are too old. */
const setsALimit = (code: CodeChange[]): boolean =>
  code.some((change) =>
    /\.(size|length) *>|\b(max(Size|Entries)?|ttl) *:|setTimeout|setInterval/.test(addedText(change)),
  );
