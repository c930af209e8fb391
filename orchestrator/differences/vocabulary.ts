import type { Call, Clues, Outline, Piece, Seed, Step, Value, ValueType } from '../languages/scenarios.ts';
import { mentionsIn } from './tests.ts';

export type Outlined = Seed & { outline: Outline };

/** A part of one test that another may borrow. */
export interface Borrowed<P extends Piece> {
  text: string;
  piece: P;
  from: Outlined;
}

/** How a project's tests use its code. A variation stays within that, so that it is no misuse. */
export class Vocabulary {
  readonly values = new Map<string, Borrowed<Value>[]>();
  readonly calls: Borrowed<Call>[] = [];
  readonly steps: Borrowed<Step>[] = [];
  /** Those that name a changed function, and hold no other step. */
  readonly nearSteps: Borrowed<Step>[];
  /** The steps that look at something and call nothing, and the changed functions that tests read as fields. */
  readonly reads: Borrowed<Step>[];
  readonly changedFields: string[];
  readonly texts: string[];
  readonly numbers: number[];
  /** The fields that records in a role have had, and the named arguments that a function has had. */
  readonly fields = new Map<string, Map<string, string[]>>();
  private readonly shapes = new Map<string, string[][]>();
  private readonly counts = new Map<string, number[]>();
  private readonly methods = new Map<string, Set<string>>();

  constructor(
    seeds: Outlined[],
    readonly clues: Clues,
  ) {
    const known = new Set<string>();
    for (const from of seeds) {
      const { text, values, calls, steps } = from.outline;
      const borrowed = <P extends Piece>(piece: P, kind: string): Borrowed<P>[] => {
        const own = text.slice(piece.start, piece.end);
        const key = `${from.file} ${kind} ${own}`;
        return known.has(key) ? [] : (known.add(key), [{ text: own, piece, from }]);
      };
      for (const value of values) {
        listIn(this.values, value.role).push(...borrowed(value, value.role));
        if (value.type === 'record') this.noteFields(value.role, value, text);
      }
      for (const call of calls) {
        this.calls.push(...borrowed(call, 'call'));
        listIn(this.counts, call.name).push(call.items.filter(({ key }) => !key).length);
        this.noteFields(call.name, call, text);
        this.methods.set(call.receiver, (this.methods.get(call.receiver) ?? new Set<string>()).add(call.name));
      }
      this.steps.push(...steps.flatMap((step) => borrowed(step, 'step')));
    }
    this.nearSteps = this.steps.filter(({ text }) => !text.includes('\n') && mentionsIn(text, clues.functions) > 0);
    const looks = this.steps.filter(({ piece }) => piece.isSee);
    this.reads = looks.filter(
      ({ piece, from }) => !from.outline.calls.some(({ start }) => piece.start <= start && start < piece.end),
    );
    const read = new Set(looks.flatMap(({ text }) => text.match(/(?<=\.)\w+\b(?!\()/g) ?? []));
    this.changedFields = clues.functions.filter((name) => read.has(name));
    const literals = [...new Set([...this.values.values()].flat().map(({ piece }) => piece.literal))];
    this.texts = literals.filter((literal) => typeof literal === 'string');
    this.numbers = literals.filter((literal) => typeof literal === 'number');
  }

  typesIn = (role: string): Set<ValueType> => new Set(this.values.get(role)?.map(({ piece }) => piece.type));

  /** The fewest arguments that a test gives the function. */
  fewestArguments = (name: string): number => (this.counts.get(name) ?? []).reduce((a, b) => Math.min(a, b), Infinity);

  /** Whether some test does without this field, or without the whole argument that holds it. */
  isOptional(role: string, key: string): boolean {
    const [name = '', position] = role.split('#');
    const isLeftOut = position !== undefined && Number(position) >= this.fewestArguments(name);
    return isLeftOut || (this.shapes.get(role) ?? []).some((keys) => !keys.includes(key));
  }

  /** Whether tests call some of the same methods on both variables. */
  areAlike = (a: string, b: string): boolean =>
    a === b || [...(this.methods.get(a) ?? [])].some((name) => this.methods.get(b)?.has(name));

  private noteFields(role: string, { items = [] }: Pick<Value, 'items'>, text: string): void {
    const keyed = items.flatMap(({ key, start, end }) => (key ? { key, text: text.slice(start, end) } : []));
    listIn(this.shapes, role).push(keyed.map(({ key }) => key));
    const fields = this.fields.get(role) ?? new Map<string, string[]>();
    this.fields.set(role, fields);
    for (const field of keyed)
      if (!fields.get(field.key)?.includes(field.text)) listIn(fields, field.key).push(field.text);
  }
}

function listIn<T>(lists: Map<string, T[]>, key: string): T[] {
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}
