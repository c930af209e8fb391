// The tests that most likely run the changed lines, by what they import and name. A wrong guess only costs time.
import path from 'node:path';
import { importersOf } from '../../checks/files/references.ts';
import type { TestResult } from '../../contracts/receipt.ts';
import { declaredTests } from '../../runners/declared-tests.ts';
import { runnersFor } from '../../runners/index.ts';
import { includesAny } from '../../text/includes-any.ts';
import type { Review } from '../review.ts';

const [MOST_STEPS, MOST_LINES] = [3, 200];
/** Shares of the suite: for tests that name what changed, and with those that only load it. */
const [MOST_NAMING, MOST_LOADING] = [1 / 4, 1 / 8];
const DEFINES =
  /\b(?:function\*?|def|fn|class|func(?: \(.*?\))?) +(\w+)|^(?:export )?(?:const |let |var |exports\.)?(\w+) *(?::.*)?=|^\s*(?:static |async )*(?!if|for|while|switch|catch)(\w+)\(.*\{$/;

/** A small part of the `passed` tests: whole files, and single tests of files that are too long. */
export async function nearestTests(
  { subject, code, baseTree }: Pick<Review, 'subject' | 'code' | 'baseTree'>,
  passed: TestResult[],
): Promise<{ whole: TestResult[]; single: TestResult[] }> {
  const { store } = subject.workspace;
  const chosen = { whole: [] as TestResult[], single: [] as TestResult[] };
  if (passed.length * MOST_NAMING < 1) return chosen;
  const byFile = new Map<string, TestResult[]>();
  for (const test of passed)
    byFile
      .set(test.file ?? '', byFile.get(test.file ?? '') ?? [])
      .get(test.file ?? '')
      ?.push(test);

  const changed = code.map(({ file }) => file);
  const isBeside = (test: string) =>
    runnersFor(test).some(({ tests }) => tests?.sharesNames) &&
    changed.some((file) => path.dirname(file) === path.dirname(test));
  const near = new Set([...changed, ...[...byFile.keys()].filter(isBeside)]);
  for (let [step, next] = [0, changed]; step < MOST_STEPS && next.length > 0; step++) {
    const users = [...(await importersOf(store, baseTree, next)).values()].flat().filter((file) => !near.has(file));
    for (const file of users) near.add(file);
    next = [...new Set(users)].filter((file) => !byFile.has(file));
  }
  const texts = await store.texts(baseTree, near);
  const files = [...near].filter((file) => byFile.has(file));

  const changedNames = code.flatMap(({ before, hunks }) => {
    const lines = before.text.split('\n');
    const rows = hunks.flatMap(({ from, to }) =>
      Array.from({ length: Math.max(1, to - from) }, (_, at) => from - 1 + at),
    );
    return rows.slice(0, MOST_LINES).flatMap((row) => namesAround(lines, row));
  });
  const own = [...new Set(changedNames)];
  const callers = [...texts].flatMap(([file, text]) => {
    const lines = byFile.has(file) ? [] : text.split('\n');
    return lines.flatMap((line, at) => (/^\s|=>/.test(line) && names(line, own) ? namesAround(lines, at) : []));
  });

  const taken = new Set<string>();
  const fits = (more: TestResult[], share: number) =>
    chosen.whole.length + chosen.single.length + more.length <= passed.length * share;
  const take = (file: string, tests: TestResult[], kind: keyof typeof chosen, share: number) => {
    if (taken.has(file) || tests.length === 0 || !fits(tests, share)) return;
    taken.add(file);
    chosen[kind].push(...tests);
  };
  for (const wanted of [own, [...new Set(callers)]]) {
    for (const file of files) {
      const [text, tests] = [texts.get(file) ?? '', byFile.get(file) ?? []];
      if (taken.has(file) || !names(text, wanted)) continue;
      const titles = declaredTests(file, text).tests.flatMap((test) =>
        names(test.text, wanted) ? (test.title ?? []) : [],
      );
      const hasTitle = includesAny(titles);
      const naming = tests.filter(({ name }) => hasTitle(name));
      if (2 * naming.length <= tests.length) take(file, naming, 'single', MOST_NAMING);
      take(file, tests, 'whole', MOST_NAMING);
      take(file, naming, 'single', MOST_NAMING);
    }
  }
  for (const file of files) take(file, byFile.get(file) ?? [], 'whole', MOST_LOADING);
  return chosen;
}

/** A part of a path does not count. */
const names = (text: string, wanted: string[]): boolean =>
  wanted.some((name) => text.includes(name) && new RegExp(`(?<![/\\w])${name}\\b`).test(text));

/** What is defined on a line and on those that it is indented under. */
function namesAround(lines: string[], at: number): string[] {
  const found: string[] = [];
  for (let [row, indent] = [at, Infinity]; row >= 0 && indent > 0; row--) {
    const own = lines[row]?.search(/\S/) ?? -1;
    if (own < 0 || own >= indent || /^\s*[)}]/.test(lines[row] ?? '')) continue;
    indent = own;
    found.push(
      ...(DEFINES.exec(lines[row] ?? '')
        ?.slice(1)
        .filter(Boolean) ?? []),
    );
  }
  return found;
}
