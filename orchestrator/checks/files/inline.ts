// Checks that stand inside a file of the product: doctests and inline tests.
import { applyEdits } from '../../text/edits.ts';
import { assertionsIn } from '../../languages/javascript/syntax/assertions.ts';
import { contains, testsIn } from '../../languages/javascript/syntax/nodes.ts';
import { isScript, parseSource } from '../../languages/javascript/syntax/source.ts';
import type { Span } from '../../languages/javascript/syntax/source.ts';

/** A part of a file that can hold checks. Its `key` is the same in every version of the file. */
interface Part extends Span {
  key: string;
  /** False for a place where a doctest could stand and does not. */
  checks: boolean;
  /** It documents a definition, and has no meaning without it. */
  isDoc: boolean;
}

const HINT =
  />>> |\bdef test|TestCase\)|__main__|#\[(cfg\(test\)|test)\]|\/\/[/!] ```|import\.meta\.vitest|require\.main|node:test/;

export const inlineChecksIn = (file: string, text: string): Part[] =>
  HINT.test(text) ? partsOf(file, text).filter(({ checks }) => checks) : [];

/** The file's code as `code` has it, with its inline checks as `checks` has them. */
export function withInlineChecks(file: string, code: string, checks: string): string {
  if (!HINT.test(code) && !HINT.test(checks)) return code;
  const [own, wanted] = [partsOf(file, code), new Map(partsOf(file, checks).map((part) => [part.key, part]))];
  const textOf = (part: Part | undefined) => (part ? checks.slice(part.start, part.end) : '');
  const swapped = own
    .filter((part) => part.checks || wanted.get(part.key)?.checks)
    // A definition that only `code` has keeps its examples.
    .filter(({ key, isDoc }) => !isDoc || wanted.has(key))
    .map(({ key, start, end }) => ({ file, start, end, text: textOf(wanted.get(key)) }));
  const keys = new Set(own.map(({ key }) => key));
  const added = [...wanted.values()].filter((part) => part.checks && !part.isDoc && !keys.has(part.key));
  // A program's last block often starts the tests above it.
  const at = own.find(({ key }) => key.startsWith('if __name__'))?.start ?? code.length;
  return applyEdits(code, [
    ...swapped,
    ...added.map((part) => ({ file, start: at, end: at, text: `\n${textOf(part)}\n` })),
  ]);
}

function partsOf(file: string, text: string): Part[] {
  const parts = (file.endsWith('.py') ? pythonParts : file.endsWith('.rs') ? rustParts : scriptParts)(text, file);
  const counts = new Map<string, number>();
  const kept: Part[] = [];
  for (const part of parts.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (part.start < (kept.at(-1)?.end ?? 0)) continue;
    counts.set(part.key, (counts.get(part.key) ?? 0) + 1);
    kept.push({ ...part, key: `${part.key} ${counts.get(part.key)}` });
  }
  return kept;
}

/** Each match of a pattern with the groups `part` and `key`. */
function matches(text: string, pattern: RegExp, isDoc: boolean, holdsChecks: RegExp): Part[] {
  return [...text.matchAll(pattern)].map(({ groups, indices }) => {
    const [start = 0, end = 0] = indices?.groups?.part ?? [];
    return { key: groups?.key ?? '', start, end, isDoc, checks: holdsChecks.test(text.slice(start, end)) };
  });
}

const DOCSTRING = String.raw`(?<part>(?:\s*?[ \t]*[rRuU]?(?<quote>"""|''')[^]*?\k<quote>[ \t]*\r?\n)?)`;
const PYTHON_DOC = new RegExp(
  String.raw`^[ \t]*(?:async )?(?<key>(?:def|class) \w+)[^]{0,3000}?:[ \t]*(?:#.*)?\r?\n${DOCSTRING}`,
  'dgm',
);
const PYTHON_MODULE_DOC = new RegExp(String.raw`^(?:#.*\r?\n)*${DOCSTRING}`, 'dg');
const PYTHON_TEST =
  /^(?<part>(?:@.*\r?\n(?:[ \t)\]].*\r?\n)*)*(?<key>(?:async )?def test_\w*|class Test[A-Z_]\w*|class \w+\([\w.]*TestCase\)|if __name__ ==).*(?:\s*\n[ \t)].*)*)/dgm;

const pythonParts = (text: string): Part[] => [
  ...[PYTHON_MODULE_DOC, PYTHON_DOC].flatMap((pattern) => matches(text, pattern, true, />>> /)),
  ...matches(text, PYTHON_TEST, false, /\bassert|\braises\(|doctest\.|unittest\.main/).filter(({ checks }) => checks),
];

const RUST_DOC =
  /^(?<part>(?:[ \t]*\/\/\/.*\r?\n)*)(?:[ \t]*#\[.*\r?\n)*[ \t]*(?:pub\S* )?(?:const |async |unsafe )*(?<key>(?:fn|struct|enum|trait) \w+)/dgm;
const RUST_CRATE_DOC = /^(?<part>(?:\/\/!.*\r?\n)*)/dg;
/** A block ends at the first brace that is indented as its start is. */
const RUST_TEST =
  /^(?<part>(?<indent>[ \t]*)#\[(?:cfg\(test\)|test)\]\s*(?:#\[.*\s*)*(?:pub\S* )?(?<key>(?:mod|fn) \w+)(?:.*\}[ \t]*$|[^;{]*\{[^]*?\n\k<indent>\}))/dgm;

const rustParts = (text: string): Part[] => [
  ...[RUST_CRATE_DOC, RUST_DOC].flatMap((pattern) => matches(text, pattern, true, /```/)),
  ...matches(text, RUST_TEST, false, /./),
];

function scriptParts(text: string, file: string): Part[] {
  const source = isScript(file) ? parseSource(file, text) : null;
  if (!source) return [];
  const [assertions, tests] = [assertionsIn(source), testsIn(source)];
  return source.program.body.flatMap((statement) => {
    const guard = statement.type === 'IfStatement' ? source.of(statement.test) : '';
    const isTest = statement.type === 'ExpressionStatement' && tests.some(({ call }) => contains(statement, call));
    const isGuarded =
      /import\.meta\.vitest/.test(guard) ||
      (/require\.main/.test(guard) && assertions.some(({ node }) => contains(statement, node)));
    const { start, end } = statement;
    return isTest || isGuarded ? { key: guard || 'test', start, end, checks: true, isDoc: false } : [];
  });
}
