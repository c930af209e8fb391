import type { Subject } from '../../checks/subject.ts';
import { measureCoverage } from '../../diagnosis/spectrum/coverage.ts';
import { descendantsOf, isFunction } from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import { listed } from '../../text/display.ts';
import type { CodeChange, Hunk } from '../../text/hunks.ts';
import type { Text } from '../../text/text.ts';
import type { Answer } from './answer.ts';

/** Measured on the base, where the tests that pass are those that do not show the bug. */
export async function testsRunIt(subject: Subject, code: CodeChange[]): Promise<Answer> {
  const coverage = await measureCoverage(subject);
  if (typeof coverage === 'string')
    return { gap: 'which tests execute it is known only for JavaScript and TypeScript whose coverage was measured.' };
  const tested = [...coverage.passing.keys()].map(({ source, node }) => ({
    file: source.file,
    line: source.lineOf(node.start),
    isStatement: /(Statement|Declaration)$/.test(node.type),
    last: isSimple(node) ? source.lineOf(node.end) : 0,
  }));
  const hunks = code.flatMap(({ file, before, hunks: own }) => own.map((hunk) => ({ file, before, ...hunk })));
  // An insertion replaces no line, and is reached when the line after it or the statement before it is.
  const isReached = ({ file, from, to }: (typeof hunks)[number]) =>
    tested.some(
      (point) =>
        point.file === file &&
        point.line < Math.max(to, from + 1) &&
        (Math.max(point.line, point.last) >= from || (to === from && point.isStatement && point.last === from - 1)),
    );
  const unreached = hunks.filter((hunk) => !isReached(hunk));
  // A patch may also declare something beside the code that it changes.
  const untested =
    unreached.length < hunks.length ? unreached.filter((hunk) => isInFunction(hunk.before, hunk)) : unreached;
  return untested.length === 0
    ? { shown: 'Passing tests execute the changed code.' }
    : { gap: `no passing test executes ${listed(untested.map(({ file, from }) => `${file}:${from}`))}.` };
}

/** Having run, it has run as a whole. */
const isSimple = (node: Node): boolean => !descendantsOf(node).some((inner) => inner.type === 'BlockStatement');

const isInFunction = (text: Text, { from }: Hunk): boolean =>
  text instanceof Source &&
  text.nodes.some((node) => isFunction(node) && node.start < text.startOf(from) && text.startOf(from) < node.end);
