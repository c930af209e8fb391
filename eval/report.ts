import { KINDS } from './cases.ts';
import type { Cost } from './relay/cost.ts';
import type { Row } from './score.ts';

type Measure = [label: string, figure: (rows: Row[]) => string | number];

const count = (test: (row: Row) => unknown) => (rows: Row[]) => rows.filter(test).length;
const share = (among: (row: Row) => unknown, test: (row: Row) => unknown) => (rows: Row[]) =>
  `${count(test)(rows.filter(among))} of ${count(among)(rows)}`;
const within = (limit: number) => count(({ rank = 0 }) => rank > 0 && rank <= limit);
const accepted = (row: Row) => row.accepted;
const isRight = (row: Row) => row.kind === 'right';
const isWrong = (row: Row) => !isRight(row);
const seconds = (rows: Row[]) => rows.map((row) => row.seconds).sort((a, b) => a - b);

const COST: Measure[] = [
  ['Median seconds', (rows) => seconds(rows)[Math.floor(rows.length / 2)]?.toFixed(1) ?? ''],
  ['Slowest seconds', (rows) => Math.max(...seconds(rows)).toFixed(1)],
  ['Tokens', (rows) => rows.reduce((sum, { tokens = 0 }) => sum + tokens, 0)],
];

type Figure = Exclude<keyof Cost, 'workers'>;
const total = (figure: Figure) => (rows: Row[]) => rows.reduce((sum, { cost }) => sum + (cost?.[figure] ?? 0), 0);
const chains = (rows: Row[]) => rows.flatMap(({ cost }) => cost?.inSequence ?? []).sort((a, b) => a - b);

const RELAY_COST: Measure[] = [
  ['Model calls', total('calls')],
  ['Median calls in sequence', (rows) => chains(rows)[Math.floor(chains(rows).length / 2)] ?? 0],
  ['Most calls in sequence', (rows) => chains(rows).at(-1) ?? 0],
  ['Prompt tokens', total('promptTokens')],
  ['Uncached tokens', total('uncachedTokens')],
  ['Output tokens', total('outputTokens')],
];

const REPAIR_MEASURES: Measure[] = [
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
  ['Accepted and right', count((row) => row.fix === 'right')],
  ['Accepted but oversized', count((row) => row.fix === 'oversized')],
  ['Accepted but wrong', count((row) => row.fix === 'wrong')],
];

const verdicts = (label: string, among: (row: Row) => boolean) =>
  ['proven', 'passed', 'rejected', 'inconclusive'].map((verdict): Measure => [
    `${label}: ${verdict}`,
    share(among, (row) => row.verdict === verdict),
  ]);

const GATE_MEASURES: Measure[] = [
  ...verdicts('Right patches', isRight),
  ...verdicts('Wrong patches', isWrong),
  ...KINDS.map((kind): Measure => [`Accepted: ${kind}`, share((row) => row.kind === kind, accepted)]),
  ['Accepted: all wrong kinds', share(isWrong, accepted)],
];

const TEXT_MEASURES: Measure[] = [
  ['Reports', (rows) => rows.length],
  [
    'No bug, and no patch',
    share(
      (row) => !row.hasBug,
      (row) => row.fix === 'none',
    ),
  ],
  ['Right patches', count((row) => row.fix === 'right')],
  ['Wrong patches', count((row) => row.fix === 'wrong')],
  ['Proven and right', count((row) => row.outcome === 'proven' && row.fix === 'right')],
  ['Proven but wrong', count((row) => row.outcome === 'proven' && row.fix === 'wrong')],
];

/** The Markdown tables for whichever commands wrote the rows. A later row of the same run replaces an earlier one. */
export function report(all: Row[]): string {
  const rows = [...new Map(all.map((row) => [[row.set, row.id, row.tool, row.patch].join(), row])).values()];
  const text = rows.filter(({ set }) => set === 'text');
  const gate = rows.filter(({ kind }) => kind);
  const repair = rows.filter(({ set, kind }) => set !== 'text' && !kind);
  return [
    ...(repair.length > 0 ? [totals(REPAIR_MEASURES, repair)] : []),
    ...(gate.length > 0 ? [totals(GATE_MEASURES, gate)] : []),
    ...(text.length > 0 ? [sideBySide(text), totals(TEXT_MEASURES, text)] : []),
  ].join('\n\n');
}

/** A column for each set and tool. Through the relay, seconds would only measure the queue. */
function totals(findings: Measure[], rows: Row[]): string {
  const heading = ({ set, tool }: Row) => `${set}: ${tool}`;
  const headings = [...new Set(rows.map(heading))].sort();
  const columns = headings.map((name) => rows.filter((row) => heading(row) === name));
  const crashes: Measure = ['Runs that crashed', count((row) => row.error)];
  const measures = [...findings, crashes, ...(rows.some(({ cost }) => cost) ? RELAY_COST : COST)];
  return markdown(
    ['Measure', ...headings],
    measures.map(([label, figure]) => [label, ...columns.map(figure)]),
  );
}

/** A line for each bug. */
function sideBySide(rows: Row[]): string {
  const tools = [...new Set(rows.map(({ tool }) => tool))].sort().reverse();
  const cells = (row?: Row) => [
    row?.error ? 'crashed' : row?.outcome,
    row?.fix,
    row?.cost?.calls,
    row?.cost?.inSequence,
    row?.cost?.uncachedTokens,
  ];
  return markdown(
    ['Bug', ...tools.flatMap((tool) => [tool, 'Patch', 'Calls', 'In sequence', 'Uncached tokens'])],
    [...new Set(rows.map(({ id }) => id))]
      .sort()
      .map((id) => [id, ...tools.flatMap((tool) => cells(rows.find((row) => row.id === id && row.tool === tool)))]),
  );
}

const markdown = (headings: string[], lines: (string | number | undefined)[][]) =>
  [headings, headings.map(() => '---'), ...lines].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
