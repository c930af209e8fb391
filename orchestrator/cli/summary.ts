import { quote } from 'shell-quote';
import type { Bundle } from '../bundle/bundle.ts';
import { inside, witnessFile } from '../bundle/files.ts';
import { HiddenMask } from '../bundle/hidden-mask.ts';
import { candidatesOf, judgedPatch } from '../bundle/judged-patch.ts';
import { objectionsOf, witnessedIn } from '../bundle/witnesses.ts';
import { usageOf } from '../contracts/artifacts.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { causeLines } from '../contracts/cause-words.ts';
import { CHECKPOINTS_TITLE } from '../contracts/checkpoint-words.ts';
import { isAccepted } from '../contracts/common.ts';
import { CRITERIA_TITLE } from '../contracts/criteria-words.ts';
import {
  DIFFERENCES_GATE,
  differenceHeading,
  otherDoubts,
  placeOfLines,
  searchLine,
  tellsOfDifference,
  unexplainedIn,
  UNRUN_TITLE,
  withoutDifferences,
} from '../contracts/difference-words.ts';
import { RECENT_CHANGES_TITLE, TOP_FRAME_TITLE } from '../contracts/frame-words.ts';
import { checkedBy, JUDGED_AS } from '../contracts/kind-words.ts';
import { pluginLine, PLUGINS_TITLE } from '../contracts/plugin-words.ts';
import type { Witness } from '../contracts/proof.ts';
import { shortOfProven } from '../contracts/verdict-words.ts';
import { WITHOUT_AGENT } from '../contracts/worker.ts';
import { listed, plural, visible } from '../text/display.ts';
import { checkpointLines } from './checkpoints.ts';
import { criteriaSection } from './criteria.ts';
import { differenceLines, foldedLines } from './differences.ts';
import { commitLines, leadLines, topFrameLines } from './places.ts';
import { resultJson, tokenText } from './result.ts';
import { coloursFor, oneLine, print, printJson } from './terminal.ts';

const MOST_DIFF_LINES = 60;
const MOST_PLACES = 5;
const MOST_RANGES = 20;
const LOCKFILE = /(\.lockb?|[-.]lock\.(json|yaml)|shrinkwrap\.json|go\.sum)"?$/;
/** The gates that say why a patch holds. The others only found nothing against it. */
const LEADING_GATES = new Set(['red', 'green', 'no-test-lost', 'stabilisation', 'held-back', 'counter-tests']);
const { bold, cyan, dim, green, red, yellow } = coloursFor(process.stdout);

export function printResult(bundle: Bundle, summary: Summary, json = false): void {
  if (json) printJson(resultJson(bundle, summary));
  else print(summaryLines(bundle, summary));
}

/** The verdict and why, then what the run found, then what to do next. */
export function summaryLines(bundle: Bundle, summary: Summary): string[] {
  const { patch, candidate, regressionTest, stop } = summary;
  const { runId, submission } = bundle.request;
  const diff = patch ?? candidate;
  return [
    ...verdictLines(bundle, summary),
    ...section('Left out', uncommittedLines(bundle)),
    ...section('Workers cut short', cutShortLines(summary)),
    ...section('Cause', causeLines(summary).map(oneLine)),
    ...(patch ? [] : placeLines(bundle, summary)),
    // Whoever submitted a patch has read it.
    ...(diff && !submission ? section(patch ? 'Patch' : 'Candidate, not accepted', patchLines(bundle, diff)) : []),
    ...section(
      'Other patches, not accepted',
      (summary.refused ?? []).map((other) => bullet(`${other.patch}: ${other.reason}`)),
    ),
    ...section('Regression test', regressionTest ? [oneLine(regressionTest.text)] : []),
    ...section(CHECKPOINTS_TITLE, checkpointLines(summary)),
    ...section('Next', [
      ...(stop ? [oneLine(stop.next)] : []),
      ...(patch && bundle.request.incident.source !== 'backtest'
        ? [
            `replayx apply ${runId}    ${dim('# puts the patch on a new branch')}`,
            `replayx deliver ${runId}  ${dim('# prepares a pull request')}`,
          ]
        : []),
    ]),
    '',
    ...engineLines(bundle, summary),
    ...(diff ? [`${bold('Diff')}    ${visible(inside(bundle.dir, diff))}`] : []),
    `${bold('Bundle')}  ${visible(bundle.dir)}`,
  ];
}

/** The result with what checked it, its reasons, its doubts and what was not checked. */
export function verdictLines(bundle: Bundle, summary: Summary, run = bundle.request.runId): string[] {
  const { outcome, reach, kind, knownFailure, notChecked, unrunLines = [] } = summary;
  const isSuccess = isAccepted(outcome) && summary.requirementMet !== false;
  const paint = isSuccess ? green : outcome === 'rejected' || outcome === 'failed' ? red : yellow;
  const borrowed = `The repro is that of the known failure "${knownFailure}". The report only resembles it.`;
  return [
    '',
    bold(paint(outcome.replace('_', ' ').toUpperCase())) + (reach ? `  ${checkedBy(summary)}` : ''),
    ...indent(kind ? [dim(JUDGED_AS[kind])] : []),
    ...indent(knownFailure ? [yellow(oneLine(borrowed))] : []),
    ...indent(isAccepted(outcome) ? acceptedLines(bundle) : objectionLines(bundle, summary)),
    ...section(CRITERIA_TITLE, criteriaSection(summary)),
    ...differenceSection(bundle, summary, run),
    ...section('Not proven', shortOfProven(summary).map(oneLine)),
    ...section(
      'Doubts',
      otherDoubts(summary).flatMap(({ text, witness }) => [yellow(bullet(text)), ...witnessLines(bundle, witness)]),
    ),
    ...section(UNRUN_TITLE, unrunLines.length > 0 ? [oneLine(listed(unrunLines.map(placeOfLines), MOST_RANGES))] : []),
    ...section('Not checked', notChecked.map(bullet)),
    ...section(PLUGINS_TITLE, summary.plugins?.map(pluginLine).map(bullet) ?? []),
  ];
}

function differenceSection(bundle: Bundle, summary: Summary, run: string): string[] {
  const [searched, { title, lead }] = [searchLine(summary), differenceHeading(summary)];
  if (unexplainedIn(summary).length === 0)
    return section('What else changes', [...(searched ? [oneLine(searched)] : []), ...foldedLines(summary)]);
  const { witness } = witnessedIn(bundle, summary).find(({ text }) => tellsOfDifference(text, summary)) ?? {};
  return section(title, [
    lead,
    ...differenceLines(quote([run]), summary),
    ...(witness ? [commandLine(witness)] : []),
    ...foldedLines(summary),
  ]);
}

function acceptedLines(bundle: Bundle): string[] {
  const passed = judgedPatch(bundle)?.proof.gates.filter(({ status }) => status === 'passed') ?? [];
  const leading = passed.filter(({ gate }) => LEADING_GATES.has(gate));
  const others =
    passed.filter(({ gate }) => gate !== DIFFERENCES_GATE && gate !== 'unrun-lines').length - leading.length;
  return [
    ...leading.map(({ reason }) => bullet(reason)),
    ...(others > 0 ? [dim(`${plural(others, 'other gate')} found nothing against it. postmortem.md lists each.`)] : []),
  ];
}

function objectionLines(bundle: Bundle, summary: Summary): string[] {
  const witnesses = new Map(objectionsOf(bundle, summary).map(({ text, witness }) => [text, witness]));
  const reasons = new Set([...summary.reasons, ...(summary.stop ? [summary.stop.cause] : [])]);
  // Of a file of independent tests, only the one that failed is worth reading.
  const excerpt = summary.failedTests?.[0]?.failure?.excerpt;
  return [...reasons].flatMap((reason) =>
    tellsOfDifference(reason, summary)
      ? [bullet(withoutDifferences(reason, summary))]
      : [bullet(reason), ...witnessLines(bundle, witnesses.get(reason), excerpt)],
  );
}

/** Where to look, when there is no patch to show for it. */
function placeLines(bundle: Bundle, summary: Summary): string[] {
  if (bundle.request.submission) return [];
  const { outcome, suspects, topFrame, culprit } = summary;
  const frame = section(TOP_FRAME_TITLE, topFrame ? topFrameLines(topFrame) : []);
  const commits = section(RECENT_CHANGES_TITLE, culprit ? [] : commitLines(summary));
  if (outcome !== 'needs_repro' && outcome !== 'not_reproduced') {
    const places = suspects.slice(0, MOST_PLACES).map(({ file, line }) => cyan(oneLine(`${file}:${line}`)));
    return [...section('Suspects', places), ...(topFrame ? [...frame, ...commits] : [])];
  }
  const leads = (bundle.dataOf('repro')?.packet.leads ?? [])
    .slice(0, MOST_PLACES)
    .filter(({ file, line }) => file !== topFrame?.file || line !== topFrame.line);
  return topFrame
    ? [...frame, ...commits, ...section('Other leads', leadLines(leads))]
    : [...section('Leads', leadLines(leads)), ...commits];
}

function engineLines(bundle: Bundle, summary: Summary): string[] {
  const usage = usageOf(summary);
  const { engine, [WITHOUT_AGENT]: without } = bundle.dataOf('intake') ?? {};
  const models = new Set(usage?.workers.flatMap(({ model }) => model ?? []));
  const text = usage
    ? [engine, ...models, plural(usage.workers.length, 'worker'), tokenText(usage.tokens)].join(', ')
    : without && `embedded. ${without}`;
  return text ? [`${bold('Engine')}  ${oneLine(text)}`] : [];
}

/** One line a cause, since a provider's fault stops many workers alike. */
function cutShortLines(summary: Summary): string[] {
  const byCause = new Map<string, string[]>();
  for (const { worker, stop } of usageOf(summary)?.workers ?? []) {
    const cause = stop && `${stop.cause} ${stop.next}`;
    if (cause) byCause.set(cause, [...(byCause.get(cause) ?? []), worker]);
  }
  return [...byCause].map(([cause, workers]) => yellow(bullet(`${workers.join(', ')}: ${cause}`)));
}

function uncommittedLines(bundle: Bundle): string[] {
  const files = bundle.dataOf('intake')?.uncommitted ?? [];
  if (files.length === 0 || bundle.request.submission) return [];
  const names = files.slice(0, MOST_PLACES).join(', ') + (files.length > MOST_PLACES ? ' and more' : '');
  return [oneLine(`The run used HEAD, without your uncommitted changes to ${names}.`)];
}

/** The diff is shown to be read, and applied from its file. The command keeps every blank, so that it can be pasted. */
function witnessLines(bundle: Bundle, witness: Witness | null | undefined, test?: string | null): string[] {
  if (!witness) return [];
  const { diff, receipt } = witness;
  const file = witnessFile(receipt);
  const isStored = bundle.dataOf('postmortem')?.digests[file] !== undefined;
  // This may be the log of a job, which the patch's author reads.
  const isShown = diff && !test && !new HiddenMask(bundle.dir, 'operator').hidesReceipt(receipt);
  return indent([
    ...(test ? ['The test:', ...indent(test.split('\n').slice(0, MOST_DIFF_LINES).map(visible))] : []),
    ...(isShown ? ['With this change to the patched tree:', ...indent(diffLines(diff))] : []),
    ...(isStored
      ? [
          `${isShown ? 'Make it' : test ? 'Add it' : 'Add the hidden tests'} in the tree's root: ${visible(quote(['git', 'apply', inside(bundle.dir, file)]))}`,
        ]
      : []),
    commandLine(witness),
  ]);
}

const commandLine = ({ command, receipt }: Witness): string =>
  `Witness: ${visible(command)}  ${dim(`(receipt ${receipt})`)}`;

/** The fix alone. Lockfiles and the regression test's files are only named. */
function patchLines(bundle: Bundle, patch: string): string[] {
  const candidate = candidatesOf(bundle).find((each) => each.patch === patch);
  const testFiles = candidate?.regressionTest?.files ?? [];
  const parts = bundle
    .readFile(patch)
    .toString()
    .split(/^(?=diff --git )/m);
  const fileOf = (part: string): string => /^diff --git .* "?b\/(.*)/.exec(part)?.[1] ?? '';
  const isShown = (part: string): boolean => !LOCKFILE.test(fileOf(part)) && !testFiles.includes(fileOf(part));
  const others = parts.filter((part) => !isShown(part)).map(fileOf);
  return [
    ...diffLines(parts.filter(isShown).join('')),
    ...(others.length > 0 ? [dim(oneLine(`Not shown: ${others.join(', ')}`))] : []),
  ];
}

function diffLines(diff: string): string[] {
  const lines = diff.split(/\r?\n/).filter((line) => line && !line.startsWith('index '));
  const hidden = lines.length - MOST_DIFF_LINES;
  return [...lines.slice(0, MOST_DIFF_LINES).map(paintDiffLine), ...(hidden > 0 ? [`… and ${hidden} more lines`] : [])];
}

function paintDiffLine(line: string): string {
  const text = visible(line);
  if (/^(diff |--- |\+\+\+ )/.test(line)) return dim(text);
  if (line.startsWith('@@')) return cyan(text);
  if (line.startsWith('+')) return green(text);
  return line.startsWith('-') ? red(text) : text;
}

const section = (title: string, lines: string[]): string[] =>
  lines.length > 0 ? ['', bold(title), ...indent(lines)] : [];
const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);
const bullet = (text: string): string => `- ${oneLine(text)}`;
