import type { Sabotage } from '../language.ts';
import { atLast } from '../sabotage.ts';

export const failLastAssertion: Sabotage = (text) =>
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

/** For a script that checks by itself, whose only verdict is how it ends. */
export const failScriptAtEnd: Sabotage = (text) =>
  /^\s*(async )?def test/m.test(text) || !/\braise\b|\bexit\(/.test(text)
    ? text
    : `${text.replaceAll(/\b(?:sys\.exit|(?<!\.)exit|SystemExit)\(/g, "(lambda *_: __import__('sys').exit(97))(")}\nraise SystemExit(97)\n`;
