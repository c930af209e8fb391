import { KINDS } from './cases.ts';
import type { Row } from './score.ts';

type Measure = [label: string, figure: (rows: Row[]) => string | number];

const count = (test: (row: Row) => unknown) => (rows: Row[]) => rows.filter(test).length;
const share = (among: (row: Row) => unknown, test: (row: Row) => unknown) => (rows: Row[]) =>
  `${count(test)(rows.filter(among))} of ${count(among)(rows)}`;
const within = (limit: number) => count(({ rank = 0 }) => rank > 0 && rank <= limit);
const proven = (row: Row) => row.verdict === 'proven';
const seconds = (rows: Row[]) => rows.map((row) => row.seconds).sort((a, b) => a - b);

const COST: Measure[] = [
  ['Runs that crashed', count((row) => row.error)],
  ['Median seconds', (rows) => seconds(rows)[Math.floor(rows.length / 2)]?.toFixed(1) ?? ''],
  ['Slowest seconds', (rows) => Math.max(...seconds(rows)).toFixed(1)],
  ['Tokens', (rows) => rows.reduce((sum, { tokens = 0 }) => sum + tokens, 0)],
];

export const REPAIR_MEASURES: Measure[] = [
  ['Bugs', (rows) => rows.length],
  ['Faulty file first', count((row) => row.fileFirst)],
  ['Faulty line first', within(1)],
  ['Faulty line in the top five', within(5)],
  ['Faulty line in the top ten', within(10)],
  [
    'Culprit commit',
    share(
      (row) => row.regression,
      (row) => row.culpritRight,
    ),
  ],
  ['Proven and right', count((row) => row.fix === 'right')],
  ['Proven but oversized', count((row) => row.fix === 'oversized')],
  ['Proven but wrong', count((row) => row.fix === 'wrong')],
  ...COST,
];

export const GATE_MEASURES: Measure[] = [
  ...KINDS.map((kind): Measure => [`Proven: ${kind}`, share((row) => row.kind === kind, proven)]),
  ['Proven: all wrong kinds', share((row) => row.kind !== 'right', proven)],
  ...COST,
];

/** A Markdown table with a column for each set and tool. */
export function table(measures: Measure[], rows: Row[]): string {
  const heading = ({ set, tool }: Row) => `${set}: ${tool}`;
  const headings = [...new Set(rows.map(heading))].sort();
  const columns = headings.map((name) => rows.filter((row) => heading(row) === name));
  const lines = [
    ['Measure', ...headings],
    ['---', ...headings.map(() => '---')],
    ...measures.map(([label, figure]) => [label, ...columns.map(figure)]),
  ];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
