// What a patch does to a file of tests, as far as its text shows. Whatever is not plain here is found out by running more.
import { declaredTests } from '../../runners/declared-tests.ts';
import type { DeclaredTest } from '../../runners/declared-tests.ts';

const IMPORT =
  /^import \([^)]*\)|^import [\w\s,{}*$]*?from ['"].*|^import .*|^from \S+ import (?:\([^)]*\)|.*)|^const (?:\w+|\{[^}]*\}) = require\([^()]*\);?$/gm;
const SOURCE = /\bfrom +([^\s;]+)|= require\((.*)\)/;
const COMMENT = /^\s*(\/\/|# )/;

interface TestChange {
  /** The tests that are new, or say something else. */
  written: DeclaredTest[];
  /** Nothing changes outside those, but for imports. */
  isWithinTests: boolean;
  /** Every old test is as it was. */
  keepsTests: boolean;
  /** Both hold, and the old tests' names mean what they did. */
  onlyAdds: boolean;
  /** Every old test comes before the new ones. */
  onlyAppends: boolean;
}

export function testChangeOf(file: string, before: string, after: string): TestChange {
  const [oldBody = '', newBody = ''] = [before, after].map((text) => text.replaceAll(IMPORT, ''));
  const [was, is] = [declaredTests(file, oldBody), declaredTests(file, newBody)];
  const textOf = (tests: DeclaredTest[]) => tests.map(({ text }) => text).join('\n');
  const code = (lines: string[]) => lines.filter((line) => !COMMENT.test(line)).join('\n');
  const [oldTexts, oldTitles] = [
    new Set(was.tests.map(({ text }) => text)),
    new Set(was.tests.map(({ title }) => title)),
  ];
  const written = is.tests.filter(({ text }) => !oldTexts.has(text));
  const isWithinTests = code(was.rest) === code(is.rest);
  const keepsTests =
    textOf(is.tests.filter(({ text }) => oldTexts.has(text))) === textOf(was.tests) &&
    written.every(({ title }) => title === null || !oldTitles.has(title));
  const onlyAdds = isWithinTests && keepsTests && keepsImports(before, after, oldBody);
  return {
    written,
    isWithinTests,
    keepsTests,
    onlyAdds,
    onlyAppends: onlyAdds && textOf(is.tests).startsWith(textOf(was.tests)),
  };
}

/** No old import is gone, and no new one takes a name that the old tests use, or is there for its effects alone. */
function keepsImports(before: string, after: string, oldBody: string): boolean {
  const [was, is] = [importsIn(before), importsIn(after)];
  const used = new Set(oldBody.replaceAll(/'.*?'|".*?"/g, '').match(/(?<![.\w])\w+/g));
  const isHarmless = (item: string) => !/^(['"]\.|_ |\*$)/.test(item) && !used.has(/\w+$/.exec(item)?.[0] ?? '');
  return (
    [...was.keys()].every((key) => is.has(key)) && [...is].every(([key, item]) => was.has(key) || isHarmless(item))
  );
}

/** Each thing that a text imports, by a key that also says where from. */
function importsIn(text: string): Map<string, string> {
  const entries = (text.match(IMPORT) ?? []).flatMap((statement) => {
    const [whole = '', source = '', required = ''] = SOURCE.exec(statement) ?? [];
    const items = statement.replace(whole, '').split(/[,{}();\n]|\b(?:import|const)\b/);
    return items.flatMap((item) =>
      item.trim() ? [[`${source}${required} ${item.trim()}`, item.trim()] as const] : [],
    );
  });
  return new Map(entries);
}
