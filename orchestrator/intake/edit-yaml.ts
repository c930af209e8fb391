// The library would print a whole document in its own style. So it only finds the place, and the rest of the text stays as it is.
import { isDeepStrictEqual } from 'node:util';
import { isMap, isNode, isScalar, parseDocument, stringify } from 'yaml';
import type { Pair, YAMLMap } from 'yaml';

/**
 * `text` with `value` at `keys`, or without that key and the maps that it leaves empty.
 * Null where no small edit does just that, as with an anchor that other keys share.
 */
export function withValue(text: string, keys: string[], value: string | undefined): string | null {
  const edited = value === undefined ? remove(text, keys) : set(text, keys, value);
  const [before, after] = [leavesOf(text), leavesOf(edited)];
  if (!before) return null;
  if (value === undefined) before.delete(keys.join('.'));
  else before.set(keys.join('.'), value);
  return isDeepStrictEqual(before, after) ? edited : null;
}

/** Every value by its path, or null for a text that cannot be read. */
function leavesOf(text: string): Map<string, unknown> | null {
  const document = parseDocument(text);
  const leaves = (value: unknown, path: string[]): [string, unknown][] => {
    if (typeof value !== 'object') return [[path.join('.'), value]];
    return Object.entries(value ?? {}).flatMap(([key, each]) => leaves(each, [...path, key]));
  };
  try {
    return document.errors.length > 0 ? null : new Map(leaves(document.toJS(), []));
  } catch (error) {
    // An alias whose anchor is gone.
    if (error instanceof ReferenceError) return null;
    throw error;
  }
}

/** The deepest map on the way to `keys`, its pair for the next key if it has one, and the keys after that. */
function walk(
  node: unknown,
  [key = '', ...rest]: string[],
): { map?: YAMLMap; pair?: Pair; key: string; rest: string[] } {
  if (!isMap(node)) return { key, rest };
  const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
  return rest.length > 0 && isMap(pair?.value) ? walk(pair.value, rest) : { map: node, pair, key, rest };
}

const rangeOf = (node: unknown): [number, number, ...number[]] => (isNode(node) && node.range) || [0, 0];
const splice = (text: string, from: number, to: number, part = ''): string =>
  text.slice(0, from) + part + text.slice(to);
const lineStart = (text: string, at: number): number => text.slice(0, at).search(/[^\n\uFEFF]*$/);
const afterColon = (text: string, { key }: Pair): number => text.indexOf(':', rangeOf(key)[1]) + 1;
const isEmpty = (node: unknown): boolean => rangeOf(node)[0] === rangeOf(node)[1];

/** A block map's own range takes in the comments after it, which may be about the next key. */
function endOf(text: string, pair: Pair): number {
  const last = isMap(pair.value) && !pair.value.flow && pair.value.items.at(-1);
  if (last) return endOf(text, last);
  return isEmpty(pair.value) ? afterColon(text, pair) : text.slice(0, rangeOf(pair.value)[1]).trimEnd().length;
}

function set(text: string, keys: string[], value: string): string {
  const { map, pair, key, rest } = walk(parseDocument(text).contents, keys);
  const scalar = /^[a-z][\w./-]*$/i.test(value) ? stringify(value).trim() : JSON.stringify(value);
  const inline = rest.reduceRight((inner, name) => `{ ${name}: ${inner} }`, scalar);
  if (pair && isEmpty(pair.value)) return splice(text, afterColon(text, pair), afterColon(text, pair), ` ${inline}`);
  if (pair) return splice(text, rangeOf(pair.value)[0], endOf(text, pair), inline);

  const last = map?.items.at(-1);
  if (map?.flow && last) return splice(text, endOf(text, last), endOf(text, last), `, ${key}: ${inline}`);
  if (map?.flow) return splice(text, rangeOf(map)[0] + 1, rangeOf(map)[0] + 1, ` ${key}: ${inline} `);

  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const start = rangeOf(last?.key)[0];
  const indent = text.slice(lineStart(text, start), start);
  const step = /^ +(?=\w)/m.exec(text)?.[0] ?? '  ';
  const lines = [key, ...rest].map((name, depth) => `${indent}${step.repeat(depth)}${name}:`);
  const added = `${lines.join(lineEnd)} ${scalar}`;
  // A key of the top level goes at the end, where it parts no comment from what that is about.
  if (!last || !indent) return `${text}${text && !text.endsWith('\n') ? lineEnd : ''}${added}${lineEnd}`;
  const end = endOf(text, last) + text.slice(endOf(text, last)).search(/\r?\n|$/);
  return splice(text, end, end, lineEnd + added);
}

function remove(text: string, keys: string[]): string {
  const { map, pair, rest } = walk(parseDocument(text).contents, keys);
  if (!map || !pair || rest.length > 0) return text;
  const [before, after] = [text.slice(0, rangeOf(pair.key)[0]), text.slice(endOf(text, pair))];
  const edited = withoutGap(before, after, map);
  return map.items.length === 1 && keys.length > 1 ? remove(edited, keys.slice(0, -1)) : edited;
}

/** Joins what stood around a pair, without its comma or its line. A comment on that line stays. */
function withoutGap(before: string, after: string, { flow }: YAMLMap): string {
  if (flow && !/^\s*,/.test(after) && /,\s*$/.test(before)) return before.replace(/,\s*$/, '') + after;
  const following = after.replace(flow ? /^\s*,? */ : /^[ \t]*/, '');
  const start = lineStart(before, before.length);
  const isAlone = !before.slice(start).trim() && /^(\r?\n|$)/.test(following);
  return isAlone ? before.slice(0, start) + following.replace(/^\r?\n/, '') : before + following;
}
