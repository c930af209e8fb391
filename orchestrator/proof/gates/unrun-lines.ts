import { isAside, isProgramText } from '../../checks/files/names.ts';
import { isGreen } from '../../checks/outcome.ts';
import type { LineRange } from '../../contracts/proof.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { isFoundBySearch } from '../../contracts/theory.ts';
import { languageOf, LANGUAGES, WATCHED } from '../../languages/index.ts';
import type { Statement } from '../../languages/language.ts';
import { listed, plural } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { withScripts } from '../../workspace/package-scripts.ts';
import { fromProject } from '../../workspace/project.ts';
import type { ProbeRecord } from '../../workspace/records.ts';
import { codeChanges } from '../code-change.ts';
import { isCodeLine } from '../edits.ts';
import type { Finding } from '../finding.ts';
import type { Gate } from '../gate.ts';
import type { Review } from '../review.ts';
import { failsNothingNew, importsAreKnown, relatedTests } from '../tests/related.ts';

const BUILDS = /\b(build|compile|tsc|babel|rollup|webpack)\b/;

/** Lists the changed lines that no test runs. A search's patch is asked that by another gate. */
export const unrunLines: Gate = {
  name: 'unrun-lines',
  applies: ({ origin }) => !isFoundBySearch(origin),
  run,
  judge: ({ receipts }) => receipts.every(({ exitCode }) => exitCode === 0),
};

async function run(review: Review): Promise<Finding> {
  const { subject, greenTree: tree } = review;
  const { workspace, repro, baselines } = subject;
  const isProduct = (file: string) =>
    isProgramText(file) &&
    !isAside(fromProject(workspace.project, file)) &&
    review.code.some((one) => one.file === file);
  const changed = (await codeChanges(workspace, review.baseTree, tree)).filter(
    (change) => isProduct(change.file) && writtenLines(change).length > 0,
  );
  const counters = LANGUAGES.flatMap(
    (language) =>
      language.countStatements?.(changed.flatMap(({ file, after }) => (languageOf(file) === language ? after : []))) ??
      [],
  );
  const rewrites = new Map(counters.flatMap((counter) => [...counter.rewrites]));
  const [records, receipts]: [ProbeRecord[], Receipt[]] = [[], []];
  const measure = async (command: string, holds: (run: Receipt) => boolean): Promise<boolean> => {
    const seconds = Math.max(subject.mostSeconds, 3 * subject.baselineSeconds);
    const { receipt, records: seen } = await workspace.run({
      label: 'lines',
      command,
      tree,
      rewrites,
      seconds,
      watch: {},
    });
    for (const record of seen.flat()) records.push(record);
    if (receipt.exitCode === 0) receipts.push(receipt);
    return holds(receipt);
  };
  const statementsOf = (file: string) =>
    counters.find((counter) => counter.rewrites.has(file))?.statementsIn(file, records) ?? null;
  const isLoaded = (file: string) => statementsOf(file)?.some(({ hasRun }) => hasRun);
  const open = () =>
    changed.filter((change) => rewrites.has(change.file) && unrunIn(change, statementsOf(change.file)).length > 0);

  // The repro is cheap and mostly runs all of a fix, which spares the other tests.
  const isCheap = repro && repro.source !== 'telemetry' && !baselines.some(({ command }) => command === repro.command);
  if (isCheap && open().length > 0) await measure(repro.command, (run) => isGreen(run, repro));
  const unknown = new Map<string, string>(
    changed.flatMap(({ file }) =>
      rewrites.has(file) ? [] : [[file, `that is measured only for ${WATCHED}`] as const],
    ),
  );
  const files = open().map(({ file }) => file);
  if (files.length > 0) {
    const { command, count, isWhole } = await relatedTests(review, files);
    const holds = !command || (await measure(command, (run) => failsNothingNew(review, run)));
    const areSeen = (await importsAreKnown(review)) && !(await buildsFirst(review));
    for (const { file } of open()) {
      if (!holds || (count > 0 && !command)) unknown.set(file, 'its tests could not be run alone');
      else if (!isWhole)
        unknown.set(file, `the nearest of ${plural(count, 'test file')} do not, and the others were not run for this`);
      else if (!isLoaded(file) && !areSeen) unknown.set(file, 'the tests may load a build of it');
    }
  }

  const found = open().flatMap((change) =>
    unknown.has(change.file) ? [] : unrunIn(change, statementsOf(change.file)),
  );
  const notChecked = [...new Set(unknown.values())].map((why) => {
    const some = [...unknown].flatMap(([file, reason]) => (reason === why ? file : []));
    return `Whether tests run the changed lines of ${listed(some)}: ${why}.`;
  });
  if (unknown.size > 0 && unknown.size === changed.length)
    return { status: 'not-checked', reason: notChecked.join(' '), receipts };
  const places = found.map(({ file, from, to }) => `${file}:${from}${to > from ? `-${to}` : ''}`);
  const reason =
    found.length > 0 ? `No test runs ${listed(places, 10)}.` : 'No changed line was found that the tests leave unrun.';
  return { status: 'passed', reason, unrunLines: found, notChecked, receipts };
}

async function buildsFirst({ subject: { workspace, baselines }, greenTree }: Review): Promise<boolean> {
  const { store, project, settings } = workspace;
  const scripts = await withScripts(
    store,
    greenTree,
    project.folder,
    baselines.map(({ command }) => command).join('\n'),
  );
  return Boolean(settings.setup) || BUILDS.test(scripts);
}

const writtenLines = ({ after, hunks }: CodeChange): number[] =>
  hunks
    .flatMap(({ newFrom, newTo }) => Array.from({ length: newTo - newFrom }, (_, index) => newFrom + index))
    .filter((line) => isCodeLine(after.line(line)));

/** A line has run when the innermost statement around it has. A file with no statement has nothing to run. */
function unrunIn(change: CodeChange, statements: Statement[] | null): LineRange[] {
  const { file, after } = change;
  const isUnrun = (line: number) =>
    statements ? statements.findLast(({ from, to }) => from <= line && line <= to)?.hasRun === false : true;
  const ranges: LineRange[] = [];
  for (const line of writtenLines(change).filter(isUnrun)) {
    const last = ranges.at(-1);
    const between = last && after.text.slice(after.startOf(last.to + 1), after.startOf(line)).split('\n');
    if (last && !between?.some(isCodeLine)) last.to = line;
    else ranges.push({ file, from: line, to: line });
  }
  return ranges;
}
