import type { Claim, TestKind, WrittenTest } from '../../contracts/independent-tests.ts';
import { escaped } from '../../text/pattern.ts';

/** A file of independent tests, before it has run. */
export interface TestFile {
  file: string;
  /** Its path inside the bundle. */
  stored: string;
  author: NonNullable<WrittenTest['author']>;
  /** As its writer labelled it. Null for the operator's, whose runs on the base tell. */
  kind: TestKind | null;
  /** What is laid over a tree to run it: itself, and the operator's other files. */
  overlay: Map<string, string | Buffer>;
  claims: Claim[];
  /** The tests in it that its writer's trial fix fails. Null when there was no trial fix. */
  excluded: string[] | null;
}

/** Files for a gate. `notes` say what is missing from them. */
export interface TestFiles {
  files: TestFile[];
  notes: string[];
}

/** Whether `title` names this test: by its id, or as a whole title within it, such as that of its group. */
export const isNamed = (id: string, title: string): boolean =>
  title.trim() !== '' && new RegExp(`(^| > |::)${escaped(title.trim())}($| > |[[/(])`).test(id);

/** The source of one test: the line with its title, and what is indented under that. Null when it cannot be found. */
export function excerptOf(text: string, id: string): string | null {
  const title = id.split(/ > |::/).at(-1) ?? id;
  const name = escaped(title.replace(/^(\w+)[[/(].*/, '$1'));
  const declares = new RegExp(`(['"\`])${escaped(title)}\\1|\\b(def|func|fn|void) ${name}\\(`);
  const rows = text.split(/\r?\n/);
  const start = rows.findIndex((row) => declares.test(row));
  if (start < 0) return null;
  const depth = (rows[start] ?? '').search(/\S/);
  const next = rows.findIndex((row, index) => index > start && /\S/.test(row) && row.search(/\S/) <= depth);
  const closes = next > 0 && /^\s*[})\]]/.test(rows[next] ?? '') && rows[next]?.search(/\S/) === depth;
  const own = rows.slice(start, next < 0 ? undefined : next + Number(closes));
  return own
    .map((row) => row.slice(depth))
    .join('\n')
    .trimEnd();
}
