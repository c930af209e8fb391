// The tests that a file's text declares. This only chooses what to run: what a run shows is read from its report.
import { runnersFor } from './index.ts';

export interface DeclaredTest {
  /** Null when it is computed. */
  title: string | null;
  text: string;
}

const indentOf = (line: string): number => line.search(/\S/);

/** Each outermost test, which ends where its indentation does, and the lines around them. */
export function declaredTests(file: string, text: string): { tests: DeclaredTest[]; rest: string[] } {
  const starts = runnersFor(file).flatMap(({ tests }) => tests?.byName?.start ?? []);
  const [tests, rest, lines] = [
    [] as DeclaredTest[],
    [] as string[],
    text.split(/\r?\n/).filter((line) => line.trim()),
  ];
  for (let at = 0; at < lines.length;) {
    const first = lines[at++] ?? '';
    const start = starts.map((pattern) => pattern.exec(first)).find(Boolean);
    if (!start) {
      rest.push(first);
      continue;
    }
    const isInside = (line = '') =>
      indentOf(line) > indentOf(first) || (indentOf(line) === indentOf(first) && /^\s*[\])}]/.test(line));
    const from = at - 1;
    while (isInside(lines[at])) at++;
    tests.push({ title: start.groups?.title ?? null, text: lines.slice(from, at).join('\n') });
  }
  return { tests, rest };
}
