import { replaced } from '../edits.ts';
import { constantOf } from './variation.ts';
import type { Materials, Variation } from './variation.ts';

const LONGEST = 5000;
const EDGES = [' ', '  ', '\n', '\r\n', '\t', '"', "'", '\\', '/', '.', ',', '-', '_', ':', '%', '0', 'é', '😀', 'A'];

/** Words, numbers and single signs. */
const tokensOf = (text: string): string[] => text.match(/\p{L}+|\d+|[^]/gu) ?? [];

export function otherText(materials: Materials, text: string): string {
  const { random } = materials;
  let other = text;
  do other = changed(materials, other);
  while (random.chance(0.35));
  if (other.length > LONGEST + text.length) return text;
  // Without its first slash a path is mostly refused at once.
  return text.startsWith('/') && !other.startsWith('/') && random.chance(0.9) ? `/${other}` : other;
}

function changed(materials: Materials, text: string): string {
  const { vocabulary, random } = materials;
  const tokens = tokensOf(text);
  const from = random.below(tokens.length);
  const to = from + 1 + (random.chance(0.5) ? 0 : random.below(Math.min(tokens.length - from, 12)));
  const part = tokens.slice(from, to).join('');
  const put = (piece: string, end = to) => [...tokens.slice(0, from), piece, ...tokens.slice(end)].join('');
  const piece = () => pieceOf(materials, tokens);
  const ways = [
    () => put(piece()),
    () => put(piece(), from),
    () => put(piece(), from),
    () => put(part + piece()),
    () => text + piece(),
    () => piece() + text,
    () => put(''),
    () => put(part + part),
    () => put(part + piece() + part),
    () => withTokenLike(materials, tokens),
    () => withTokenLike(materials, tokens),
    () => withTokenLike(materials, tokens),
    () => withSegments(materials, text),
    () => withSegments(materials, text),
    () => put(part === part.toUpperCase() ? part.toLowerCase() : part.toUpperCase()),
    () => put(part.repeat(Math.min(2000, Math.abs(constantOf(materials, 'number') ?? 3)) + random.below(2))),
    () =>
      random.pick([
        '',
        constantOf(materials, 'string'),
        constantOf(materials, 'string'),
        random.pick(vocabulary.texts),
      ]),
    () =>
      tokens.slice(0, from).join('') +
      tokensOf(random.pick(vocabulary.texts) ?? '')
        .slice(random.below(6))
        .join(''),
    () => wrapped(materials, text, put, part),
  ];
  return random.pick(ways)?.() ?? text;
}

/** From the changed code, this text, another test, or the signs that parsers trip over. */
function pieceOf(materials: Materials, own: string[]): string {
  const { vocabulary, random } = materials;
  const constant = constantOf(materials, 'string');
  const some = (tokens: string[]) =>
    tokens
      .slice(random.below(tokens.length))
      .slice(0, 1 + random.below(5))
      .join('');
  const ways = [
    () => constant,
    () => constant,
    () => random.pick(tokensOf(constant ?? '')),
    () => some(own),
    () => some(tokensOf(random.pick(vocabulary.texts) ?? '')),
    () => some(tokensOf(random.pick(vocabulary.texts) ?? '')),
    () => random.pick(EDGES),
  ];
  return random.pick(ways)?.() ?? random.pick(EDGES) ?? '';
}

/** A number for a number, and a word for a word, which keeps most formats valid. */
function withTokenLike(materials: Materials, tokens: string[]): string {
  const { vocabulary, random } = materials;
  const at = random.pick(tokens.flatMap((token, index) => (/^[\p{L}\d]/u.test(token) ? index : []))) ?? 0;
  const token = tokens[at] ?? '';
  const number = Number(token);
  const source = random.chance(0.5)
    ? constantOf(materials, 'string')
    : random.pick([tokens.join(''), ...vocabulary.texts]);
  const near = [
    0,
    1,
    number + 1,
    number - 1,
    random.below(10),
    random.below(61),
    number * 10,
    constantOf(materials, 'number'),
  ];
  const other = /^\d/.test(token)
    ? String(Math.abs(random.pick(near) ?? 2))
    : random.pick(source?.match(/\p{L}+/gu) ?? []);
  return tokens.toSpliced(at, 1, other ?? token).join('');
}

/** Takes the text as a list with one of its own signs between the parts, and changes that list. */
function withSegments(materials: Materials, text: string): string {
  const { vocabulary, random } = materials;
  const donor = random.pick(vocabulary.texts) ?? '';
  const sign = random.pick((random.chance(0.7) ? text : donor).match(/, |\|\||[^\p{L}\d]/gu) ?? []) ?? ',';
  const parts = text.split(sign);
  const at = random.below(parts.length);
  const other = random.pick(random.chance(0.5) ? parts : donor.split(sign)) ?? '';
  const ways = [
    () => parts.toSpliced(at + random.below(2), 0, other),
    () => parts.toSpliced(at + random.below(2), 0, withTokenLike(materials, tokensOf(other || 'a'))),
    () => parts.with(at, other),
    () => parts.toSpliced(at, 1),
    () => parts.toSpliced(at, 1).toSpliced(random.below(parts.length), 0, parts[at] ?? ''),
  ];
  return (random.pick(ways)?.() ?? parts).join(sign);
}

/** Puts a part between the start and the end of a text, as one element stands in another. */
function wrapped(
  { vocabulary, random }: Materials,
  text: string,
  put: (piece: string) => string,
  part: string,
): string {
  const outer = tokensOf(random.chance(0.5) ? text : (random.pick(vocabulary.texts) ?? ''));
  const around = (inner: string) => outer.toSpliced(random.below(outer.length + 1), 0, inner).join('');
  return random.chance(0.5) ? around(text) : put(around(part));
}

/** Changes one word or number in all texts at once, as a route and its URL must change together. */
export const changeTogether: Variation = (materials) => {
  const { scenario, syntax, random } = materials;
  const texts = scenario.outline.values.flatMap((value) =>
    typeof value.literal === 'string' ? { value, text: value.literal } : [],
  );
  const word = random.pick(texts.flatMap(({ text }) => text.match(/\p{L}+|\d+/gu) ?? []));
  const holders = texts.filter(({ text }) => word !== undefined && tokensOf(text).includes(word));
  if (word === undefined || holders.length < 2) return undefined;
  const other = otherText(materials, word);
  return holders.map(({ value, text }) =>
    replaced(
      value,
      syntax.literal(
        tokensOf(text)
          .map((token) => (token === word ? other : token))
          .join(''),
      ),
    ),
  );
};
