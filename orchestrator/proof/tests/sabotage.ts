// Rewrites a check so that it must fail: at its last assertions, or when it gets to its end.
import path from 'node:path';
import { assertionsIn } from '../../languages/javascript/syntax/assertions.ts';
import { contains } from '../../languages/javascript/syntax/nodes.ts';
import { parseSource } from '../../languages/javascript/syntax/source.ts';
import { applyEdits } from '../../workspace/edits.ts';

type Sabotage = (text: string, file: string) => string;

/** Replaces only the last match, so that all before it still runs. */
const atLast =
  (pattern: RegExp, replacement: string): Sabotage =>
  (text) => {
    const match = [...text.matchAll(pattern)].at(-1);
    if (!match) return text;
    return (
      text.slice(0, match.index) +
      match[0].replace(new RegExp(pattern.source, 'm'), replacement) +
      text.slice(match.index + match[0].length)
    );
  };

/** The check's own exits fail too, so it passes only when something else ends it. */
const atEnd =
  (exit: RegExp, failing: string, last: string): Sabotage =>
  (text) =>
    `${text.replaceAll(exit, failing)}\n${last}\n`;

const CALLED_EXIT = /\bexit\b *(?:\([^()\n]*\)|\d+)?/g;

/** Gives the last assertion of each test a value that nothing expects. What it was given is still worked out. */
const scriptAssertions: Sabotage = (text, file) => {
  const source = parseSource(file, text);
  if (!source) return text;
  const lasts = new Map(
    assertionsIn(source).flatMap((assertion) =>
      assertion.isTrap || assertion.mayFail ? [] : [[assertion.scope, assertion]],
    ),
  );
  const values = [...lasts.values()].flatMap(({ values: all }) =>
    all.toSorted((a, b) => a.start - b.start).slice(0, 1),
  );
  const outermost = values.filter((value) => !values.some((other) => other !== value && contains(other, value)));
  const edited = applyEdits(
    text,
    outermost.map((value) => source.replace(value, `(${source.of(value)}, NaN)`)),
  );
  return edited !== text && /\.[cm]?tsx?$/.test(file) ? `// @ts-nocheck\n${edited}` : edited;
};

const pythonAssertions: Sabotage = (text) =>
  text
    .split(/(?=^[ \t]*(?:async )?def test)/m)
    .map((test) => {
      const method = atLast(/\bself\.assert(Equal|Is|In)\(/g, 'self.assert$1(NotImplemented, ')(test, '');
      if (method !== test) return method;
      const truth = atLast(
        /\bself\.assert(True|False)\((.*)\)$/gm,
        'self.assert$1(bool([$2][0]) is None if "$1" == "True" else 1)',
      )(test, '');
      return truth === test ? atLast(/^([ \t]*assert )([^#\n]*[^#\n([{\\,])$/gm, '$1[$2] is None')(test, '') : truth;
    })
    .join('');

const LANGUAGES: { files: RegExp; ways: Sabotage[] }[] = [
  { files: /\.[cm]?[jt]sx?$/, ways: [scriptAssertions] },
  { files: /\.py$/, ways: [pythonAssertions] },
  {
    files: /\.(sh|bash)$|(^|\/)[^./]+$/,
    ways: [
      atEnd(/(?<=^|[\s;&|{(])exit\b(?: +[^\s;&|})]+)?/gm, 'exit 97', 'exit 97'),
      atLast(/^([ \t]*)(\[ .*\]|\[\[ .*\]\]|(?:test|diff|cmp|grep) [^|\n]*?)( *\|\|.*)?$/gm, '$1$2 && [ 1 = 2 ]$3'),
      atLast(/^([ \t]*(?:assert|expect|check)\w*) (?!\()/gm, '$1 unexpected '),
    ],
  },
  { files: /\.(pl|t)$/, ways: [atEnd(CALLED_EXIT, 'exit(97) ', ';exit(97);')] },
  {
    files: /\.rb$/,
    ways: [atEnd(CALLED_EXIT, 'exit(97) ', 'exit(97)'), atLast(/\bassert_equal([ (])/g, 'assert_equal$1Object.new, ')],
  },
  {
    files: /\.php$/,
    ways: [(text) => `${text.replace(/\?>\s*$/, '').replaceAll(CALLED_EXIT, 'exit(97)')}\nexit(97);\n`],
  },
  {
    files: /\.(c|cc|cpp)$/,
    ways: [
      (text) =>
        text.replace(/\bint\s+main\s*\(([^)]*)\)([^]*)/, (_, parameters: string, rest: string) => {
          const names = parameters
            .split(',')
            .flatMap((parameter) => /(\w+)(?:\[\])?\s*$/.exec(parameter.replace(/^\s*void\s*$/, ''))?.[1] ?? []);
          return `int checks(${parameters})${rest.replaceAll(/\bexit\(\w+\)/g, 'exit(97)')}\nint main(${parameters}) { checks(${names.join(', ')}); return 97; }\n`;
        }),
      atLast(/^([ \t]*assert\()(.*)\);/gm, '$1($2) && 0);'),
    ],
  },
  {
    files: /_test\.go$/,
    ways: [(text) => text.replaceAll(/^func Test\w+\((\w+) \*testing\.T\) \{/gm, '$& defer $1.Fail();')],
  },
  { files: /\.rs$/, ways: [atLast(/\bassert(?:_eq)?!\(.*\);?/g, '{ $&; assert!(false); }')] },
  {
    files: /\.java$/,
    ways: [
      atLast(
        /\bstatic void main\((?:final )?String(?:\[\]|\.\.\.) (\w+)\)([^{]*)\{/g,
        'static void main(String[] $1)$2{ checks($1); System.exit(97); } static void checks(String[] $1)$2{',
      ),
    ],
  },
];

/** The versions of a check that cannot pass. None for a language that is not known. */
export function sabotagesOf(file: string, text: string): string[] {
  const language = LANGUAGES.find(({ files }) => files.test(file));
  if (!language || (!path.extname(file) && !/^#!.*\b(ba|da|z)?sh\b/.test(text))) return [];
  return language.ways.map((way) => way(text, file)).filter((edited) => edited !== text);
}
