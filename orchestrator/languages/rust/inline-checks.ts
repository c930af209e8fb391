import type { InlineChecks, Part } from '../language.ts';
import { matchParts } from '../parts.ts';

const DOC =
  /^(?<part>(?:[ \t]*\/\/\/.*\r?\n)*)(?:[ \t]*#\[.*\r?\n)*[ \t]*(?:pub\S* )?(?:const |async |unsafe )*(?<key>(?:fn|struct|enum|trait|type|macro_rules!) \w+)/dgm;
const CRATE_DOC = /^(?<part>(?:\/\/!.*\r?\n)*)/dg;

/** Comments, strings and characters. A lifetime starts as a character does, and is none. */
const NO_CODE = /\/\/.*|\/\*[^]*?\*\/|\b[bc]?r(#*)"[^]*?"\1|"(?:\\[^]|[^"\\])*"|'(?:\\[^'\n]*'?|[^'\\\n])'/gu;
const ITEM =
  /^[ \t]*(?<attributes>(?:#\[(?:[^[\]]|\[[^[\]]*\])*\]\s*)*)(?:pub(?:\([^)]*\))? )?(?:(?:const|async|unsafe) (?=fn|async|unsafe))*(?<kind>mod|fn|use|impl|struct|enum|trait|type|const|static|extern|macro_rules!)(?![\w!])(?<name> \w+)?/gm;
const ONLY_IN_TESTS = /#\[(?:cfg\((?:all\((?:[^()]*, *)?)?test\b|(?:\w+::)*(?:test|rstest|test_case|quickcheck)\b)/;

export const inlineChecks: InlineChecks = {
  hint: new RegExp(`${ONLY_IN_TESTS.source}|//[/!] \`\`\``),
  findParts: (text) => [
    ...[CRATE_DOC, DOC].flatMap((pattern) => matchParts(text, pattern, true, /```/)),
    ...testItems(text),
  ],
  areUsual: true,
};

/** Tests, and the modules, imports and helpers that are compiled only for them. */
function testItems(text: string): Part[] {
  const code = text.replaceAll(NO_CODE, (found) => found.replaceAll(/[^\n]/g, ' '));
  const parts: Part[] = [];
  const modules: { path: string; end: number }[] = [];
  for (const { index: start, groups, 0: head } of code.matchAll(ITEM)) {
    const { attributes = '', kind = '', name = '' } = groups ?? {};
    const isMarked = ONLY_IN_TESTS.test(attributes);
    if (start < (parts.at(-1)?.end ?? 0) || (!isMarked && kind !== 'mod')) continue;
    const end = endOfItem(code, start + head.length, /^(use|type|const|static)$/.test(kind));
    const item = code.slice(start + head.length, end);
    const within = modules.findLast((module) => module.end > start)?.path ?? '';
    const key = `${within} ${kind}${name}${kind === 'use' || kind === 'impl' ? item.split(/[{;]/)[0] : ''}`;
    if (isMarked || (/^ tests?$/.test(name) && ONLY_IN_TESTS.test(item)))
      parts.push({ key, start, end, checks: true, isDoc: false });
    else if (item.endsWith('}')) modules.push({ path: within + name, end });
  }
  // An inner module's first tests go at its end, and not at the file's.
  const places = modules.map(({ path, end }) => ({
    key: `${path} mod tests`,
    start: end - 1,
    end: end - 1,
    checks: false,
    isDoc: false,
  }));
  return [...parts, ...places.filter(({ key }) => parts.every((part) => part.key !== key))];
}

function endOfItem(code: string, from: number, needsSemicolon: boolean): number {
  for (let [at, depth] = [from, 0]; at < code.length; at++) {
    const character = code.charAt(at);
    depth += Number('([{'.includes(character)) - Number(')]}'.includes(character));
    if (depth === 0 && (character === ';' || (character === '}' && !needsSemicolon))) return at + 1;
  }
  return code.length;
}
