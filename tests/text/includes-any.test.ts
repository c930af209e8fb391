import fc from 'fast-check';
import { expect, test } from 'vitest';
import { includesAny } from '../../orchestrator/text/includes-any.ts';

test('a text holds one of many parts exactly when it includes one', () => {
  const text = (maxLength: number) => fc.string({ unit: fc.constantFrom('a', 'b', '😀'), maxLength });
  const agrees = fc.property(fc.array(text(4), { maxLength: 4 }), text(8), (parts, whole) => {
    expect(includesAny(parts)(whole)).toBe(parts.some((part) => whole.includes(part)));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});
