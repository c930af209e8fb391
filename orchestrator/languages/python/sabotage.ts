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
