import path from 'node:path';
import { remedyFor } from '../../checks/deadlines.ts';
import { describeFailure } from '../../checks/failure/failure.ts';
import { isGreen, wasKilled, whyUnsettled } from '../../checks/outcome.ts';
import { failureIn, runRepro, sourcesOf } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';
import { languageOf, WATCHED } from '../../languages/index.ts';
import { Instrumenter, withRealmWatch } from '../../languages/javascript/syntax/instrument.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import { listed, plural } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { recordsOf } from '../../workspace/records.ts';
import type { ProbeRecord } from '../../workspace/records.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { firstOnPatch, freshRuns, underBaseChecks } from '../fresh-runs.ts';
import { labelled } from '../gate.ts';
import type { Gate } from '../gate.ts';
import { hiddenFailure } from '../hidden-failures.ts';
import { hasRepro } from '../review.ts';
import type { ReproReview, Review } from '../review.ts';
import { allCanFail, checksCanFail, passesWhenMadeToFail } from '../tests/can-fail.ts';
import { dueAssertions } from '../tests/due-assertions.ts';
import { withLeftOutTests } from '../tests/left-out.ts';
import { witnessOf } from '../witness.ts';

/** The checks ran to their end, and could still have failed. */
export const reallyRan: Gate = {
  name: 'really-ran',
  run,
  ahead: async (review) => (hasRepro(review) ? watchRepro(review) : NOTHING),
  judge: ({ receipts, proof, repro }) =>
    labelled(receipts, 'watched').every(
      (watched) => watched.tree === proof.redTree || (repro && isGreen(watched, repro)),
    ) && allCanFail(labelled(receipts, 'must-fail')),
};

async function run(review: Review): Promise<Finding> {
  if (!hasRepro(review))
    return combined([
      await checksCanFail(review),
      { status: 'passed', reason: 'Nothing shows that the patch disarms the tests.' },
    ]);
  // The base has fewer runs left than the patch, and the trace fills that gap.
  const { repro } = review.subject;
  const isWorthTracing = repro.source !== 'telemetry' && isGreen(await firstOnPatch(review), repro);
  const [{ onPatch }] = await Promise.all([freshRuns(review), isWorthTracing && traceRepro(review.subject)]);
  if (onPatch.some((run) => !isGreen(run, repro)))
    return { status: 'not-checked', reason: 'Whether the checks really ran: the repro does not pass.' };
  return combined(await Promise.all([watchRepro(review), checksCanFail(review)]));
}

/** Watches the repro on base and patch: its assertions ran and held, and nothing hid a failure. */
async function watchRepro(review: ReproReview): Promise<Finding> {
  const { subject, checkedTree, code } = review;
  const { workspace, repro } = subject;
  const trace = await traceRepro(subject);
  if (trace.checks.length + trace.code.length === 0) {
    return {
      status: 'not-checked',
      reason: `Whether the checks really ran: only ${WATCHED} are watched.`,
    };
  }

  const { command, checks: files } = await withLeftOutTests(review, trace.checks);
  const instrumenter = new Instrumenter();
  const sources = await sourcesOf(workspace, subject.tree, files);
  const checks = sources.map((source) => [source.file, instrumenter.assertions(source)] as const);
  const watched = (tree: string, side: 'before' | 'after') => {
    const changed = code.flatMap((change) =>
      change[side] instanceof Source && change[side].text ? [[change.file, withRealmWatch(change[side])] as const] : [],
    );
    return runRepro(subject, {
      label: 'watched',
      command,
      tree,
      seconds: side === 'after' || command !== repro.command ? subject.mostSeconds : subject.seconds,
      rewrites: new Map([...checks, ...changed]),
      watch: { checks: files },
    });
  };
  const [onBase, onPatch] = await Promise.all([watched(subject.tree, 'before'), watched(checkedTree, 'after')]);
  const [receipts, witness] = [[onBase.receipt, onPatch.receipt], witnessOf(onPatch.receipt)];

  if (wasKilled(onPatch.receipt)) {
    const reason = `When it is watched, the repro ${whyUnsettled(onPatch.receipt)}. ${remedyFor(onPatch.receipt, 'reproSeconds')}`;
    return { status: 'inconclusive', reason, receipts };
  }
  const texts = await workspace.store.texts(subject.tree, files);
  if (!isGreen(onPatch.receipt, repro)) {
    // With the base's checks the repro fails whether it is watched or not, which another gate says.
    const plain = checkedTree !== review.authoredTree && (await underBaseChecks(review));
    if (plain && !isGreen(plain, repro))
      return { status: 'not-checked', reason: "Whether the checks really ran: the base's own do not pass.", receipts };
    const [was, is] = await Promise.all([
      failureIn(workspace, onBase.receipt, repro),
      failureIn(workspace, onPatch.receipt, repro),
    ]);
    const breaksBaseToo = was.kind !== subject.failure.kind || was.name !== subject.failure.name;
    const [timed] =
      [...texts].find(
        ([file, text]) => is.frames.some((frame) => frame.file === file) && languageOf(file)?.probe?.timing?.test(text),
      ) ?? [];
    const excuse = breaksBaseToo
      ? `watching them fails on the base too (${describeFailure(was)})`
      : timed && `${timed} measures time, and fails when watching slows the code`;
    // These runs are not cited, since `verify` would hold the failed one against the rest of the gate.
    if (excuse) return { status: 'not-checked', reason: `Whether the checks really ran: ${excuse}.` };
    return {
      status: 'inconclusive',
      reason: `The repro fails with the patch when it is watched: ${describeFailure(is)}`,
      witness,
      receipts,
    };
  }

  const hidden = hiddenFailure({
    review,
    sites: instrumenter.sites,
    due: dueAssertions(instrumenter.sites, sources, onBase.receipt, onPatch.receipt),
    checkText: [...texts.values()].join('\n'),
    onBase: onBase.records,
    onPatch: onPatch.records,
  });
  if (hidden) {
    const shown = await passesWhenMadeToFail(review, trace.checks);
    return { status: 'refused', reason: hidden, witness: shown ?? witness, receipts };
  }

  const records = onPatch.records.flat();
  const loaded = recordsOf('loaded', records).map(({ file }) => file);
  const strays = [...new Set(loaded.filter((file) => path.isAbsolute(file)))];
  if (strays.length > 0) {
    return {
      status: 'inconclusive',
      reason: `The repro loads ${listed(strays)} from the checkout, not from the patched copy. Use a sandbox, which mounts the copy in its place.`,
      witness,
      receipts,
    };
  }
  const held = recordsOf('held', records).length + recordsOf('assertion', records).length;
  return {
    status: 'passed',
    reason: `${held > 0 ? `${plural(held, 'assertion')} ran and held` : 'The repro ran'}, with no early exit, hidden failure or replaced built-in.`,
    notChecked: [
      ...(held === 0
        ? ["The repro's result: it has no assertion that ReplayX recognises, so its exit code decides."]
        : []),
      ...notLoaded(review.code, records),
      ...(repro.tests.length > 0
        ? ['Swallowed or skipped assertions: they are not looked for when only some tests of a command are the repro.']
        : []),
    ],
    receipts,
  };
}

function notLoaded(code: CodeChange[], records: ProbeRecord[]): string[] {
  const loaded = new Set(recordsOf('loaded', records).map(({ file }) => file));
  const unseen = code
    .filter(({ file, after }) => after.text && languageOf(file)?.probe?.follows(after) && !loaded.has(file))
    .map(({ file }) => file);
  return unseen.length > 0 ? [`${listed(unseen)}: patched, but the repro did not load it as it stands.`] : [];
}
