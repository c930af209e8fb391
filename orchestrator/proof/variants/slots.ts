import type { Edit } from '../../contracts/theory.ts';
import { isFunction, nameOf, rootOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';

/** One piece of a check's data, at every place where it stands, so that input and expectation change together. */
export interface Slot {
  /** The first five are parts of literals. A `literal` is a whole expression, and a `list` the elements of an array. */
  kind: 'word' | 'number' | 'space' | 'symbol' | 'text' | 'literal' | 'list';
  value: string;
  places: Edit[];
  /** The project's code gives this word a meaning. */
  known: boolean;
}

const PARTS = {
  word: /(?<![\\\w])[A-Za-z][A-Za-z\d]*|(?<=\\[nrt])[A-Za-z][A-Za-z\d]*/g,
  number: /(?<![\\\w{])\d+|(?<=\\[nrt])\d+/g,
  space: / {2,}|(?<!\\r)\\n/g,
  symbol: /[\u{a1}-\u{10ffff}]/gu,
} as const;

/** What a URL means to the platform: its scheme, and its domain or address with the port. */
const ADDRESS =
  /\b[a-z][a-z\d+.-]{0,20}:\/\/|(?<=\/\/[\w.@:-]{0,200})(?:(?:[a-z][\w-]*\.)?[a-z][\w-]*|[\d.]+)(?::\d+)?(?=[/?#'"`\s]|$)/gi;
const blanked = (text: string): string => '/'.repeat(text.length);
const hasUrl = (raw: string): boolean => raw.includes('//');

/** What can be varied in these checks. `vocabulary` holds the words that the code under test knows. */
export function slotsOf(checks: Source[], vocabulary: Set<string>): Slot[] {
  const slots = new Map<string, Slot>();
  const add = (kind: Slot['kind'], source: Source, start: number, value: string) => {
    const known =
      vocabulary.has(value.replaceAll(/^['"]|['"]$/g, '').toLowerCase()) &&
      kind !== 'number' &&
      !/^(null|undefined)$/.test(value);
    const slot = slots.get(`${kind} ${value}`) ?? { kind, value, places: [], known };
    const end = start + value.length;
    if (!slot.places.some((place) => place.file === source.file && place.start < end && start < place.end))
      slot.places.push(source.replace({ start, end }, value));
    slots.set(`${kind} ${value}`, slot);
  };

  const data = checks.flatMap((source) =>
    source.nodes
      .filter((node) => isData(node, source))
      .map((node) => ({ source, start: node.start, node, raw: source.of(node) })),
  );
  const texts = data.filter(({ raw }) => /^['"`}/]/.test(raw));
  for (const { source, start, node, raw } of data) {
    if (/^\d+$/.test(raw)) add('number', source, start, raw);
    if (node.type === 'ArrayExpression') add('list', source, start, raw);
    else if (node.type !== 'TemplateElement' && !raw.startsWith('/') && !hasUrl(raw))
      add('literal', source, start, raw);
  }
  for (const { source, start, raw } of texts) {
    const body = (raw.startsWith('/') ? raw.slice(0, raw.lastIndexOf('/')) : raw).replaceAll(ADDRESS, blanked);
    for (const [kind, pattern] of Object.entries(PARTS))
      for (const match of body.matchAll(pattern)) add(kind as Slot['kind'], source, start + match.index, match[0]);
  }
  // A text that the check passes in is often part of the text that it expects.
  for (const whole of new Set(
    texts.filter(({ raw }) => !hasUrl(raw)).flatMap(({ raw }) => /^(['"])([^\\]{3,})\1$/.exec(raw)?.[2] ?? []),
  )) {
    for (const { source, start, raw } of texts)
      for (let at = raw.indexOf(whole, 1); at > 0; at = raw.indexOf(whole, at + 1))
        add('text', source, start + at, whole);
  }
  // A word of the data also names the properties that hold it, as `tags` does in `?tags=1` and `{ tags: [] }`.
  const names = checks.flatMap((source) => source.all('Identifier').map((node) => ({ source, node })));
  const words = new Set([
    ...[...slots.values()].filter(({ kind }) => kind === 'word').map(({ value }) => value),
    ...names.filter(({ node }) => isKey(node)).map(({ node }) => node.name),
  ]);
  for (const { source, node } of names) {
    if (words.has(node.name) && !vocabulary.has(node.name.toLowerCase()) && !(node.name in globalThis))
      add('word', source, node.start, node.name);
  }
  return [...slots.values()];
}

const isKey = (node: Node): boolean =>
  node.parent?.type === 'Property' && node.parent.key === node && node.parent.parent?.type === 'ObjectExpression';

/** Input or expectation: not a module's name, a test's title, a type's name, an index, a delay or a host. */
function isData(node: Node, source: Source): boolean {
  const { parent } = node;
  const isList =
    node.type === 'ArrayExpression' &&
    node.elements.length > 0 &&
    node.elements.every((element) => element?.type === 'Literal');
  const isError = node.type === 'NewExpression' && nameOf(node) === 'Error';
  const isValue =
    isList ||
    isError ||
    node.type === 'TemplateElement' ||
    node.type === 'Literal' ||
    (node.type === 'Identifier' && node.name === 'undefined');
  if (!isValue || !parent || /^(Import|Export|TS|ExpressionStatement|MemberExpression|Throw)/.test(parent.type))
    return false;
  if (
    /^['"](localhost|(\d+\.){3}\d+)/.test(source.of(node)) ||
    (parent.type === 'BinaryExpression' && source.of(parent).startsWith('typeof'))
  )
    return false;
  if (parent.type !== 'CallExpression') return true;
  const [callee, root] = [nameOf(parent) ?? '', nameOf(rootOf(parent)) ?? ''];
  const isTitle = /^(test|it|describe|suite)$/.test(root) && parent.arguments.some(isFunction);
  return (
    !isTitle && !/^(require|mock|on|once|listen|setTimeout|setInterval|sleep|delay|wait|timeout|exit)$/.test(callee)
  );
}

/** The words in a file's property names and texts, which leaves out its comments. */
export function vocabularyOf(source: Source): string[] {
  return source.nodes.flatMap((node) => {
    if (node.type === 'Identifier')
      return node.parent && ('property' in node.parent || 'key' in node.parent) ? node.name.toLowerCase() : [];
    const isText = node.type === 'TemplateElement' || node.type === 'Literal';
    // A sentence is a message for people, and its words mean nothing to the code.
    return isText && !/\w+ \w+ \w+/.test(source.of(node))
      ? (source
          .of(node)
          .toLowerCase()
          .match(/[a-z][a-z\d]*/g) ?? [])
      : [];
  });
}
