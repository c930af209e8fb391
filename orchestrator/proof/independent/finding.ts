// What independent tests say of a patch. One that fails stops it.
import path from 'node:path';
import { isGreen } from '../../checks/outcome.ts';
import { stopsPatch, testName } from '../../contracts/independent-tests.ts';
import type { WrittenTest } from '../../contracts/independent-tests.ts';
import { runnersFor } from '../../runners/index.ts';
import { plural } from '../../text/display.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';
import { isNamed } from './test-file.ts';
import type { TestFile, TestFiles } from './test-file.ts';
import { tryFile } from './try-file.ts';

/** `noun` is what one of the tests is called. The status is `not-checked` when none of them counts. */
export async function runTests(review: Review, { files, notes }: TestFiles, noun: string): Promise<Finding> {
  const { subject, readReceipt, acceptedTree: base } = review;
  const tried = await Promise.all(
    files.map(async (file) =>
      tryFile({ ...subject, readReceipt }, file, { base, patch: await patchFor(review, file) }),
    ),
  );
  // Several of the operator's files may be run by one command.
  const distinct = new Map(
    tried.flatMap(({ tests }) => tests).map((test) => [`${test.patchReceipts?.[0]} ${test.tests[0]}`, test]),
  );
  const tests = [...distinct.values()].map((test) => marked(review, test));
  const shared = {
    tests,
    receipts: tried.flatMap(({ receipts }) => receipts),
    notChecked: [...notes, ...tried.flatMap(({ dropped }) => dropped.map((why) => `A ${noun} does not count: ${why}`))],
  };

  const redRuns = ({ patchReceipts = [], ...test }: WrittenTest) =>
    patchReceipts.map(readReceipt).filter((run) => !isGreen(run, test));
  const isSteady = (test: WrittenTest) => redRuns(test).length === test.patchReceipts?.length;
  const rejects = (test: WrittenTest) => (test.author === 'operator' || test.demand !== undefined) && isSteady(test);
  const witnessFor = (test: WrittenTest) => redRuns(test).map((run) => witnessOf(run))[0] ?? null;
  const failing = tests.filter(stopsPatch).sort((a, b) => Number(rejects(b)) - Number(rejects(a)));
  const [first] = failing;
  if (first) {
    const reason = `The patch fails ${failing.length} of ${plural(tests.length, noun)}. ${describe(first, isSteady(first))}`;
    const status = rejects(first) ? 'refused' : 'inconclusive';
    return { ...shared, status, reason, witness: witnessFor(first), tests: [...new Set([...failing, ...tests])] };
  }

  const [unsettled] = tried.flatMap((result) => result.unsettled ?? []);
  if (unsettled) return { ...shared, status: 'inconclusive', reason: `The ${noun} ${unsettled}` };
  if (tests.length === 0) return { ...shared, status: 'not-checked', reason: '' };
  const held = tests.filter(({ failure }) => !failure);
  const ofBug = held.filter(({ kind }) => kind === 'sibling').length;
  const doubts = tests
    .filter(({ overruled }) => overruled)
    .map((test) => ({
      text: `The operator overruled a ${noun}. ${describe(test, isSteady(test))}`,
      witness: witnessFor(test),
    }));
  const reason = `The patch passes ${plural(held.length, noun)}, of which the base fails ${ofBug}.`;
  return { ...shared, status: 'passed', reason, doubts };
}

/** The patch's own tests are left out where they could keep these from compiling, by having taken one of their names. */
function patchFor({ subject, greenTree, codeTree, checkChanges }: Review, { overlay }: TestFile): Promise<string> {
  const sharesNames = (file: string) => runnersFor(file).some(({ tests }) => tests?.sharesNames);
  const folders = [...overlay.keys()].filter(sharesNames).map((file) => path.dirname(file));
  const beside = checkChanges
    .map(({ file }) => file)
    .filter((file) => sharesNames(file) && folders.includes(path.dirname(file)));
  return subject.workspace.store.withFilesOf(greenTree, codeTree, beside);
}

function marked({ overruled, shown }: Review, test: WrittenTest): WrittenTest {
  const name = testName(test);
  const isOverruled = test.failure && test.author !== 'operator' && overruled.some((title) => isNamed(name, title));
  return { ...test, ...(isOverruled && { overruled: true }), ...(shown.includes(name) && { shown: true }) };
}

function describe(test: WrittenTest, isSteady: boolean): string {
  const { kind, failure, author, demand, concern } = test;
  const backing = demand
    ? `${demand.source === 'report' ? 'The report' : demand.source} demands it: "${demand.quote}".`
    : 'A model wrote it, and quoted nothing that demands it, so either the test or the patch is wrong.';
  return [
    `"${testName(test)}" ${kind === 'sibling' ? 'fails on the base, and with the patch too' : 'passes on the base, and fails with the patch'}`,
    `${isSteady ? '' : ', though not in every run'}: ${failure?.text.replace(/\.$/, '')}.`,
    author === 'operator' ? '' : ` ${backing}`,
    concern ? ` In the model's words: "${concern}"` : '',
  ].join('');
}
