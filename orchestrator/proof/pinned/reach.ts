import { measureCoverage } from '../../evidence/coverage.ts';
import { descendantsOf } from '../../evidence/syntax/nodes.ts';
import type { Node } from '../../evidence/syntax/source.ts';
import { listed } from '../finding.ts';
import type { Step } from './step.ts';

/** Measured on the base, where the tests that pass are those that do not show the bug. */
export const testsReachIt: Step = async ({ subject, code }) => {
  const coverage = await measureCoverage(subject);
  if (typeof coverage === 'string') return { gap: coverage };
  const tested = [...coverage.passing.keys()].map(({ source, node }) => ({
    file: source.file,
    line: source.lineOf(node.start),
    last: isSimple(node) ? source.lineOf(node.end) : 0,
  }));
  const untested = code.flatMap(({ file, hunks }) =>
    // An insertion replaces no line, and is reached when the line after it is.
    hunks
      .filter(
        ({ from, to }) =>
          !tested.some(
            (probe) =>
              probe.file === file && probe.line < Math.max(to, from + 1) && Math.max(probe.line, probe.last) >= from,
          ),
      )
      .map(({ from }) => `${file}:${from}`),
  );
  // A patch may also declare something beside the code that it changes.
  const isReached = untested.length < code.flatMap(({ hunks }) => hunks).length;
  return isReached
    ? { shown: 'Passing tests execute the changed code.' }
    : { gap: `no passing test executes ${listed(untested)}.` };
};

/** Having run, it has run as a whole. */
const isSimple = (node: Node): boolean => !descendantsOf(node).some((inner) => inner.type === 'BlockStatement');
