import { Parser } from 'tap-parser';
import type { FinalResults, Result } from 'tap-parser';
import type { RawTest, RunnerResult } from '../reports/report.ts';
import { tapDocuments } from './documents.ts';

export interface TapResult extends RunnerResult {
  dialect: 'tape' | 'node:test' | 'other';
}

interface Point {
  result: Result;
  /** The point's own line and its diagnostics. */
  text: string;
  subtest: Stream | undefined;
}
interface Stream {
  entries: (Point | string)[];
  complete: boolean;
}

/** The tests of every TAP document in a command's output. Parsing takes long, so those of node:test can be left out. */
export function readTap(output: string, { skipsNodeTest = false } = {}): TapResult[] {
  const documents = tapDocuments(output).filter((lines) => !(skipsNodeTest && isOfNodeTest(lines)));
  return documents.map((lines) => {
    const parser = new Parser();
    const stream = collect(parser);
    for (const line of lines) parser.write(`${line}\n`);
    parser.end();
    const dialect = dialectOf(lines, stream);
    const tests = dialect === 'tape' ? tapeTests(stream) : pointsOf(stream).flatMap((point) => testsOf(point, []));
    return { runner: 'tap', dialect, complete: stream.complete && !parser.syntheticPlan, tests };
  });
}

function collect(parser: Parser): Stream {
  const stream: Stream = { entries: [], complete: false };
  let subtest: Stream | undefined;
  let text = '';
  parser.on('line', (line: string) => {
    if (/^(not )?ok\b/.test(line)) text = line;
    else if (line.startsWith(' ')) text += line;
  });
  parser.on('child', (child: Parser) => (subtest = collect(child)));
  parser.on('comment', (comment: string) => stream.entries.push(comment.slice(1).trim()));
  parser.on('assert', (result: Result) => {
    stream.entries.push({ result, text, subtest });
    subtest = undefined;
  });
  parser.on('complete', ({ bailout, plan, count }: FinalResults) => {
    const subtestsEnded = !subtest && pointsOf(stream).every((point) => point.subtest?.complete ?? true);
    stream.complete = !bailout && plan.end === count && subtestsEnded;
  });
  return stream;
}

const isOfNodeTest = (lines: string[]): boolean => lines.some((line) => line.startsWith('  duration_ms: '));

function dialectOf(lines: string[], stream: Stream): TapResult['dialect'] {
  if (isOfNodeTest(lines)) return 'node:test';
  const opensWithName = lines[0] === 'TAP version 13' && typeof stream.entries[0] === 'string';
  return opensWithName && !lines.some((line) => /^(not )?ok \d+ - .* # time=|^# Subtest/.test(line)) ? 'tape' : 'other';
}

/** Tape names a test in a comment. Its assertions' names vary with their values. */
function tapeTests({ entries }: Stream): RawTest[] {
  const groups: { name: string; points: Point[] }[] = [];
  for (const entry of entries) {
    if (typeof entry === 'string') groups.push({ name: entry, points: [] });
    else groups.at(-1)?.points.push(entry);
  }
  return groups
    .filter(({ name, points }) => points.length > 0 || name.startsWith('SKIP '))
    .map(({ name, points }) => testOf([name.replace(/^(SKIP|TODO) /, '')], points));
}

/** A subtest is one test, made of its assertions. One that holds only other tests is a suite. */
function testsOf(point: Point, parents: string[]): RawTest[] {
  const titles = [...parents, point.result.name || '(unnamed)'];
  const inner = point.subtest ? pointsOf(point.subtest) : [];
  if (inner.length === 0 || isSkipped(point)) return [testOf(titles, [point])];
  const children = inner.filter(isTest).flatMap((child) => testsOf(child, titles));
  const own = inner.filter((child) => !isTest(child));
  if (isFailed(point) && !inner.some(isFailed)) own.push(point);
  return own.length > 0 ? [...children, testOf(titles, own)] : children;
}

function testOf(titles: string[], points: Point[]): RawTest {
  const failed = points.filter(isFailed);
  if (failed.length > 0)
    return { file: null, titles, status: 'failed', error: failed.map(({ text }) => text).join('') };
  return { file: null, titles, status: points.every(isSkipped) ? 'skipped' : 'passed', error: null };
}

const pointsOf = ({ entries }: Stream): Point[] => entries.filter((entry) => typeof entry !== 'string');
const isSkipped = ({ result }: Point): boolean => Boolean(result.skip || result.todo);
const isFailed = (point: Point): boolean => !point.result.ok && !isSkipped(point);
/** Runners time their tests, and not their assertions. */
const isTest = (point: Point): boolean => Boolean(point.subtest) || point.result.time !== null || isSkipped(point);
