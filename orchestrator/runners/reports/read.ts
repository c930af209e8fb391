import fs from 'node:fs';
import path from 'node:path';
import type { TestReport } from '../../contracts/receipt.ts';
import { PYTEST_XML } from './environment.ts';
import { readJunit } from '../junit/parse.ts';
import { readRecords } from './records.ts';
import { buildReport } from './report.ts';
import type { RawTest, RunnerResult } from './report.ts';
import { readTap } from '../tap/parse.ts';
import type { TapResult } from '../tap/parse.ts';

/** The tests that a command ran, from what the probes recorded and any TAP it printed. Null when no runner was seen. */
export function readTestReport(options: {
  outFolder: string;
  output: string;
  root: string;
  folder: string;
}): TestReport | null {
  const recorded = readRecords(options.outFolder);
  const printed = readTap(options.output).filter((tap) => !repeats(tap, recorded));
  const xml = path.join(options.outFolder, PYTEST_XML);
  const written = fs.existsSync(xml) ? readJunit(xml) : [];
  const pytest = written.map((result) => ({ ...result, runner: 'pytest' as const }));
  return buildReport([...recorded, ...printed, ...pytest], options.root);
}

/** Whether this TAP is only the console output of a runner that a probe recorded. */
function repeats(tap: TapResult, recorded: RunnerResult[]): boolean {
  if (tap.dialect === 'node:test') return recorded.some(({ runner }) => runner === 'node:test');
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
