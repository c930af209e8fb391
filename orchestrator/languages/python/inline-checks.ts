import type { InlineChecks } from '../language.ts';
import { matchParts } from '../parts.ts';

const DOCSTRING = String.raw`(?<part>(?:\s*?[ \t]*[rRuU]?(?<quote>"""|''')[^]*?\k<quote>[ \t]*\r?\n)?)`;
const DOC = new RegExp(
  String.raw`^[ \t]*(?:async )?(?<key>(?:def|class) \w+)[^]{0,3000}?:[ \t]*(?:#.*)?\r?\n${DOCSTRING}`,
  'dgm',
);
const MODULE_DOC = new RegExp(String.raw`^(?:#.*\r?\n)*${DOCSTRING}`, 'dg');
const TEST =
  /^(?<part>(?:@.*\r?\n(?:[ \t)\]].*\r?\n)*)*(?<key>(?:async )?def test_\w*|class Test[A-Z_]\w*|class \w+\([\w.]*TestCase\)|if __name__ ==).*(?:\s*\n[ \t)].*)*)/dgm;

// oxlint-disable-next-line replayx/vendors -- These are calls into Python's own library, under any runner.
const CHECKS = /\bassert|\braises\(|doctest\.|unittest\.main/;

export const inlineChecks: InlineChecks = {
  hint: />>> |\bdef test|TestCase\)|__main__/,
  findParts: (text) => [
    ...[MODULE_DOC, DOC].flatMap((pattern) => matchParts(text, pattern, true, />>> /)),
    ...matchParts(text, TEST, false, CHECKS).flatMap((part) =>
      part.checks ? { ...part, isMain: part.key.startsWith('if __name__') } : [],
    ),
  ],
};
