import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { TestResult } from '../../contracts/receipt.ts';
import { RUNNERS } from '../index.ts';
import { WHOLE_FILE } from './log.ts';
import type { RawTest, RunnerResult } from './report.ts';
import { readTap } from '../tap/parse.ts';

const File = z.string().nullable();

/** One line of a probe's log. `begin` and `end` come in pairs, for a runner or, with `file`, for one of its files. */
const ReportRecord = z.discriminatedUnion('type', [
  z.object({ type: z.literal('begin'), runner: z.enum(RUNNERS.map(({ name }) => name)), file: File }),
  z.object({ type: z.literal('end'), file: File }),
  TestResult.omit({ name: true }).extend({ type: z.literal('test'), titles: z.array(z.string()) }),
  /** What a file printed under `node --test`. */
  z.object({ type: z.literal('output'), file: z.string(), text: z.string() }),
]);
export type ReportRecord = z.infer<typeof ReportRecord>;

/** What the probes recorded in `folder`, in the order that the runners started. */
export function readRecords(folder: string): RunnerResult[] {
  const logs = fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith('.jsonl'))
    .map((entry) => path.join(folder, entry.name))
    .sort()
    .map((file) => fs.readFileSync(file, 'utf8').split('\n').filter(Boolean).map(parseRecord));
  const cutShort = logs.map(unfinished);
  const cutShortFiles = new Set(cutShort.flat());
  const failedFiles = new Set(logs.flatMap(testsOf).flatMap((test) => (isFile(test, 'failed') ? [test.file] : [])));

  return logs.flatMap((records, index) => {
    const runner = records.find((record) => record?.type === 'begin')?.runner;
    if (!runner) return [];
    const open = cutShort[index] ?? [];
    const tests = [
      ...testsOf(records).filter((test) => !(isFile(test, 'passed') && cutShortFiles.has(test.file))),
      ...open.filter((file) => file !== null && !failedFiles.has(file)).map(cutShortEntry),
    ];
    return [{ runner, complete: open.length === 0 && !records.includes(null), tests }, ...printedTap(records)];
  });
}

type Records = (ReportRecord | null)[];

/** Null for a line that was cut off or overwritten, which makes its report incomplete. */
export function parseRecord(line: string): ReportRecord | null {
  try {
    return ReportRecord.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

const testsOf = (records: Records): RawTest[] => records.filter((record) => record?.type === 'test');

const isFile = (test: RawTest, status: RawTest['status']): boolean =>
  test.titles[0] === WHOLE_FILE && test.status === status;

function unfinished(records: Records): (string | null)[] {
  const open = new Set<string | null>();
  for (const record of records) {
    if (record?.type === 'begin') open.add(record.file);
    if (record?.type === 'end') open.delete(record.file);
  }
  return [...open];
}

function cutShortEntry(file: string | null): RawTest {
  return { file, titles: [WHOLE_FILE], status: 'failed', error: 'The process ended before this file had finished.' };
}

/** `node --test` also runs files written for tape or node-tap, and sees only their exit codes. */
function printedTap(records: Records): RunnerResult[] {
  const printed = new Map<string, string>();
  for (const record of records) {
    if (record?.type === 'output') printed.set(record.file, (printed.get(record.file) ?? '') + record.text);
  }
  const plainFiles = new Set(testsOf(records).flatMap((test) => (test.titles[0] === WHOLE_FILE ? [test.file] : [])));
  return [...printed]
    .filter(([file]) => plainFiles.has(file))
    .flatMap(([file, text]) =>
      readTap(text).map((result) => ({ ...result, tests: result.tests.map((test) => ({ ...test, file })) })),
    );
}
