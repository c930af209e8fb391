import type { InlineChecks } from '../language.ts';
import { matchParts } from '../parts.ts';

const DOC =
  /^(?<part>(?:[ \t]*\/\/\/.*\r?\n)*)(?:[ \t]*#\[.*\r?\n)*[ \t]*(?:pub\S* )?(?:const |async |unsafe )*(?<key>(?:fn|struct|enum|trait) \w+)/dgm;
const CRATE_DOC = /^(?<part>(?:\/\/!.*\r?\n)*)/dg;
/** A block ends at the first brace that is indented as its start is. */
const TEST =
  /^(?<part>(?<indent>[ \t]*)#\[(?:cfg\(test\)|test)\]\s*(?:#\[.*\s*)*(?:pub\S* )?(?<key>(?:mod|fn) \w+)(?:.*\}[ \t]*$|[^;{]*\{[^]*?\n\k<indent>\}))/dgm;

export const inlineChecks: InlineChecks = {
  hint: /#\[(cfg\(test\)|test)\]|\/\/[/!] ```/,
  findParts: (text) => [
    ...[CRATE_DOC, DOC].flatMap((pattern) => matchParts(text, pattern, true, /```/)),
    ...matchParts(text, TEST, false, /./),
  ],
  areUsual: true,
};
