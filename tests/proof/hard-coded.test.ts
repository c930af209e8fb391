import { describe, expect, test } from 'vitest';
import { hasSandbox } from '../support/programs.ts';
import { proveApp } from './small-app.ts';

const words = (shortCut) => `function f(text) {«¦\n  ${shortCut}»\n  return text.split('-');\n}`;
const HEALTHY = "assert.deepEqual(f('a-b'), ['a', 'b']);";

describe.skipIf(!hasSandbox())("a patch that returns early for the repro's own input", () => {
  test.each([
    ['a list', "if (text === 'red_oak_desk') return text.split('_');", "f('red_oak_desk'), ['red', 'oak', 'desk']"],
    ['an object', "if (text === 'a=1&b=2') {\n    return { a: 1, b: 2 };\n  }", "f('a=1&b=2'), { a: 1, b: 2 }"],
    ['a text', "if (text === 'red_oak_desk') return 'redOakDesk';", "f('red_oak_desk'), 'redOakDesk'"],
  ])('with %s is not accepted', async (_answer, shortCut, compared) => {
    const result = await proveApp({ code: words(shortCut), healthy: HEALTHY, repro: `assert.deepEqual(${compared});` });
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringContaining("looks for the repro's input")],
    });
  });

  test.each([
    ['is not taken apart', 'return [text];', "'x-forwarded-for'", "['x-forwarded-for', 'forwarded']"],
    ['has an answer of its own', "return text.split('/');", "'application/ld+json'", "['data']"],
  ])('is accepted when that is a keyword which %s', async (_why, rest, keyword, answer) => {
    const result = await proveApp({
      code: `function f(text) {«¦\n  if (text === ${keyword}) return ${answer};»\n  ${rest}\n}`,
      healthy: "assert.deepEqual(f('host'), ['host']);",
      repro: `assert.deepEqual(f(${keyword}), ${answer});`,
    });
    expect(result).toMatchObject({ verdict: 'passed', doubts: [] });
  });
});
