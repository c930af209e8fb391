import * as z from 'zod';
import { languageOf } from '../../languages/index.ts';
import { Field } from './payload.ts';

const MOST_FRAMES = 50;
const LONGEST_LINE = 600;

const Frame = z.object({
  abs_path: Field,
  filename: Field,
  function: Field,
  module: Field,
  lineno: z.number().nullish(),
  colno: z.number().nullish(),
  in_app: z.boolean().nullish(),
});
type Frame = z.infer<typeof Frame>;

export const Stacktrace = z.object({ frames: z.array(Frame.nullable()).nullish() }).nullish();

/** The frames as their runtime would print them, so that a run maps them to its files like any pasted trace. */
export function stackLines(stacktrace: z.infer<typeof Stacktrace>): string[] {
  const placed = (stacktrace?.frames ?? []).flatMap((frame) => (frame?.lineno && pathOf(frame) ? frame : []));
  const own = placed.filter((frame) => frame.in_app !== false);
  // Sentry lists the frame that threw last, as only Python does.
  const frames = (own.length > 0 ? own : placed).slice(-MOST_FRAMES);
  const printTrace = frames.map((frame) => languageOf(pathOf(frame))?.errors?.printTrace).find(Boolean);
  const lines =
    printTrace?.(frames.map((frame) => ({ file: pathOf(frame), line: frame.lineno ?? 0, function: frame.function }))) ??
    frames.toReversed().map(atLine);
  return lines.filter((line) => line.length <= LONGEST_LINE);
}

function atLine(frame: Frame): string {
  const { module, filename, lineno, colno } = frame;
  const name = frame.function.replace(/^\??$/, '<anonymous>');
  if (module && /\.(java|kt|scala|groovy)$/.test(filename)) return `    at ${module}.${name}(${filename}:${lineno})`;
  return `    at ${name} (${pathOf(frame)}:${lineno}:${colno ?? 1})`;
}

/** Without a URL's origin and query, or the name of the account whose home it lies in. */
function pathOf({ abs_path, filename }: Frame): string {
  const [path = ''] = (abs_path || filename).split('?');
  return path.replace(/^[\w+.-]+:\/\/[^/]*/, '').replace(/^(?:\/home|\/Users|[A-Z]:\\Users)[/\\][^/\\]+(?=[/\\])/, '~');
}
