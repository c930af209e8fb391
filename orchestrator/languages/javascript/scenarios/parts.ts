// The statements that a scenario is put together from.
import { nameOf, rootOf, targetOf } from '../syntax/nodes.ts';
import { parseSource } from '../syntax/source.ts';
import type { Node, Source } from '../syntax/source.ts';
import { boundBy, declaredBy, namesIn } from './test-file.ts';

export interface Part {
  text: string;
  declares: string[];
  uses: string[];
  /** The variable that it sets, or sets a field of. */
  sets?: string;
  isCleanUp?: boolean;
}

/** A statement, or the value that an arrow function gives, as it would stand at the margin. */
export function partOf(statement: Node, source: Source): Part[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (
    !node ||
    node.type === 'EmptyStatement' ||
    node.type.startsWith('Export') ||
    ('directive' in node && node.directive)
  )
    return [];
  const indent = source.breakBefore(node).replace('\r', '');
  const written = (part: Node) =>
    source
      .of(part)
      .replaceAll('\r\n', '\n')
      .replaceAll(indent, /`[^`]*\n[^`]*`/.test(source.of(part)) ? indent : '\n');
  const given =
    node.type === 'ReturnStatement' ? node.argument : /Statement$|Declaration$/.test(node.type) ? undefined : node;
  if (given === null || /^undefined;?$/.test(source.of(node))) return [];
  const isDone = given && /^await |^see\(\(\)|^after\(/.test(source.of(given));
  const text = given ? `${isDone ? '' : 'await '}${written(given)}` : written(node);
  const target = node.type === 'ExpressionStatement' ? targetOf(node.expression) : null;
  const isEnded = text.endsWith(';') || (!given && !/^(Expression|Variable|Throw)/.test(node.type));
  return [
    {
      text: isEnded ? text : `${text};`,
      declares: declaredBy(node),
      uses: namesIn(node),
      sets: (target && nameOf(rootOf(target))) ?? undefined,
    },
  ];
}

/** Declares what a pattern takes from a value. A list or a record that is written out gives one declaration a name. */
export function bindingsOf(pattern: Node | Node[], value: Node | string, source: Source): Part[] {
  const own = typeof value === 'string' ? parseSource('value.js', `(${value})`) : source;
  const first = own?.program.body[0];
  const node =
    typeof value === 'string' ? (first?.type === 'ExpressionStatement' ? first.expression : undefined) : value;
  if (!own || !node) return [];

  const bind = (target: Node | Node[], from: Node | undefined): Part[] => {
    const elements = Array.isArray(target) ? target : target.type === 'ArrayPattern' ? target.elements : undefined;
    if (elements && from?.type === 'ArrayExpression' && elements.every((one) => one?.type !== 'RestElement'))
      return elements.flatMap((one, at) => (one ? bind(one, from.elements[at] ?? undefined) : []));
    const fields = !Array.isArray(target) && target.type === 'ObjectPattern' ? target.properties : undefined;
    if (
      fields?.every((one) => one.type === 'Property') &&
      from?.type === 'ObjectExpression' &&
      from.properties.every((one) => one.type === 'Property' && !one.method)
    ) {
      const valueOf = (key: Node) =>
        from.properties.flatMap((one) =>
          one.type === 'Property' && nameOf(one.key) === nameOf(key) ? one.value : [],
        )[0];
      return fields.flatMap((one) => bind(one.value, valueOf(one.key)));
    }
    if (!Array.isArray(target) && target.type === 'AssignmentPattern')
      return from ? bind(target.left, from) : bindingsOf(target.left, target.right, source);
    const names = Array.isArray(target) ? `[${target.map(source.of).join(', ')}]` : source.of(target);
    const text = from ? own.of(from) : 'undefined';
    return names === text
      ? []
      : [
          {
            text: `const ${names} = ${text};`,
            declares: [target].flat().flatMap(boundBy),
            uses: from ? namesIn(from) : [],
          },
        ];
  };
  return bind(pattern, node);
}

/** A test's own statements, after those of its setting that they need. */
export function joined(setting: Part[], own: Part[]): string {
  const local = new Set(setting.flatMap(({ declares }) => declares));
  const ownNames = new Set(own.flatMap(({ declares }) => declares));
  const needed = new Set(own.flatMap(({ uses }) => uses).filter((name) => !ownNames.has(name)));
  const kept = new Set<Part>();
  const isWanted = ({ declares, uses, sets, isCleanUp }: Part) => {
    if (declares.length > 0) return declares.some((name) => needed.has(name));
    if (sets && local.has(sets)) return needed.has(sets);
    const mentioned = uses.filter((name) => local.has(name));
    return (
      !uses.includes('see') &&
      (mentioned.length === 0 ||
        (isCleanUp ? mentioned.every((name) => needed.has(name)) : mentioned.some((name) => needed.has(name))))
    );
  };
  for (let size = -1; size < kept.size;) {
    size = kept.size;
    for (const part of setting.filter((one) => !kept.has(one) && isWanted(one))) {
      kept.add(part);
      for (const name of part.uses) needed.add(name);
    }
  }

  // A name that is declared again needs a block of its own.
  let [declared, blocks] = [new Set<string>(), 0];
  const lines = [...setting.filter((part) => kept.has(part)), ...own].map(({ text, declares }) => {
    const isAgain = declares.some((name) => declared.has(name)) && !text.startsWith('var ');
    if (isAgain) [declared, blocks] = [new Set(), blocks + 1];
    for (const name of declares) declared.add(name);
    return isAgain ? `{\n${text}` : text;
  });
  return lines.join('\n') + '\n}'.repeat(blocks);
}
