import { quote } from 'shell-quote';
import type { Bundle } from '../bundle/bundle.ts';
import { inside, witnessFile } from '../bundle/files.ts';
import { HiddenMask } from '../bundle/hidden-mask.ts';
import { judgedPatch } from '../bundle/judged-patch.ts';
import { objectionsOf, witnessedIn } from '../bundle/witnesses.ts';
import type { Summary } from '../contracts/artifacts.ts';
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
import { checkedBy, JUDGED_AS } from '../contracts/kind-words.ts';
import { pluginLine, PLUGINS_TITLE } from '../contracts/plugin-words.ts';
import type { Witness } from '../contracts/proof.ts';
import { shortOfProven } from '../contracts/verdict-words.ts';
import { listed, plural, visible } from '../text/display.ts';
import { criteriaSection } from './criteria.ts';
import { differenceLines, foldedLines } from './differences.ts';
import { bullet, diffLines, indent, MOST_DIFF_LINES, section } from './layout.ts';
import { coloursFor, oneLine } from './terminal.ts';

const MOST_RANGES = 20;
/** The gates that say why a patch holds. The others only found nothing against it. */
const LEADING_GATES = new Set(['red', 'green', 'no-test-lost', 'stabilisation', 'held-back', 'counter-tests']);
const { bold, dim, green, red, yellow } = coloursFor(process.stdout);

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
