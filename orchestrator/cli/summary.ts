import type { Bundle } from '../bundle/bundle.ts';
import { inside } from '../bundle/files.ts';
import { candidatesOf } from '../bundle/judged-patch.ts';
import { usageOf } from '../contracts/artifacts.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { causeLines } from '../contracts/cause-words.ts';
import { CHECKPOINTS_TITLE } from '../contracts/checkpoint-words.ts';
import { RECENT_CHANGES_TITLE, TOP_FRAME_TITLE } from '../contracts/frame-words.ts';
import { WITHOUT_AGENT } from '../contracts/worker.ts';
import { plural, visible } from '../text/display.ts';
import { checkpointLines } from './checkpoints.ts';
import { bullet, diffLines, section } from './layout.ts';
import { commitLines, leadLines, topFrameLines } from './places.ts';
import { resultJson, tokenText } from './result.ts';
import { coloursFor, oneLine, print, printJson } from './terminal.ts';
import { verdictLines } from './verdict.ts';

const MOST_PLACES = 5;
const LOCKFILE = /(\.lockb?|[-.]lock\.(json|yaml)|shrinkwrap\.json|go\.sum)"?$/;
const { bold, cyan, dim, yellow } = coloursFor(process.stdout);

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
