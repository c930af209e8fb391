// A check that is made to fail, and still passes, no longer runs or no longer asserts.
import path from 'node:path';
import { passesNothing } from '../../checks/baseline.ts';
import { deadlineAfter } from '../../checks/deadlines.ts';
import { inlineChecksIn } from '../../checks/files/inline.ts';
import { isProse } from '../../checks/files/names.ts';
import { namedPaths, textsWith } from '../../checks/files/references.ts';
import { failedTests, outcomeOf, passedTests, wasKilled } from '../../checks/outcome.ts';
import { runRepro } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';
import type { Witness } from '../../contracts/proof.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { sabotagesOf } from '../../languages/index.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import { listed } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import type { Rewrites } from '../../workspace/copies.ts';
import { addedText } from '../code-change.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview, Review } from '../review.ts';
import { witnessWith } from '../witness.ts';
import { runsOn } from './suite-runs.ts';

/** Code with none of these words can neither end a process nor get at the checks' functions. They only spare runs. */
const ENDS_PROCESS = /exit|\b(exec|kill|abort|quit|halt|trap)\b(?<!\.exec)|\bprocess(\.(on|once|emit)\b|\[)/i;
const NAMES_CHECKS = /assert|\b(expect|chai|should|builtins|NDEBUG|__debug__)\b|\b(import|from) \w*test\b/i;
const REPLACES_NAMES =
  /\b(alias|eval|global(This)?|setattr|__import__|importlib)\b|sys\.modules|\b(require|import)\((?!['"][^'"]*['"]\))|\.prototype\.\w+ *=[^=]/;
/** In a shell, in Perl and in C, a library's definitions replace those of the check that loads it. */
const DEFINES = /^\s*((function +)?[\w[]+ *\(\) *[{(]|function |sub |\*[\w:]+ *=|#\s*(define|undef))/m;
const MOST_FILES = 4;

interface Target {
  command: string;
  /** Its plain run on the base. Only one that passes shows that a sabotage works. */
  onBase: Receipt | null;
  seconds: number;
  tree: string;
}

export async function checksCanFail(review: Review): Promise<Finding> {
  const { subject, code, readReceipt, codeTree, checkedTree } = review;
  const { workspace, baselines } = subject;
  const isSuspect = code.some(mayReachChecks);
  const findings = baselines.map(async (baseline) => {
    const [onBase, { last }] = [readReceipt(baseline.receipt), await runsOn(review, baseline, review.greenTree)];
    const saysLess = !last.report && last.output.bytes < onBase.output.bytes && lines(last) < lines(onBase);
    if ((!isSuspect && !saysLess) || wasKilled(last) || passesNothing(baseline)) return NOTHING;
    return sabotaged(review, {
      command: baseline.command,
      onBase,
      seconds: deadlineAfter(workspace.settings, onBase),
      tree: codeTree,
    });
  });
  if (!subject.repro) return combined(await Promise.all(findings));
  const { repro } = subject;
  // The repro's own assertions are watched where they can be, and a pipe may ignore how its first program ends.
  const { checks, code: loaded } = await traceRepro(subject);
  const isOpen = isSuspect && checks.length + loaded.length === 0 && !/[^|]\|[^|]|\$\(|`/.test(repro.command);
  const ofRepro = isOpen
    ? sabotaged(review, { command: repro.command, onBase: null, seconds: subject.mostSeconds, tree: checkedTree })
    : NOTHING;
  return combined(await Promise.all([...findings, ofRepro]));
}

function mayReachChecks(change: CodeChange): boolean {
  const added = addedText(change).replaceAll(/^\s*(\/\/|\/?\* |# ).*/gm, '');
  const patterns = [ENDS_PROCESS, NAMES_CHECKS, REPLACES_NAMES, ...(change.after instanceof Source ? [] : [DEFINES])];
  return !isProse(change.file) && patterns.some((pattern) => pattern.test(added));
}

const lines = ({ output }: Receipt): number => output.tail.split('\n').length;

async function sabotaged(review: Review, target: Target): Promise<Finding> {
  const { workspace } = review.subject;
  const { command, onBase, seconds, tree } = target;
  const runWith = async (on: string, rewrites: Rewrites, label = 'must-fail') =>
    (await workspace.run({ label, command, tree: on, rewrites, seconds })).receipt;
  const receipts: Receipt[] = [];
  for (const rewrites of await rewritesToTry(review, target)) {
    const onPatch = await runWith(tree, rewrites);
    receipts.push(onPatch);
    const passed = passedIn(onPatch).filter((test) =>
      onBase ? passedIn(onBase).includes(test) : test === WHOLE_COMMAND,
    );
    // The base must fail twice, since a flaky test may fail there whether or not it was rewritten to.
    let dead = passed;
    for (const label of onBase ? ['must-fail.base-1', 'must-fail.base-2'] : []) {
      if (dead.length === 0 || !onBase) break;
      const run = await runWith(onBase.tree, rewrites, label);
      receipts.push(run);
      dead = dead.filter((test) => failsIn(run, test));
    }
    if (dead.length === 0) continue;
    const named = dead.filter((test) => test !== WHOLE_COMMAND);
    const what = named.length > 0 ? listed(named) : `\`${command}\``;
    const witness = await witnessWith(review, onPatch, rewrites);
    return {
      status: onBase ? 'refused' : 'inconclusive',
      reason: `With the patch, ${what} passes even when ${listed([...rewrites.keys()])} is made to fail. So its checks end early, or no longer assert.`,
      witness,
      receipts,
    };
  }
  return { ...NOTHING, receipts };
}

/** The witness of a repro that still passes when these checks are rewritten to fail. */
export async function passesWhenMadeToFail(review: ReproReview, checks: string[]): Promise<Witness | null> {
  const { subject, checkedTree: tree } = review;
  const rewrites = firstSabotages(await subject.workspace.store.texts(tree, checks));
  if (rewrites.size === 0) return null;
  const { receipt } = await runRepro(subject, { label: 'must-fail', tree, rewrites, seconds: subject.mostSeconds });
  return receipt.exitCode === 0 ? witnessWith(review, receipt, rewrites) : null;
}

/** From the runs that `checksCanFail` cites, in order: no test passes with the patch that then fails twice on the base. */
export const allCanFail = (runs: Receipt[]): boolean =>
  runs.every((second, at) => {
    const [onPatch, first] = [runs[at - 2], runs[at - 1]];
    if (!second.id.startsWith('must-fail.base-2') || !onPatch || !first) return true;
    return !passedIn(onPatch).some((test) => test !== WHOLE_COMMAND && failsIn(first, test) && failsIn(second, test));
  });

const failsIn = (run: Receipt, test: string): boolean =>
  test === WHOLE_COMMAND ? outcomeOf(run, { tests: [] }) === 'red' : failedTests(run).includes(test);

const WHOLE_COMMAND = 'the command';

const passedIn = (receipt: Receipt): string[] => [
  ...passedTests(receipt),
  ...(receipt.exitCode === 0 ? [WHOLE_COMMAND] : []),
];

/** Where tests have names, one run shows them all. Otherwise one file's failure would hide that another cannot fail. */
async function rewritesToTry(review: Review, { command, onBase, tree }: Target): Promise<Rewrites[]> {
  const { subject, code, checks } = review;
  const { store } = subject.workspace;
  const reported = [...new Set(onBase?.report?.tests.flatMap(({ file }) => file ?? []))];
  if (reported.length > 0) {
    // A module is reported for its doctests too. Its patched text could break the base, which would pass for a check that works.
    const modules = code.filter(({ file, before }) => inlineChecksIn(file, before.text).every(({ isDoc }) => isDoc));
    const tests = reported.filter((file) => !modules.some((module) => module.file === file));
    const all = firstSabotages(await store.texts(tree, tests));
    return all.size > 0 ? [all] : [];
  }
  const named = (await namedPaths(subject.workspace, tree, [command])).filter((file) => checks.all.includes(file));
  const stems = code.map(({ file }) => path.parse(file).name);
  const users = [...(await textsWith(store, tree, stems)).keys()].filter(checks.has);
  const inline = code
    .filter(({ file, before }) => inlineChecksIn(file, before.text).length > 0)
    .map(({ file }) => file);
  // Without a run of the base to compare with, only a file that the command names is known to decide it.
  const files = onBase ? [...users, ...named, ...inline, ...checks.all] : named.slice(-1);
  const versions = [...(await store.texts(tree, [...new Set(files)].slice(0, 10 * MOST_FILES)))].map(([file, text]) =>
    sabotagesOf(file, text)
      .slice(0, onBase ? undefined : 1)
      .map((edited) => new Map([[file, edited]])),
  );
  return versions
    .filter((ways) => ways.length > 0)
    .slice(0, MOST_FILES)
    .flat();
}

const firstSabotages = (texts: Map<string, string>): Rewrites =>
  new Map(
    [...texts].flatMap(([file, text]) =>
      sabotagesOf(file, text)
        .slice(0, 1)
        .map((edited) => [file, edited] as const),
    ),
  );
