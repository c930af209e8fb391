import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod';
import { type Case, readJson } from './cases.ts';
import { RUNNERS } from './runners.ts';
import { attempt, inScratch } from './shell.ts';
import type { Place } from './tool.ts';

const Range = z.object({ startOffset: z.number(), endOffset: z.number(), count: z.number() });
const V8Report = z.object({
  result: z.array(z.object({ url: z.string(), functions: z.array(z.object({ ranges: z.array(Range) })) })),
});
/** Made from V8's coverage, it has one statement for each line, numbered from 0. */
const IstanbulReport = z.record(z.string(), z.object({ s: z.record(z.string(), z.number()) }));

/** Says whether the code at a 0-based line, or at an offset in the file, ran. */
type Script = { source: string; ran: (index: number, offset: number) => boolean };

/** The lines of the project's own code that `command` runs. */
export function coveredLines(runner: Case['runner'], repo: string, command: string): Promise<Place[]> {
  const { coverageFlags } = RUNNERS[runner];
  return inScratch(async (reports) => {
    if (coverageFlags) await attempt(repo, `${command} ${coverageFlags(reports)}`);
    else await attempt(repo, command, { NODE_V8_COVERAGE: reports });
    const scripts = coverageFlags ? readIstanbul(reports) : readV8(reports);
    return scripts.flatMap(({ source, ran }) => {
      const file = path.relative(repo, source);
      if (/^(\.\.|test|node_modules)\//.test(file) || !fs.existsSync(source)) return [];
      return linesOfCode(source)
        .filter(({ index, offset }) => ran(index, offset))
        .map(({ index }) => ({ file, line: index + 1 }));
    });
  });
}

function readV8(reports: string): Script[] {
  return fs
    .readdirSync(reports)
    .flatMap((name) => readJson(path.join(reports, name), V8Report).result)
    .filter(({ url }) => url.startsWith('file:'))
    .map(({ url, functions }) => {
      // Inner ranges come after the ranges around them.
      const ranges = functions.flatMap((each) => each.ranges);
      const innermost = (at: number) => ranges.findLast((range) => range.startOffset <= at && at < range.endOffset);
      return { source: fileURLToPath(url), ran: (_, offset) => Boolean(innermost(offset)?.count) };
    });
}

function readIstanbul(reports: string): Script[] {
  const files = readJson(path.join(reports, 'coverage-final.json'), IstanbulReport);
  return Object.entries(files).map(([source, { s }]) => ({ source, ran: (index) => Boolean(s[index]) }));
}

/** Lines with a word outside a comment, and the offset of that word. */
function linesOfCode(source: string): { index: number; offset: number }[] {
  let end = 0;
  return fs
    .readFileSync(source, 'utf8')
    .split('\n')
    .flatMap((text, index) => {
      const [start, word] = [end, text.search(/\w/)];
      end += text.length + 1;
      return word < 0 || /^\s*(\/\/|\/\*|\*)/.test(text) ? [] : [{ index, offset: start + word }];
    });
}
