// Where the operator's hidden tests are the repro they run in the suite, so any gate may come to list them.
import { readHidden } from '../../bundle/hidden.ts';
import type { GateResult } from '../../contracts/proof.ts';
import { testId } from '../../runners/reports/index.ts';
import { dataOf } from '../run.ts';
import type { Run } from '../run.ts';

/** The result as the patch's author may read it: it names a hidden test only to say that it stops the patch. */
export function withoutHiddenNames(run: Run, result: GateResult): GateResult {
  if (!dataOf(run, 'intake').reproducesByHidden || result.tests) return result;
  const files = readHidden(run.bundle);
  const tests = dataOf(run, 'repro')
    .baselines.flatMap(({ receipt }) => run.bundle.readReceipt(receipt).report?.tests ?? [])
    .filter(({ file }) => file !== null && files.has(file))
    .sort((a, b) => b.name.length - a.name.length);
  const unnamed = (text: string) => tests.reduce((rest, test) => rest.replaceAll(testId(test), 'a hidden test'), text);
  const stops = result.status === 'refused' || result.status === 'inconclusive';
  return {
    ...result,
    reason: stops ? result.reason : unnamed(result.reason),
    doubts: result.doubts.map((doubt) => ({ ...doubt, text: unnamed(doubt.text) })),
    notChecked: result.notChecked.map(unnamed),
  };
}
