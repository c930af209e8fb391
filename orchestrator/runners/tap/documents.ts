import { stripVTControlCharacters } from 'node:util';

const MOST_LINE_CHARACTERS = 1000;

/** One quick look spares splitting a flood of other output into lines. */
const MAY_BEGIN = /TAP version \d|1\.\.\d|ok(\S{0,12}| ) ?1/;
const VERSION = /^TAP version \d+$/;
const PLAN = /^1\.\.\d+( *#|$)/;
const FIRST_POINT = /^(not )?ok 1( |$)/;
const POINT = /^(not )?ok( \d| -|$)/;
const OTHER_TAP = /^([ #{}]|(not )?ok |Bail out!|$)/;

/** Cuts a command's output into the lines of each TAP document, since a chain of commands prints several. */
export function tapDocuments(output: string): string[][] {
  if (!MAY_BEGIN.test(output)) return [];
  const documents: string[][] = [];
  let hasPlan = false;
  let hasPoint = false;
  // The parser stalls at any line break but a line feed.
  for (const printed of output.split(/\r\n|[\n\r\u2028\u2029]/)) {
    const line = stripVTControlCharacters(shorten(printed));
    const isPlan = PLAN.test(line);
    const isFirst = documents.length === 0;
    if (VERSION.test(line) || (isPlan && (isFirst || hasPlan)) || (FIRST_POINT.test(line) && (isFirst || hasPoint))) {
      documents.push([]);
      hasPlan = hasPoint = false;
    }
    const isPoint = POINT.test(line);
    hasPlan ||= isPlan;
    hasPoint ||= isPoint;
    if (isPlan || isPoint || VERSION.test(line) || OTHER_TAP.test(line)) documents.at(-1)?.push(line);
  }
  return documents;
}

/** Bounds the parser's time on a line. The end is kept, because a directive such as `# SKIP` is there. */
function shorten(line: string): string {
  const half = MOST_LINE_CHARACTERS / 2;
  return line.length > MOST_LINE_CHARACTERS ? line.slice(0, half) + line.slice(-half) : line;
}
