import type { RawTest, RunnerResult } from '../reports/report.ts';
import type { Runner } from '../runner.ts';
import { importing, runEachScript, SCRIPT_TESTS, writing } from '../shared/scripts.ts';
import { readTap } from './parse.ts';
import type { TapResult } from './parse.ts';

/** Anything that prints TAP. New tests are written for tape. */
export const tap: Runner = {
  name: 'tap',
  programs: ['tape', 'tap'],
  packages: ['tape', 'tap'],
  tests: {
    ...SCRIPT_TESTS,
    imports: importing('tape'),
    focus: runEachScript,
    ...writing(
      () => ({ imports: ['test', 'tape'], parameter: 't', pass: 't.pass()', ending: ['t.end()'] }),
      ['t.equal(run.status, 0, run.status === 0 ? undefined : output)'],
    ),
  },
  results: {
    read: ({ output }, recorded) =>
      readTap(output, { skipsNodeTest: recorded.some(({ runner }) => runner === 'node:test') }).filter(
        (printed) => !repeats(printed, recorded),
      ),
    isInformal: true,
  },
  settings: { files: ['.taprc*'], field: 'tap' },
  signs: { variables: /TAP_/, entry: /tape?\b/ },
};

/** Whether this TAP is only the console output of a runner that a probe recorded. */
function repeats(tap: TapResult, recorded: RunnerResult[]): boolean {
  if (tap.dialect === 'node:test') return false;
  if (tap.tests.length === 0) return recorded.some(({ complete }) => !complete);
  // Tape's own form can only come from a file that `node --test` ran.
  const sources = recorded.filter(({ runner }) => tap.dialect !== 'tape' || runner === 'tap');
  const known = new Set(sources.flatMap(({ tests }) => tests.map(({ titles }) => letters(titles))));
  const seen = ({ titles }: RawTest) => {
    const parts = titles.join(' > ').split(' > ');
    // Some reporters put the file first.
    return known.has(letters(parts)) || known.has(letters(parts.slice(1)));
  };
  return tap.tests.filter(seen).length > tap.tests.length / 2;
}

/** Reporters join and escape titles in their own ways. */
const letters = (titles: string[]): string => titles.join('').replaceAll(/[^\p{L}\p{N}]/gu, '');
