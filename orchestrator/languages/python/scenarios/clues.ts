import type { Text } from '../../../text/text.ts';
import { samplesOf } from '../../pattern-samples.ts';
import type { Clues, Lines } from '../../scenarios.ts';
import { codeOf, literalOf } from './literals.ts';
import { ancestorsOf, childOf, declaredBy, descendantsOf, isAssignment, isVariable, nameOf, nextOf } from './tree.ts';
import { parse, partsOf, statementsOf } from './tree.ts';
import type { Node } from './tree.ts';

export const SAMPLES: Record<string, string[]> = {
  str: ["'a'", "''"],
  int: ['2', '0'],
  float: ['1.5'],
  bool: ['True', 'False'],
  bytes: ["b'a'"],
  list: ['[]', '[1, 2]'],
  tuple: ['()', '(1, 2)'],
  set: ['{1}'],
  dict: ['{}', "{'a': 1}"],
};

export function cluesIn(code: Text, lines: Lines[]): Clues {
  const { root, nodes } = parse(code.text);
  const spans = lines.map(({ from, to }) => ({ start: code.startOf(from), end: code.startOf(to) }));
  const isChanged = (node: Node) => spans.some(({ start, end }) => start <= node.start && node.start < end);
  const holdsChange = (node: Node) => spans.some(({ start, end }) => start <= node.end && node.start < end);

  const blocks = [root, ...nodes.flatMap((node) => (node.type === 'ClassDefinition' && childOf(node, 'Body')) || [])];
  const constants = blocks.flatMap(statementsOf).filter(({ type }) => type === 'AssignStatement');
  const changedNames = constants.filter(holdsChange).flatMap(declaredBy);
  const namesIn = (node: Node) => new Set(node.text.match(/\w+/g));
  const functions = nodes.filter(
    (node) =>
      node.type === 'FunctionDefinition' && (holdsChange(node) || changedNames.some((name) => namesIn(node).has(name))),
  );
  const read = new Set(functions.flatMap((node) => [...namesIn(node)]));
  const used = constants.filter((node) => holdsChange(node) || declaredBy(node).some((name) => read.has(name)));
  const near = [...new Set([...functions, ...used].flatMap(descendantsOf))];
  // A class's name is what a caller writes for its constructor.
  const calledAs = (node: Node) =>
    nameOf(nameOf(node) === '__init__' ? ancestorsOf(node).find(({ type }) => type === 'ClassDefinition') : node);
  return {
    literals: near.flatMap((node) => constantsOf(node).map((value) => ({ value, isChanged: isChanged(node) }))),
    fields: near.flatMap((node) => fieldsOf(node).map((field) => ({ ...field, isChanged: true }))),
    samples: [...new Set(near.flatMap(typesTestedBy))],
    functions: [...new Set(functions.map(calledAs))],
    names: [...new Set(nodes.filter(({ type }) => /^(Function|Class)Definition$/.test(type)).map(nameOf))],
  };
}

function constantsOf(node: Node): (string | number)[] {
  const value = numberOf(node) ?? literalOf(node);
  if (typeof value !== 'number' && typeof value !== 'string') return [];
  const above = ancestorsOf(node);
  if (node.parent?.type === 'ExpressionStatement' || above.some(({ type }) => /^(RaiseStatement|TypeDef)$/.test(type)))
    return [];
  if (typeof value === 'number') return [value];
  const isPattern =
    /^r/i.test(node.text) || above.some(({ type, text }) => type === 'CallExpression' && text.startsWith('re.'));
  if (isPattern) return samplesOf(value);
  return value.length > 0 && value.length <= 60 ? [value] : [];
}

function numberOf(node: Node | undefined): number | undefined {
  const literal = literalOf(node);
  if (typeof literal === 'number') return literal;
  if (node?.type !== 'BinaryExpression') return undefined;
  const [a, b] = [numberOf(node.children[0]), numberOf(node.children[2])];
  if (a === undefined || b === undefined) return undefined;
  const results: Record<string, number> = { '+': a + b, '-': a - b, '*': a * b, '**': a ** b, '<<': a * 2 ** b };
  return results[node.children[1]?.text ?? ''];
}

/** Parameters with a default, which a caller may name, and the keys that are read with one. */
function fieldsOf(node: Node): { key: string; values: string[] }[] {
  if (node.type === 'CallExpression' && nameOf(node) === 'get' && node.children[1]) {
    const [[key] = [], [fallback] = []] = partsOf(node.children[1]);
    const [name, values] = [literalOf(key), valuesLike(fallback)];
    return typeof name === 'string' && values.length > 0 ? [{ key: name, values }] : [];
  }
  if (node.type !== 'ParamList') return [];
  return partsOf(node).flatMap((part) => {
    const [key, type] = [part[0]?.text ?? '', part.find((one) => one.type === 'TypeDef')?.text];
    const values = [
      ...valuesLike(part.at(-1)),
      ...(SAMPLES[/\b(str|int|float|bool)\b/.exec(type ?? '')?.[1] ?? ''] ?? []),
    ];
    return part.some(isAssignment) && /^[a-z]/i.test(key) && values.length > 0 ? { key, values } : [];
  });
}

function valuesLike(node: Node | undefined): string[] {
  const value = literalOf(node);
  if (typeof value === 'number') return [value + 1, 0, 2 * value].map(codeOf);
  if (typeof value === 'string') return [value, 'a'].map(codeOf);
  return typeof value === 'boolean' ? [codeOf(!value)] : [];
}

/** Code that asks a parameter for its type expects to be given one. */
function typesTestedBy(node: Node): string[] {
  if (node.type === 'CallExpression' && nameOf(node) === 'isinstance')
    return (node.text.slice(node.text.indexOf(',')).match(/\w+/g) ?? []).flatMap((name) =>
      Object.hasOwn(SAMPLES, name) ? (SAMPLES[name] ?? []) : [],
    );
  const [left] = node.children;
  if (node.type !== 'BinaryExpression' || !left || !isVariable(left)) return [];
  if (/ (<|<=|>=) 0$/.test(node.text)) return ['-1'];
  return nextOf(left)?.type === 'is' && node.text.endsWith(' None') ? ['None'] : [];
}
