import { applyEdits } from '../../text/edits.ts';
import type { Sabotage } from '../language.ts';
import { assertionsIn } from './syntax/assertions.ts';
import { contains, testsIn } from './syntax/nodes.ts';
import { parseSource } from './syntax/source.ts';

/** Gives the last assertion of each test a value that nothing expects. What it was given is still worked out. */
export const failLastAssertions: Sabotage = (text, file) => {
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

/** For a script that checks by itself, whose only verdict is how it ends. */
export const failAtEnd: Sabotage = (text, file) => {
  const source = parseSource(file, text);
  if (!source || testsIn(source).length > 0 || !/\bthrow\b|\bprocess\.exit/.test(text)) return text;
  const exits = source.all('CallExpression').filter(({ callee }) => source.of(callee) === 'process.exit');
  const edits = exits.map(({ callee }) => source.replace(callee, 'process.exit.bind(process, 97)'));
  return `${applyEdits(text, edits)}\n;process.once('beforeExit', () => process.exit(97));\n`;
};
