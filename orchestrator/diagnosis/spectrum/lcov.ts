import { lcovParser } from '@friedemannsommer/lcov-parser/sync';
import { decodeLoosely } from '../../text/read-file.ts';
import { fileNamed } from '../../checks/failure/stack-trace.ts';
import type { Where } from '../../checks/failure/stack-trace.ts';

/** A line that a test ran, or one way that it left that line. `test` is empty when only the command is known. */
export interface Hit {
  test: string;
  file: string;
  line: number;
  functionName: string;
  outcome: string | null;
}

/** What an lcov file says was run in `files`. */
export function hitsInLcov(bytes: Uint8Array, files: readonly string[], where: Where): Hit[] {
  let test = '';
  return lcovParser({ from: `${decodeLoosely(bytes).replaceAll('\r\n', '\n')}\n` }).flatMap((section) => {
    // A name holds for every section up to the next name.
    test = section.name || test;
    const file = fileNamed(section.path, files, where);
    if (!file) return [];
    const functions = section.functions.details.toSorted((a, b) => a.line - b.line);
    const hitAt = (line: number, outcome: string | null): Hit => {
      const functionName = functions.findLast((start) => start.line <= line)?.name ?? '';
      return { test, file, line, functionName, outcome };
    };
    const ran = ({ hit, line }: { hit: number; line: number }) => hit > 0 && line > 0;
    return [
      ...section.lines.details.filter(ran).map(({ line }) => hitAt(line, null)),
      ...section.branches.details
        .filter(ran)
        .map(({ line, block, branch }) => hitAt(line, `branch ${block}.${branch}`)),
    ];
  });
}
