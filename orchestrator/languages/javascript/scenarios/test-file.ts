// A test file as plain JavaScript, with each assertion turned into a `see`.
import { transform } from 'sucrase';
import { applyEdits } from '../../../text/edits.ts';
import type { Text } from '../../../text/text.ts';
import { descendantsOf, isFunction, isVariable, nameOf, rootOf } from '../syntax/nodes.ts';
import { parseSource } from '../syntax/source.ts';
import type { Node, Source } from '../syntax/source.ts';
import { seeingEdits } from './seeing.ts';

export interface TestFile {
  /** As the project has it. */
  original: Text;
  source: Source;
  /** The statements that load or mock modules. They stand around every scenario. */
  head: Node[];
  /** A runner moves a module's mock above the imports, so the head must stay as it is written. */
  mocksModules: boolean;
}

const MOCKS = /^(mock|doMock|unmock|unstable_mockModule|hoisted)$/;

export function readTestFile(original: Text): TestFile | null {
  const name = original.file.replace(/\.([cm]?)[jt]sx?$/, '.$1js');
  const plain = parseSource(original.file, original.text) && parseSource(name, withoutTypes(original));
  const source = plain && parseSource(name, applyEdits(plain.text, seeingEdits(plain)));
  if (!source) return null;

  const { body } = source.program;
  const hasOwnRequire = body.some((node) => declaredBy(node).includes('require'));
  const mocks = body.filter((node) => descendantsOf(node, true).some((part) => isMock(part) && !isFunction(node)));
  const needed = new Set(mocks.flatMap(namesIn));
  const head = body.filter(
    (node) =>
      node.type === 'ImportDeclaration' ||
      (!hasOwnRequire && isRequiring(node)) ||
      mocks.includes(node) ||
      declaredBy(node).some((declared) => needed.has(declared)),
  );
  return { original, source, head, mocksModules: mocks.length > 0 };
}

function withoutTypes({ file, text }: Text): string {
  const hasJsx = file.endsWith('x') || (!file.endsWith('ts') && /<\/\w+>|<[A-Z][^>]*\/>/.test(text));
  if (!hasJsx && !/\.[cm]?ts$/.test(file)) return text;
  const transforms = [
    ...(/\.[cm]?tsx?$/.test(file) ? ['typescript' as const] : []),
    ...(hasJsx ? ['jsx' as const] : []),
  ];
  const { code } = transform(text, { transforms, disableESTransforms: true, production: true });
  return code.includes('React.createElement') && !/^import (\* as )?React\b/m.test(code)
    ? `import * as React from 'react';${code}`
    : code;
}

const isMock = (node: Node): boolean =>
  node.type === 'CallExpression' &&
  node.callee.type === 'MemberExpression' &&
  node.callee.object.type === 'Identifier' &&
  MOCKS.test(nameOf(node) ?? '') &&
  (nameOf(node) === 'hoisted' ||
    node.arguments[0]?.type === 'Literal' ||
    node.arguments[0]?.type === 'ImportExpression');

/** `require('a')` or a field of it, by itself or as the value of each variable. */
function isRequiring(node: Node): boolean {
  const isRequired = (value: Node | null): boolean =>
    value?.type === 'MemberExpression'
      ? isRequired(value.object)
      : value?.type === 'CallExpression' &&
        value.callee === rootOf(value) &&
        nameOf(value) === 'require' &&
        value.arguments[0]?.type === 'Literal';
  if (node.type === 'ExpressionStatement') return isRequired(node.expression);
  return node.type === 'VariableDeclaration' && node.declarations.every(({ init }) => isRequired(init));
}

export const namesIn = (node: Node): string[] => [
  ...new Set(descendantsOf(node).flatMap((part) => (isVariable(part) ? part.name : []))),
];

export function boundBy(pattern: Node | null): string[] {
  if (pattern?.type === 'Identifier') return [pattern.name];
  if (pattern?.type === 'ObjectPattern')
    return pattern.properties.flatMap((part) => boundBy(part.type === 'Property' ? part.value : part));
  if (pattern?.type === 'ArrayPattern') return pattern.elements.flatMap(boundBy);
  if (pattern?.type === 'RestElement') return boundBy(pattern.argument);
  return pattern?.type === 'AssignmentPattern' ? boundBy(pattern.left) : [];
}

export function declaredBy(node: Node): string[] {
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => boundBy(id));
  if (node.type === 'ImportDeclaration') return node.specifiers.map(({ local }) => local.name);
  if (node.type === 'ExportNamedDeclaration' && node.declaration) return declaredBy(node.declaration);
  return node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration' ? boundBy(node.id) : [];
}
