// Tests that the commands never ran cannot have been lost, and a patch may break them all the same.
import path from 'node:path';
import { quote } from 'shell-quote';
import { baselineOf, runBaseline } from '../../checks/baseline.ts';
import { declaresTests, isTestFile } from '../../checks/files/names.ts';
import type { AnySubject } from '../../checks/subject.ts';
import { checksOfRepro } from '../../checks/trace.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { anySign, runnersNamed } from '../../runners/index.ts';
import { listed } from '../../text/display.ts';
import { isWithin } from '../../util/paths.ts';
import { callsScripts, parseManifest, testScriptOf, withScripts } from '../../workspace/package-scripts.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';

const BAILS = new RegExp(String.raw`--bail\b(?![= ](0|false)\b)|--fail-?fast|${anySign('bail')}`);
/** Runs one step after another, and none after one that fails. */
const HAS_STEPS =
  /&&|\bpnpm\b.* (-r|--recursive|--filter)\b|\byarn workspaces\b|\b(turbo|nx|lerna|make|run-s|npm-run-all)\b|\.sh\b/;
const RUNS_IN_STEPS = new RegExp(anySign('steps'));
const NEEDS_BROWSER = /(^|[/.])(e2e|cy|cypress|playwright)[/.]/;

/** A command that fails with the patch too may have stopped at that failure, before the tests that the patch breaks. */
export async function stoppedEarly(review: Review, { command }: Baseline, onPatch: Receipt): Promise<Finding> {
  if (onPatch.exitCode === 0) return NOTHING;
  const { workspace, tree } = review.subject;
  const text = await withScripts(workspace.store, tree, workspace.project.folder, command);
  const [entering = '', start = '.'] = /^cd ([\w./-]+) && /.exec(command) ?? [];
  // The scripts of another folder are not read, and may have steps.
  const hasSteps =
    HAS_STEPS.test(text.slice(entering.length)) ||
    RUNS_IN_STEPS.test(text) ||
    (entering !== '' && callsScripts(command));
  const { complete, runners = [] } = onPatch.report ?? {};
  const bails = BAILS.test(text) || (!complete && runnersNamed(runners).some(({ signs }) => signs?.stopsAtCrash));
  if (!bails && !hasSteps) return NOTHING;
  const unrun = await unrunFiles(review.subject, onPatch, start);
  const missed = unrun.length > 0 ? `, without running ${listed(unrun)}` : '';
  if (!bails && !missed) return { ...NOTHING, notChecked: [`Any step of \`${command}\` after the one that fails.`] };
  return {
    status: 'inconclusive',
    reason: `\`${command}\` stops at a failure that the base has too${missed}. Fix or skip that test, or give a command that goes on after a failure.`,
    witness: witnessOf(onPatch),
  };
}

/** The test files under `start` of which the run reported nothing. None when its runner names no files. */
async function unrunFiles(subject: AnySubject, { report }: Receipt, start: string): Promise<string[]> {
  const { workspace, tree, checks } = subject;
  const reported = new Set(report?.tests.flatMap(({ file }) => file ?? []));
  if (reported.size === 0) return [];
  const [tracked, ofRepro] = await Promise.all([workspace.store.entries(tree), checksOfRepro(subject)]);
  // Compiled tests are reported under their built names.
  const built = new Set([...reported].filter((file) => !tracked.has(file)).map((file) => path.parse(file).name));
  const unreported = checks.all.filter(
    (file) =>
      isWithin(path.resolve(workspace.project.dir, start), path.join(workspace.project.root, file)) &&
      isTestFile(file) &&
      !NEEDS_BROWSER.test(file) &&
      !reported.has(file) &&
      !built.has(path.parse(file).name) &&
      !ofRepro.includes(file),
  );
  const texts = await workspace.store.texts(tree, unreported);
  return [...texts].filter(([, text]) => declaresTests(text)).map(([file]) => file);
}

/** The base's own test scripts of the packages outside the project's folder that the patch changes, unless their tests have run. */
export async function suitesOfOtherPackages({
  subject,
  code,
  baseTree,
  readReceipt,
}: Pick<Review, 'subject' | 'code' | 'baseTree' | 'readReceipt'>): Promise<Baseline[]> {
  const { workspace, baselines } = subject;
  const { store, project } = workspace;
  const tracked = await store.entries(baseTree);
  const packageOf = (file: string): string => {
    const folder = path.dirname(file);
    return folder === '.' || tracked.has(`${folder}/package.json`) ? folder : packageOf(folder);
  };
  const tests = baselines.flatMap(({ receipt }) => readReceipt(receipt).report?.tests ?? []);
  const tested = new Set(tests.flatMap(({ file }) => (file && tracked.has(file) ? packageOf(file) : [])));
  const outside = code.filter(({ file }) => path.relative(project.folder, file).startsWith('../'));
  const folders = [...new Set(outside.map(({ file }) => packageOf(file)))].filter((folder) => !tested.has(folder));
  const suites = folders.map(async (folder) => {
    if (!testScriptOf(parseManifest(await store.text(baseTree, path.join(folder, 'package.json'))))) return [];
    const command = `cd ${quote([path.relative(project.folder, folder)])} && npm test`;
    if (baselines.some((baseline) => baseline.command === command)) return [];
    const { receipt } = await runBaseline(workspace, { role: 'suite', command, tree: baseTree, number: 1 });
    return [baselineOf('suite', receipt)];
  });
  return (await Promise.all(suites)).flat();
}
