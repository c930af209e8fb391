import type { Text } from '../../../text/text.ts';
import { samplesOf } from '../../pattern-samples.ts';
import type { Clues, Lines } from '../../scenarios.ts';
import {
  ancestorsOf,
  descendantsOf,
  functionName,
  functionOf,
  isFunction,
  isVariable,
  nameOf,
  storedName,
} from '../syntax/nodes.ts';
import { Source } from '../syntax/source.ts';
import type { Node } from '../syntax/source.ts';
import { literalOf } from './outline.ts';
import { declaredBy } from './test-file.ts';
import { touchedIn } from './touched.ts';
import { SAMPLES, valuesByName, valuesLike } from './types.ts';

const MOST_FIELDS = 200;

export function cluesIn(code: Text, lines: Lines[]): Clues {
  if (!(code instanceof Source)) return { literals: [], fields: [], samples: [], functions: [], names: [] };
  const { nodes, isChanged } = touchedIn(code, lines);
  const read = new Set(nodes.flatMap((node) => (isVariable(node) ? node.name : [])));
  const constants = code.program.body
    .filter((node) => declaredBy(node).some((name) => read.has(name)))
    .flatMap((node) => descendantsOf(node).filter((part) => !functionOf(part)));
  const near = [...new Set([...nodes, ...constants, ...code.nodes.filter(isChanged)])];
  const isNear = new Set(near);

  const literals = near.flatMap((node) =>
    constantsOf(node, code).map((value) => ({ value, isChanged: isChanged(node) })),
  );
  const reads = [...near, ...code.nodes.filter((node) => !isNear.has(node))].filter(isFieldRead).slice(0, MOST_FIELDS);
  const fields = reads.flatMap((node) => {
    const key = nameOf(node.type === 'Property' ? node.key : node) ?? '';
    const shown = valuesLike(node.type === 'Property' ? node.value : node, code);
    const values = shown.length > 0 ? shown : valuesByName(key);
    return values.length > 0 ? { key, values, isChanged: isNear.has(node) } : [];
  });
  // A changed default is the name of an option, and one of its values.
  for (const node of code.nodes.filter(isChanged)) {
    const [key, value] = [
      storedName(node),
      node.type === 'Property' ? node.value : node.type === 'AssignmentExpression' ? node.right : null,
    ];
    if (key && value && literalOf(value) !== undefined) fields.push({ key, values: [code.of(value)], isChanged: true });
  }
  const namesOf = (some: Node[]) => [
    ...new Set(
      some.flatMap(
        (node) =>
          (isFunction(node) ? functionName(node) : node.type === 'ClassDeclaration' ? nameOf(node.id) : null) ?? [],
      ),
    ),
  ];
  return {
    literals,
    fields,
    samples: [...new Set(nodes.flatMap((node) => typesTestedBy(node, code)))],
    functions: namesOf(nodes.flatMap(({ parent }) => parent ?? [])),
    names: namesOf(code.nodes),
  };
}

function constantsOf(node: Node, source: Source): (string | number)[] {
  if (node.type === 'Literal' && 'regex' in node) return samplesOf(node.regex.pattern);
  const value = node.type === 'TemplateElement' ? node.value.cooked : (numberOf(node) ?? literalOf(node));
  const isAbout =
    /^(Import|Export|TS|ExpressionStatement)/.test(node.parent?.type ?? '') ||
    nameOf(node.parent) === 'require' ||
    source.of(node.parent ?? node).startsWith('typeof ');
  if (isAbout || ancestorsOf(node).some(({ type }) => type === 'ThrowStatement')) return [];
  // A character's code is as much a clue to a text.
  const isCode =
    typeof value === 'number' &&
    Number.isInteger(value) &&
    value >= 9 &&
    value < 0x1_00_00 &&
    /charCodeAt|codePointAt/.test(source.text);
  if (isCode) return [value, String.fromCodePoint(value)];
  return typeof value === 'number' || (typeof value === 'string' && value.length > 0 && value.length <= 60)
    ? [value]
    : [];
}

function numberOf(node: Node): number | undefined {
  const literal = literalOf(node);
  if (typeof literal === 'number' || node.type !== 'BinaryExpression')
    return typeof literal === 'number' ? literal : undefined;
  const [a, b] = [numberOf(node.left), numberOf(node.right)];
  if (a === undefined || b === undefined) return undefined;
  return new Map(Object.entries({ '+': a + b, '-': a - b, '*': a * b, '**': a ** b, '<<': a * 2 ** b })).get(
    node.operator,
  );
}

function isFieldRead(node: Node): boolean {
  if (node.type === 'Property') return node.parent?.type === 'ObjectPattern' && !node.computed;
  if (node.type !== 'MemberExpression' || node.computed || node.object.type === 'ThisExpression') return false;
  const isWritten = node.parent?.type === 'AssignmentExpression' && node.parent.left === node;
  const isCalled = node.parent?.type === 'CallExpression' && node.parent.callee === node;
  return (
    !isWritten &&
    !isCalled &&
    !/^(_|length$|prototype$)/.test(node.property.name) &&
    !((nameOf(node.object) ?? '') in globalThis)
  );
}

/** Code that asks for a type expects to be given one. */
function typesTestedBy(node: Node, source: Source): string[] {
  if (node.type === 'CallExpression')
    return SAMPLES[/^is([A-Z]\w+)$/.exec(nameOf(node) ?? '')?.[1]?.toLowerCase() ?? ''] ?? [];
  if (node.type === 'LogicalExpression' && node.operator === '??') return ['null', 'undefined'];
  if (node.type === 'AssignmentPattern') return ['undefined'];
  if (node.type !== 'BinaryExpression') return [];
  const [left, right] = [source.of(node.left), source.of(node.right)];
  if (node.operator === 'instanceof') return SAMPLES[right.toLowerCase()] ?? [];
  if (/^[<>]/.test(node.operator)) return right === '0' && node.operator !== '>' ? ['-1'] : [];
  if (!/^[=!]=/.test(node.operator)) return [];
  if (left.startsWith('typeof ')) return SAMPLES[right.slice(1, -1)] ?? [];
  return /^(null|undefined|void 0)$/.test(right)
    ? node.operator.length === 2
      ? ['null', 'undefined']
      : [right.replace('void 0', 'undefined')]
    : [];
}
