import { isGreen } from '../../checks/outcome.ts';
import type { WrittenTest } from '../../contracts/independent-tests.ts';
import type { GateResult } from '../../contracts/proof.ts';
import { combined, isBlocking, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Gate, GateRecord } from '../gate.ts';
import { runTests } from '../independent/finding.ts';
import { behavesOnBase } from '../independent/try-file.ts';
import type { Leads } from '../review.ts';

/** The patch passes the tests that were written without sight of it: the operator's, then an agent's. */
export const hiddenTests: Gate = {
  name: 'held-back',
  applies: ({ hasHiddenTests }) => hasHiddenTests,
  async run(review) {
    const findings: Finding[] = [];
    for (const { noun, files } of review.hiddenTests) {
      const finding = await runTests(review, await files(), noun);
      findings.push(finding);
      if (isBlocking(finding)) break;
    }
    const tests = findings.toReversed().flatMap((finding) => finding.tests ?? []);
    const all = combined(findings);
    if (review.kind === 'refactor' && !isBlocking(all) && tests.some(({ kind }) => kind === 'sibling')) {
      const reason =
        'A hidden test fails on the base and passes with the patch, so behaviour changes. Judge it as a fix or a feature, with a test that shows that.';
      return { ...all, status: 'inconclusive', reason, tests };
    }
    if (tests.length > 0 || isBlocking(all)) return { ...all, tests };
    return { status: 'not-checked', reason: ['No hidden test counts.', ...(all.notChecked ?? [])].join(' ') };
  },
  judge(record) {
    const tests = record.result.tests ?? record.hiddenTests;
    return tests.length > 0 && allHold(record, tests);
  },
};

/** A reviewer who has read the patch fails to break it. */
export const reviewer: Gate = {
  name: 'counter-tests',
  applies: ({ hasReviewer }) => hasReviewer,
  async run(review, earlier) {
    if (!review.reviewer) return { status: 'not-checked', reason: 'There is no reviewer.' };
    const { note, isFinished, ...files } = await review.reviewer.tests(leadsIn(earlier));
    const finding = await runTests(review, files, "reviewer's test");
    if (isBlocking(finding)) return finding;
    if (!isFinished) return { ...finding, status: 'not-checked', reason: `The reviewer did not finish. ${note}` };
    const words = note && `In its own words, which are a model's: "${note}"`;
    const reason = ['The reviewer did not break it.', finding.reason, words].filter(Boolean).join(' ');
    return { ...finding, status: 'passed', reason };
  },
  async ahead(review, earlier) {
    await review.reviewer?.begin(leadsIn(earlier));
    return NOTHING;
  },
  judge: (record) => allHold(record, record.result.tests ?? []),
};

const leadsIn = (earlier: GateResult[]): Leads => ({
  doubts: earlier.flatMap(({ doubts }) => doubts.map(({ text }) => text)),
  differences: earlier.flatMap(({ differences = [] }) => differences),
});

function allHold({ result, receipts, proof, readReceipt }: GateRecord, tests: WrittenTest[]): boolean {
  return tests.every((test) => {
    // Release 0.1.0 cited no runs by test, and let a patch pass with one failure that it showed as a doubt.
    const runs =
      test.patchReceipts?.map(readReceipt) ??
      receipts.filter((run) => run.tree === proof.greenTree && run.rewritten.includes(test.file));
    const isExcused = result.doubts.length > 0 && (test.overruled === true || !test.patchReceipts);
    const passes = runs.length > 0 && runs.every((run) => run.command === test.command && isGreen(run, test));
    return behavesOnBase(test, test.receipts.map(readReceipt)) && (passes || isExcused);
  });
}
