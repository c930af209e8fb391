import type { Edit } from '../../contracts/theory.ts';
import type { Slot } from './slots.ts';

/** The repro with one slot changed. */
export interface Variant {
  slot: Slot;
  /**
   * `rename` swaps one meaningless word for another, which no right program notices. `beyond` is just past a number
   * that the patch brings. After the others, what the check expects may no longer be right.
   */
  kind: 'rename' | 'nearby' | 'larger' | 'beyond' | 'reshape';
  to: string;
  edits: Edit[];
}

type Changes = Partial<Record<Variant['kind'], string[]>>;

/** `constants` are the numbers in the patch. */
export function variantsOf(slot: Slot, constants: number[]): Variant[] {
  const changes = slot.known ? {} : CHANGES[slot.kind](slot.value, constants);
  return (Object.entries(changes) as [Variant['kind'], string[]][])
    .flatMap(([kind, values]) =>
      values.map((to) => ({ slot, kind, to, edits: slot.places.map((place) => ({ ...place, text: to })) })),
    )
    .filter(({ to }, index, all) => to !== slot.value && all.findIndex((other) => other.to === to) === index);
}

const CHANGES: Record<Slot['kind'], (value: string, constants: number[]) => Changes> = {
  word: (word) => ({ rename: [shifted(word, 7), `${shifted(word, 11)}${/[A-Z]$/.test(word) ? 'QZ' : 'qz'}`] }),
  number(digits, constants) {
    const number = Number(digits);
    const written = (numbers: number[]) =>
      numbers
        .filter((other) => other >= 0)
        .map((other) => String(other).padStart(digits.startsWith('0') ? digits.length : 0, '0'));
    const reachable = constants.filter((constant) => constant > number + 2 && constant <= 100 * number).slice(0, 2);
    return {
      beyond: written(reachable.flatMap((constant) => [constant + 1, constant - 1])),
      nearby: written([number + 1, number - 1, number + 2]),
      larger: written([2 * number + 3, 10 * number + 7]),
    };
  },
  space: (space) => ({ reshape: space === '\\n' ? ['\\r\\n', ' \\n'] : ['\\t', `${space} `] }),
  symbol: (symbol) => ({ rename: [String.fromCodePoint((symbol.codePointAt(0) ?? 0) + 1)] }),
  text: (text) => (/^[A-Za-z][A-Za-z\d]*$/.test(text) ? {} : { reshape: ['qzv', `${text}${text.slice(-1)}`] }),
  literal(raw) {
    if (/^(null|undefined|''|"")$/.test(raw)) return { reshape: ['null', 'undefined', '42'] };
    if (raw.startsWith('new Error')) return { reshape: [`{ message: (${raw}).message }`] };
    return { reshape: /^\d+$/.test(raw) ? [`'${raw}'`] : /^['"]/.test(raw) ? ['42'] : [] };
  },
  list(raw) {
    const inner = raw.slice(1, -1).replace(/,\s*$/, '');
    const last = inner.slice(inner.lastIndexOf(',') + 1).trim();
    const another = /^\d+$/.test(last) ? String(Number(last) + 1) : /^['"]/.test(last) ? shifted(last, 3) : last;
    return {
      reshape: [
        `[${inner}, ${another}]`,
        ...(inner.includes(',') ? [`[${inner.slice(0, inner.lastIndexOf(','))}]`] : []),
      ],
    };
  },
};

/** Another word of the same shape: each letter moves along the alphabet, and keeps its case. */
function shifted(word: string, by: number): string {
  return word.replaceAll(/(?<!\\)[a-z]/gi, (letter) => {
    const first = letter < 'a' ? 65 : 97;
    return String.fromCodePoint(first + (((letter.codePointAt(0) ?? 0) - first + by) % 26));
  });
}
