import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';

const record = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.object({ type: z.literal(type), ...shape });

/** How a Node process was started. `entry` and `cwd` are from the repository root. */
export const Launch = z.object({
  entry: z.string(),
  cwd: z.string(),
  execArgv: z.array(z.string()),
  args: z.array(z.string()),
  env: z.record(z.string(), z.string()),
});
export type Launch = z.infer<typeof Launch>;

export const ProbeRecord = z.discriminatedUnion('type', [
  record('launch', Launch.shape),
  /** The file is absolute when it came from the operator's checkout and not from the copy. */
  record('loaded', { file: z.string() }),
  /** `reader` is the innermost of the project's files on the stack. */
  record('read', { file: z.string(), reader: z.string() }),
  record('hit', { id: z.int() }),
  record('test', { failed: z.boolean(), title: z.int().optional() }),
  /** An assertion ended a segment of its test. */
  record('segment', { passed: z.boolean() }),
  /** The outermost of the project's modules began or ceased to load. */
  record('loading', { isOn: z.boolean() }),
  /** An assertion began, was given a value, and returned. */
  record('reached', { site: z.int() }),
  record('saw', { site: z.int(), value: z.string() }),
  record('held', { site: z.int() }),
  /** A call left the project's code, with these arguments. */
  record('act', { site: z.int(), values: z.string() }),
  record('assertion', { file: z.string(), line: z.int(), state: z.enum(['reached', 'failed']) }),
  record('exit', { file: z.string() }),
  record('builtin', { name: z.string() }),
  record('uncaught', { message: z.string() }),
  /** What a test ran in one file: line, function, branch outcome and the name that it defines. `test` is empty outside any test. */
  record('lines', {
    test: z.string(),
    file: z.string(),
    places: z.array(z.tuple([z.int(), z.string(), z.string().nullable(), z.string().optional()])),
    /** Counts the test's assertions before it. */
    segment: z.int().optional(),
    /** It ran while a module loaded, or for an assertion that passed. */
    part: z.enum(['load', 'passed']).optional(),
  }),
  /** A Python file's statements by their first and last line, and the first line of one that has run. */
  record('statements', { file: z.string(), spans: z.array(z.tuple([z.int(), z.int()])) }),
  record('ran', { file: z.string(), line: z.int() }),
  record('ended', { test: z.string(), status: z.enum(['passed', 'failed', 'skipped']) }),
  record('no-coverage', { remedy: z.string() }),
  record('trial', { index: z.int() }),
  record('result', {
    status: z.enum(['pass', 'fail', 'hang']),
    message: z.string(),
    /** How many different delays it waited for. */
    waits: z.int(),
    /** The turns of its guarded loops. */
    loops: z.int(),
    /** It took much of its deadline in real time. */
    isSlow: z.boolean(),
  }),
]);
export type ProbeRecord = z.infer<typeof ProbeRecord>;

const MOST_BYTES = 256 * 2 ** 20;

/** Reads what the probes wrote. A killed process leaves a torn last line, and a command can write anything here. */
export function readRecords(folder: string, root: string): ProbeRecord[][] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(folder, entry.name))
    .filter((file) => fs.statSync(file).size <= MOST_BYTES)
    .sort()
    .map((file) =>
      fs
        .readFileSync(file, 'utf8')
        .split('\n')
        .slice(0, -1)
        .flatMap((line) => parseRecord(line, root)),
    );
}

export const recordsOf = <T extends ProbeRecord['type']>(
  type: T,
  records: ProbeRecord[],
): Extract<ProbeRecord, { type: T }>[] =>
  records.filter((entry): entry is Extract<ProbeRecord, { type: T }> => entry.type === type);

export function readersByFile(records: ProbeRecord[], root: string): Record<string, string[]> {
  const readers = new Map<string, Set<string>>();
  for (const { file, reader } of recordsOf('read', records))
    readers.set(file, (readers.get(file) ?? new Set<string>()).add(path.relative(root, reader)));
  return Object.fromEntries([...readers].map(([file, all]) => [file, [...all].sort()]));
}

function parseRecord(line: string, root: string): ProbeRecord[] {
  // Hits are by far the most common record, and are written as bare numbers.
  if (/^\d+$/.test(line)) return [{ type: 'hit', id: Number(line) }];
  try {
    const parsed = ProbeRecord.parse(JSON.parse(line));
    return [
      'file' in parsed && parsed.file.startsWith(`${root}/`)
        ? { ...parsed, file: parsed.file.slice(root.length + 1) }
        : parsed,
    ];
  } catch {
    return [];
  }
}
