import fs from 'node:fs';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import type { ScenarioStyle } from '../../../runners/runner.ts';
import type { Text } from '../../../text/text.ts';
import type { TestToSave } from '../../scenarios.ts';
import { codeOf } from './literals.ts';
import type { Origin } from './origin.ts';
import { surroundingsOf } from './surroundings.ts';
import { parse } from './tree.ts';

export const SEE = /^( *)see\((.*)\)$/gm;
export const SEE_BLOCK = /^( *)with see\(.*\):$/gm;
/** Errors that a test can name without an import. */
const PLAIN_ERROR =
  /^throws ((?:Value|Type|Key|Index|Lookup|Runtime|ZeroDivision|Overflow|NotImplemented)Error)\((.*)\)$/;

/** A name that the runner picks up wherever it picks up `file`. */
export function besideTest(file: string, word: string): string {
  const { dir, name } = path.parse(file);
  const stem = name.replace(/^tests?(_|$)|_test$/g, '').replaceAll(/\W/g, '_');
  const words = [stem, word.replaceAll('-', '_')].filter(Boolean).join('_');
  return path.join(dir, name.endsWith('_test') ? `${words}_test.py` : `test_${words}.py`);
}

const indented = (text: string): string => text.replaceAll(/^(?=.)/gm, '    ');

export function savedTest(
  test: TestToSave,
  origin: Origin,
  original: Text,
  isScript: boolean,
  style: ScenarioStyle,
): { file: string; text: string } {
  const plain = asAssertion(test, style);
  const steps = plain ?? withResults(test, style);
  const isOwned = origin.owner !== null && (origin.needsSetUp || /\bself\b/.test(test.scenario.text));
  const isMethod = isOwned || style.base !== undefined;
  const parameters = [...(isMethod ? ['self'] : []), ...origin.parameters.filter((name) => name !== 'self')];
  // Only a test that keeps its mark or its class has someone to await it.
  const runsItself = origin.isAsync && !isOwned && origin.marks.length === 0 && parameters.length === Number(isMethod);
  const body = runsItself ? `async def scenario():\n${indented(steps)}\n\nasyncio.run(scenario())` : steps;
  const definition = [
    ...[...origin.marks, ...origin.decorators].map((decorator) => `@${decorator}`),
    `${origin.isAsync && !runsItself ? 'async ' : ''}def test_behaves_as_before(${parameters.join(', ')}):`,
    indented(body),
  ].join('\n');
  const own = isMethod && !isOwned ? `class DifferenceTest(${style.base}):\n${indented(definition)}` : definition;

  const { imports, rest } = surroundingsOf(original, own, isOwned ? origin.owner : null, isScript);
  const modules = ['asyncio', 'math', style.module].filter(
    (name) => new RegExp(String.raw`\b${name}\.`).test(own) && !imports.includes(`import ${name}`),
  );
  const futures = imports.filter((line) => line.includes('__future__'));
  const head = [
    ...style.head,
    ...futures,
    ...modules.map((name) => `import ${name}`),
    ...(isScript && path.dirname(original.file) !== '.'
      ? ['import os, sys', 'sys.path.append(os.path.dirname(__file__))']
      : []),
    ...imports.filter((line) => !futures.includes(line)),
  ];
  const parts = [head.join('\n'), ...rest, ...(isOwned ? [] : [own]), ...(plain ? [] : [helpers()])];
  return { file: besideTest(original.file, test.name), text: `${parts.filter(Boolean).join('\n\n\n')}\n` };
}

/** A scenario that ends by looking at one plain value or error needs no help. */
function asAssertion({ scenario: { text }, expected }: TestToSave, style: ScenarioStyle): string | undefined {
  const [, start = '', looked] = /^((?:.*\n)*)see\((.*)\)$/.exec(text) ?? [];
  const [value = '', more] = Object.values(expected.seen).flat();
  if (expected.end === 'returns' && !/\bsee\(/.test(text)) return text;
  if (!looked || more || expected.end !== 'returns' || /\bsee\(/.test(start) || value.includes('<...>'))
    return undefined;
  const [, error, message] = PLAIN_ERROR.exec(value) ?? [];
  if (error) return start + style.raises(looked, error, message || undefined).join('\n');
  if (/^-?\d+\.\d+$/.test(value)) return start + style.is(`math.isclose(${looked}, ${value})`, 'True');
  const { nodes, hasErrors } = parse(value);
  if (hasErrors || nodes.some(({ type, text }) => type === 'VariableName' || (type === 'Number' && /[.e]/.test(text))))
    return undefined;
  const isLoose = /^(Binary|Unary|Conditional|Lambda)/.test(parse(looked).nodes[1]?.type ?? '');
  return start + (/^(True|False|None)$/.test(value) ? style.is : style.equal)(isLoose ? `(${looked})` : looked, value);
}

function withResults({ scenario, expected }: TestToSave, style: ScenarioStyle): string {
  const steps = scenario.text
    .replaceAll(SEE, '$1with observed:\n$1    observed.add($2)')
    .replaceAll(SEE_BLOCK, '$1with observed:');
  const wanted = [...Object.values(expected.seen).flat(), ...(expected.end === 'returns' ? [] : [expected.end])];
  // Python sorts by code points, as this does.
  wanted.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
  return [
    'observed = Results()',
    expected.end === 'returns' ? steps : `with observed:\n${indented(steps)}`,
    style.equal('sorted(observed.seen)', `[${wanted.map(codeOf).join(', ')}]`),
  ].join('\n');
}

function helpers(): string {
  const text = fs.readFileSync(path.join(PROBE_FOLDER, 'python/replayx_probe/scenarios/observe.py'), 'utf8');
  return text.slice(text.indexOf('\n\n')).trim();
}
