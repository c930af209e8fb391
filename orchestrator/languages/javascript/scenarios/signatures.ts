// Tests for changed functions that no test calls, written from their parameters.
import path from 'node:path';
import type { CodeChange } from '../../../text/hunks.ts';
import { Text } from '../../../text/text.ts';
import type { ScenarioProject } from '../../scenarios.ts';
import { contains, functionName, isFunction, nameOf } from '../syntax/nodes.ts';
import type { FunctionNode } from '../syntax/nodes.ts';
import { Source } from '../syntax/source.ts';
import type { Node } from '../syntax/source.ts';
import { SAMPLES, valuesLike } from './types.ts';

export function callsOf(changes: CodeChange[], functions: string[], { isOpen }: ScenarioProject): Text[] {
  return changes.flatMap(({ file, before, after }) => {
    if (!(before instanceof Source && after instanceof Source) || !isOpen(file)) return [];
    const now = exportedBy(after);
    const calls = [...exportedBy(before)].flatMap(([name, fn]) => {
      const values = fn.params.map((param) => valueFor(param, before));
      const isSame = now.get(name)?.params.length === fn.params.length;
      // A caller that changed with it may make up for what it now does.
      const isCalled = changes.some((other) =>
        other.hunks.some(({ newFrom, newTo }) =>
          other.after.text
            .slice(other.after.startOf(newFrom), other.after.startOf(newTo))
            .split('\n')
            .some((line) => line.includes(`${name}(`) && !/function|=>/.test(line)),
        ),
      );
      return functions.includes(name) && isSame && !isCalled && values.every(Boolean)
        ? { name, text: `${fn.async ? 'await ' : ''}${name}(${values.join(', ')})` }
        : [];
    });
    if (calls.length === 0) return [];
    const { dir, name, ext } = path.parse(file);
    const [names, from] = [
      `{ ${calls.map((call) => call.name).join(', ')} }`,
      `'./${name}${/ts/.test(ext) && !/from '\..*\.ts'/.test(before.text) ? ext.replace('t', 'j') : ext}'`,
    ];
    const head = before.isModule ? `import ${names} from ${from};` : `const ${names} = require(${from});`;
    const tests = calls.map(({ text }) => `it('', async () => { assert.ok(${text}); });`);
    return new Text(path.join(dir, `${name}-calls.test${ext}`), [head, ...tests].join('\n'));
  });
}

function exportedBy(source: Source): Map<string, FunctionNode> {
  const listed = source.program.body
    .filter((node) => /^(export \{|module\.exports\b)/.test(source.of(node)))
    .map(source.of)
    .join();
  const functions = source.nodes.filter(isFunction).flatMap((fn): [string, FunctionNode][] => {
    const [name, statement] = [functionName(fn), source.program.body.find((node) => contains(node, fn))];
    const holder = fn.type === 'FunctionDeclaration' ? fn : fn.parent?.parent;
    if (
      !name ||
      name.startsWith('_') ||
      fn.generator ||
      !statement ||
      (holder !== statement && holder?.parent !== statement)
    )
      return [];
    const isExported =
      statement.type === 'ExportNamedDeclaration' ||
      /^(module\.)?exports\./.test(source.of(statement)) ||
      (listed.includes('{') && listed.split(/[^\w$]+/).includes(name));
    return isExported ? [[name, fn]] : [];
  });
  return new Map(functions);
}

function valueFor(param: Node, source: Source): string | undefined {
  const declared = param.type === 'AssignmentPattern' ? param.left : param;
  const type = 'typeAnnotation' in declared ? (declared.typeAnnotation as Node | null | undefined) : undefined;
  return type
    ? valueOfType(type, source, 0)
    : param.type === 'Identifier' || param.type === 'AssignmentPattern'
      ? valuesLike(param, source)[0]
      : undefined;
}

function valueOfType(type: Node, source: Source, depth: number): string | undefined {
  const inner = (node: Node | null | undefined) =>
    node && depth < 6 ? valueOfType(node, source, depth + 1) : undefined;
  const listOf = (node: Node | undefined) => inner(node)?.replace(/^[^]*$/, '[$&, $&]');
  if (type.type === 'TSTypeAnnotation' || type.type === 'TSTypeAliasDeclaration' || type.type === 'TSTypeOperator')
    return inner(type.typeAnnotation);
  if (type.type === 'TSInterfaceDeclaration') return type.extends.length === 0 ? inner(type.body) : undefined;
  if (type.type === 'TSArrayType') return listOf(type.elementType);
  // A text of a fixed set would be varied into one outside it.
  if (type.type === 'TSUnionType')
    return type.types.some((one) => one.type === 'TSLiteralType') ? undefined : inner(type.types[0]);
  if (type.type === 'TSTypeLiteral' || type.type === 'TSInterfaceBody') {
    const members = type.type === 'TSTypeLiteral' ? type.members : type.body;
    const fields = members.map((member) =>
      member.type === 'TSPropertySignature'
        ? inner(member.typeAnnotation)?.replace(/^/, `${source.of(member.key)}: `)
        : undefined,
    );
    return fields.every(Boolean) ? `{ ${fields.join(', ')} }` : undefined;
  }
  if (type.type !== 'TSTypeReference')
    return SAMPLES[/^TS(String|Number|Boolean)Keyword$/.exec(type.type)?.[1]?.toLowerCase() ?? '']?.[0];
  const name = nameOf(type.typeName) ?? '';
  if (/^(Readonly)?Array$/.test(name)) return listOf(type.typeArguments?.params[0]);
  return inner(source.all('TSInterfaceDeclaration', 'TSTypeAliasDeclaration').find(({ id }) => id.name === name));
}
