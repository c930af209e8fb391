import * as z from 'zod';
import type { Entry, Reading } from '../entry.ts';
import { codeOf, cut, MEMORY_METRICS, originOf, servedOf, thrownOf } from './conventions.ts';
import { decodeMessage } from './protobuf.ts';

export const SIGNALS = ['traces', 'metrics', 'logs'] as const;
export type Signal = (typeof SIGNALS)[number];

/** An export that cannot be taken at all, with the HTTP status that OTLP gives it. */
export class BadExport extends Error {
  constructor(
    readonly status: 400 | 413 | 415,
    message: string,
  ) {
    super(message);
  }
}

export interface Decoded {
  entries: Entry[];
  /** Spans, data points or log records that are not valid. The rest of the export stands. */
  invalid: number;
}

/** A part costs far more memory than its two bytes, so a size limit alone would not do. */
const [MOST_PARTS, MOST_ITEMS] = [3_000_000, 100_000];
const [SERVER, CONSUMER, STATUS_ERROR, SEVERITY_ERROR] = [2, 5, 2, 17];
/** Points of one metric that lie this close are parts of one reading, such as the spaces of a heap. */
const SAME_READING_MILLISECONDS = 20;

// In protobuf's JSON a null stands for the default, and a 64-bit number may be a string.
const list = <T extends z.ZodType>(item: T) =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
const Wide = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d{1,20}$/)
    .transform(Number),
]);
const Time = Wide.nullish().transform((nanoseconds) => (nanoseconds ?? 0) / 1e6);
const Text = z
  .string()
  .nullish()
  .transform((text) => text ?? '');
// An attribute may hold NaN, which is no reason to lose its span.
const Scalar = z.union([z.string(), z.number()]).nullish().catch(null);
const Value = z
  .object({ stringValue: Scalar, intValue: Scalar, doubleValue: Scalar })
  .nullish()
  .transform((value) => String(value?.stringValue ?? value?.intValue ?? value?.doubleValue ?? ''));
const Attributes = list(z.object({ key: Text, value: Value })).transform(
  (all) => new Map(all.map(({ key, value }) => [key, value])),
);
const TraceId = z.union([z.instanceof(Uint8Array).transform((bytes) => Buffer.from(bytes).toString('hex')), Text]).pipe(
  z
    .string()
    .regex(/^([\da-f]{32})?$/i)
    .toLowerCase(),
);

const Span = z.object({
  traceId: TraceId.optional(),
  name: Text,
  kind: z.int().nullish(),
  startTimeUnixNano: Time,
  endTimeUnixNano: Time,
  attributes: Attributes,
  events: list(z.object({ name: Text, attributes: Attributes })),
  status: z.object({ code: z.int().nullish() }).nullish(),
});
const Numbers = z.object({ dataPoints: list(z.unknown()) }).nullish();
const Metric = z.object({ name: Text, gauge: Numbers, sum: Numbers });
const Point = z.object({ timeUnixNano: Time, asDouble: z.number().nullish(), asInt: Wide.nullish() });
const Log = z.object({
  timeUnixNano: Time,
  observedTimeUnixNano: Time,
  severityNumber: z.int().nullish(),
  body: Value,
  attributes: Attributes,
  traceId: TraceId.optional(),
});

/** A null stands for an item that is not valid. */
type Read = (item: unknown) => ((Reading & { at: number }) | null)[];
const LAYOUTS: Record<Signal, { fields: [string, string, string]; read: Read }> = {
  traces: { fields: ['resourceSpans', 'scopeSpans', 'spans'], read: readSpan },
  metrics: { fields: ['resourceMetrics', 'scopeMetrics', 'metrics'], read: readMetric },
  logs: { fields: ['resourceLogs', 'scopeLogs', 'logRecords'], read: readLog },
};
const Resource = z.object({ resource: z.object({ attributes: Attributes }).nullish() });
const Fields = z.record(z.string(), z.unknown());
const Items = list(z.unknown());

export function decodeProtobuf(signal: Signal, bytes: Buffer): Decoded {
  return readExport(
    signal,
    orBadExport('protobuf', () => decodeMessage(signal, bytes, counter(MOST_PARTS, 'parts'))),
  );
}

export function parseJson(text: string): unknown {
  const count = counter(MOST_PARTS, 'parts');
  for (const start of '{[') for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) count();
  return orBadExport('JSON', (): unknown => JSON.parse(text));
}

/** The entries of one export request, which is in the shape of OTLP's JSON. */
export function readExport(signal: Signal, message: unknown): Decoded {
  const {
    fields: [resources, scopes, items],
    read,
  } = LAYOUTS[signal];
  const count = counter(MOST_ITEMS, 'items');
  const under = (parent: unknown, field: string) => {
    const found = orBadExport(`OTLP: see ${field}`, () => Items.parse(Fields.parse(parent)[field]));
    found.forEach(count);
    return found;
  };
  const all = under(message, resources).flatMap((group) => {
    const { resource } = orBadExport('OTLP: see resource', () => Resource.parse(group));
    const origin = originOf(resource?.attributes ?? new Map());
    const readings = under(group, scopes)
      .flatMap((scope) => under(scope, items))
      .flatMap(read);
    return readings.map((reading) => (reading && reading.at > 0 ? { ...reading, origin } : null));
  });
  const entries = all.filter((entry) => entry !== null);
  return { entries, invalid: all.length - entries.length };
}

function readSpan(item: unknown): ReturnType<Read> {
  const span = Span.safeParse(item).data;
  if (!span || span.startTimeUnixNano <= 0 || span.endTimeUnixNano < span.startTimeUnixNano) return [null];
  const { traceId = '', name, kind, attributes, events, startTimeUnixNano: start, endTimeUnixNano: at } = span;
  const isError = span.status?.code === STATUS_ERROR;
  const served = kind === SERVER || kind === CONSUMER ? servedOf(name, attributes, isError, at - start) : null;
  const event = (served?.failed ?? isError) && events.findLast((each) => each.name === 'exception');
  return [
    { kind: 'span', at, traceId, served, code: codeOf(attributes), thrown: event ? thrownOf(event.attributes) : null },
  ];
}

function readMetric(item: unknown): ReturnType<Read> {
  const metric = Metric.safeParse(item).data;
  if (!metric) return [null];
  if (!MEMORY_METRICS.includes(metric.name)) return [];
  const given = (metric.gauge ?? metric.sum)?.dataPoints ?? [];
  given.forEach(counter(MOST_ITEMS, 'items'));
  const points = given
    .flatMap((point) => Point.safeParse(point).data ?? [])
    .sort((a, b) => a.timeUnixNano - b.timeUnixNano);
  const readings: { kind: 'memory'; metric: string; at: number; bytes: number }[] = [];
  for (const { timeUnixNano: at, asDouble, asInt } of points) {
    const [bytes, last] = [asDouble ?? asInt ?? 0, readings.at(-1)];
    if (last && at - last.at < SAME_READING_MILLISECONDS) last.bytes += bytes;
    else readings.push({ kind: 'memory', metric: metric.name, at, bytes });
  }
  return [...readings, ...Array.from({ length: given.length - points.length }, () => null)];
}

function readLog(item: unknown): ReturnType<Read> {
  const log = Log.safeParse(item).data;
  if (!log) return [null];
  if ((log.severityNumber ?? 0) < SEVERITY_ERROR) return [];
  const at = log.timeUnixNano || log.observedTimeUnixNano;
  return [{ kind: 'log', at, traceId: log.traceId ?? '', text: cut(log.body, 1000), thrown: thrownOf(log.attributes) }];
}

function counter(most: number, what: string): () => void {
  let count = 0;
  return () => {
    if (++count > most) throw new BadExport(413, `The export has over ${most} ${what}. Send smaller batches.`);
  };
}

/** A parser's own message may quote the body, and so a secret. */
function orBadExport<T>(format: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    throw error instanceof BadExport ? error : new BadExport(400, `The export is not valid ${format}.`);
  }
}
