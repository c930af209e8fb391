import { quote } from 'shell-quote';
import type { Bundle } from '../bundle/bundle.ts';
import { inside, witnessFile } from '../bundle/files.ts';
import { objectionsOf } from '../bundle/witnesses.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { REACH_MEANING } from '../contracts/proof.ts';
import type { Doubt, Witness } from '../contracts/proof.ts';
import { plural, visible } from '../text/display.ts';
import { resultJson, tokenText } from './result.ts';
import { coloursFor, oneLine, print, printJson } from './terminal.ts';

const MOST_DIFF_LINES = 120;
const MOST_PLACES = 5;
const { bold, cyan, dim, green, red, yellow } = coloursFor(process.stdout);

export function printResult(bundle: Bundle, summary: Summary, json = false): void {
  if (json) printJson(resultJson(bundle, summary));
  else print(summaryLines(bundle, summary));
}

/** The cause, the patch, the verdict with its limits, and what to do next. */
export function summaryLines(bundle: Bundle, summary: Summary): string[] {
  const { cause, culprit, patch, candidate, regressionTest } = summary;
  const candidateTitle = bundle.request.submission ? 'Patch, not proven' : 'Candidate, not proven';
  return [
    ...section('Cause', [
      ...(cause ? [oneLine(cause)] : []),
      ...(culprit ? [oneLine(`Since ${culprit.id.slice(0, 10)}: ${culprit.subject}`)] : []),
    ]),
    ...(patch ? section('Patch', diffLines(bundle.readFile(patch).toString())) : placeLines(bundle, summary)),
    ...(candidate ? section(candidateTitle, diffLines(bundle.readFile(candidate).toString())) : []),
    ...section('Regression test', regressionTest ? [oneLine(regressionTest.text)] : []),
    ...verdictLines(bundle, summary),
    ...section('Left out', uncommittedLines(bundle)),
    ...section('Codex workers cut short', cutShortLines(summary)),
    ...stopLines(summary),
    '',
    ...engineLines(bundle, summary),
    ...(patch
      ? [
          `${bold('Apply')}   replayx apply ${bundle.request.runId}`,
          `${bold('Deliver')} replayx deliver ${bundle.request.runId}`,
        ]
      : []),
    ...(candidate ? [`${bold('Diff')}    ${visible(inside(bundle.dir, candidate))}`] : []),
    `${bold('Bundle')}  ${visible(bundle.dir)}`,
  ];
}

/** The result with its reach, its reasons, its doubts and what was not checked. */
export function verdictLines(bundle: Bundle, summary: Summary): string[] {
  const { outcome, reach, knownFailure, reasons, doubts, notChecked } = summary;
  const paint = outcome === 'proven' ? green : outcome === 'rejected' || outcome === 'failed' ? red : yellow;
  const witnesses = new Map(objectionsOf(bundle, summary).map(({ text, witness }) => [text, witness]));
  const borrowed = `The repro is that of the known failure "${knownFailure}". The report only resembles it.`;
  return [
    '',
    bold(paint(outcome.replace('_', ' ').toUpperCase())) + (reach ? `  reach: ${reach} (${REACH_MEANING[reach]})` : ''),
    ...indent(knownFailure ? [yellow(oneLine(borrowed))] : []),
    ...indent(reasons.flatMap((reason) => [bullet(reason), ...witnessLines(bundle, witnesses.get(reason))])),
    ...section(
      'Doubts',
      reach && doubts.length === 0 ? ['None.'] : doubts.flatMap((doubt) => doubtLines(bundle, doubt)),
    ),
    ...section('Not checked', notChecked.map(bullet)),
  ];
}

/** Where to look, when there is no patch to show for it. */
function placeLines(bundle: Bundle, { outcome, suspects }: Summary): string[] {
  if (bundle.request.submission) return [];
  if (outcome !== 'needs_repro' && outcome !== 'not_reproduced') {
    const places = suspects.slice(0, MOST_PLACES).map(({ file, line }) => cyan(oneLine(`${file}:${line}`)));
    return section('Suspects', places);
  }
  const leads = (bundle.dataOf('repro')?.packet.leads ?? []).slice(0, MOST_PLACES);
  return section(
    'Leads',
    leads.flatMap(({ file, line, quote, reasons }) => [
      `${cyan(oneLine(`${file}:${line}`))}  ${oneLine(quote)}`,
      ...indent([dim(oneLine(reasons.join('; ')))]),
    ]),
  );
}

function stopLines({ stop, reasons }: Summary): string[] {
  if (!stop) return [];
  const cause = reasons.includes(stop.cause) ? [] : [oneLine(stop.cause)];
  return [...section('Stopped', cause), ...section('Next', [oneLine(stop.next)])];
}

function engineLines(bundle: Bundle, { codex }: Summary): string[] {
  const without = bundle.dataOf('intake')?.withoutCodex;
  const models = new Set(codex?.workers.flatMap(({ model }) => model ?? []));
  const text = codex
    ? ['codex', ...models, plural(codex.workers.length, 'worker'), tokenText(codex.tokens)].join(', ')
    : without && `embedded. ${without}`;
  return text ? [`${bold('Engine')}  ${oneLine(text)}`] : [];
}

/** One line a cause, since a provider's fault stops many workers alike. */
function cutShortLines({ codex }: Summary): string[] {
  const byCause = new Map<string, string[]>();
  for (const { worker, stop } of codex?.workers ?? []) {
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

const doubtLines = (bundle: Bundle, { gate, text, witness }: Doubt): string[] => [
  yellow(bullet(`${gate}: ${text}`)),
  ...witnessLines(bundle, witness),
];

/** The diff is shown to be read, and applied from its file. The command keeps every blank, so that it can be pasted. */
function witnessLines(bundle: Bundle, witness: Witness | null | undefined): string[] {
  if (!witness) return [];
  const { command, diff, receipt } = witness;
  const file = witnessFile(receipt);
  const isStored = bundle.dataOf('postmortem')?.digests[file] !== undefined;
  return indent([
    ...(diff ? ['With this change to the patched tree:', ...indent(diffLines(diff))] : []),
    ...(isStored ? [`Make it in the tree's root: ${visible(quote(['git', 'apply', inside(bundle.dir, file)]))}`] : []),
    `Witness: ${visible(command)}  ${dim(`(receipt ${receipt})`)}`,
  ]);
}

function diffLines(diff: string): string[] {
  const lines = diff
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .filter((line) => !line.startsWith('index '));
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
const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
const bullet = (text: string): string => `- ${oneLine(text)}`;
