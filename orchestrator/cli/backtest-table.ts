import { ACCEPTED_CHECKS_NOTE, rankWords, totalsOf } from '../contracts/backtest-words.ts';
import type { Backtest, BacktestFix, BacktestResult } from '../contracts/backtest.ts';
import { listed, plural, shortened } from '../text/display.ts';
import { columns } from './columns.ts';
import { coloursFor, oneLine } from './terminal.ts';

const SUBJECT_WIDTH = 50;

export const commitWords = ({ commit, subject }: Pick<BacktestResult, 'commit' | 'subject'>): string =>
  `${commit.slice(0, 8)} ${shortened(oneLine(subject), SUBJECT_WIDTH)}`;

const culpritWords = ({ culprit }: BacktestFix): string =>
  culprit ? `${culprit.commit.slice(0, 8)}, ${culprit.shown ? 'shown' : 'not shown'}` : 'none';

export const resultWords = (result: BacktestResult): string =>
  'cause' in result
    ? `skipped. ${result.cause}`
    : `${result.verdict}; faulty line: ${rankWords(result.rank)}; culprit: ${culpritWords(result)}`;

export function backtestLines({ fixes, skipped }: Backtest): string[] {
  const { dim, bold } = coloursFor(process.stdout);
  const [head = '', ...rows] = columns([
    ['FIX', 'VERDICT', 'LINE', 'CULPRIT', 'TIME'],
    ...fixes.map((fix) => [
      commitWords(fix),
      fix.verdict,
      rankWords(fix.rank),
      culpritWords(fix),
      `${Math.round(fix.seconds)} s`,
    ]),
  ]);
  const totals = totalsOf(fixes).filter(({ of }) => of > 0);
  const blocked = skipped.filter(({ cannotRun }) => cannotRun);
  const paragraphs = [
    fixes.length > 0 ? [dim(head), ...rows] : [],
    fixes.flatMap(remarksOn).map(oneLine),
    columns(totals.map(({ what, count, of }) => [what, `${count} of ${of}`])).map(bold),
    blocked.length > 0
      ? [
          `${plural(blocked.length, 'commit')} could not run. The newest:`,
          ...blocked.slice(0, 3).map((result) => `  ${commitWords(result)}: ${oneLine(result.cause)}`),
        ]
      : [],
  ];
  return paragraphs.filter((lines) => lines.length > 0).flatMap((lines) => ['', ...lines]);
}

function remarksOn({ commit, reason, proof, acceptedChecks, culprit }: BacktestFix): string[] {
  const id = commit.slice(0, 8);
  return [
    ...(reason ? [`${id}: ${reason} See \`replayx show ${proof}\`.`] : []),
    ...(acceptedChecks.length > 0 ? [`${id}: ${ACCEPTED_CHECKS_NOTE}: ${listed(acceptedChecks)}.`] : []),
    ...(culprit?.shownBy ? [`${id}: Its culprit's proof shows ${shortened(culprit.shownBy, 200)}`] : []),
  ];
}
