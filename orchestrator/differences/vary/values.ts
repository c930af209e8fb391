import type { Call, Replacement, Value } from '../../languages/scenarios.ts';
import { edited, itemsOf, replaced, textOf, withItems } from '../edits.ts';
import { otherNumber, plausible } from './numbers.ts';
import { otherText } from './texts.ts';
import { constantOf, fitted } from './variation.ts';
import type { Materials, Variation } from './variation.ts';

/** Where tests pass values of this many types, the code takes anything. */
const TYPES_OF_ANYTHING = 3;
const MOST_ITEMS = 200;

/** Another value of the same type. */
export const changeValue: Variation = (materials) => {
  const { scenario, random } = materials;
  const weights: Partial<Record<Value['type'], number>> = { text: 3, number: 2, list: 2, record: 2, boolean: 1 };
  const value = random.weighted(scenario.outline.values, ({ type }) => weights[type] ?? 0);
  return value && changed(materials, value);
};

function changed(materials: Materials, value: Value): Replacement[] | undefined {
  const { literal, type } = value;
  const { syntax } = materials;
  if (typeof literal === 'string') return [replaced(value, syntax.literal(otherText(materials, literal)))];
  if (typeof literal === 'number') return [replaced(value, syntax.literal(otherNumber(materials, literal)))];
  if (typeof literal === 'boolean') return [replaced(value, syntax.literal(!literal))];
  if (type === 'list') return changeList(materials, value);
  return type === 'record' ? changeFields(materials, value, value.role) : undefined;
}

/** A constant of the changed code in place of a value, or the number next to it. Most boundaries are found so. */
export const tryConstant: Variation = (materials) => {
  const { scenario, syntax, random } = materials;
  const type = random.chance(0.6) ? 'number' : 'string';
  const value = random.pick(scenario.outline.values.filter(({ literal }) => typeof literal === type));
  const constant = constantOf(materials, type);
  if (!value || constant === undefined) return undefined;
  const other = typeof constant === 'number' ? plausible(materials, constant + random.below(3) - 1) : constant;
  return [replaced(value, syntax.literal(other))];
};

/** A value that another test passes in the same place. */
export const borrowValue: Variation = (materials) => {
  const { scenario, vocabulary, random } = materials;
  const value = random.pick(scenario.outline.values);
  const other = value && borrowedFor(materials, value.role, value.start);
  const isAnything = value && vocabulary.typesIn(value.role).size >= TYPES_OF_ANYTHING;
  if (isAnything && random.chance(0.4)) {
    const anyRole = random.pick([...vocabulary.values.keys()]) ?? '';
    const any = borrowedFor(materials, anyRole, value.start);
    return any && [replaced(value, any.text), ...any.edits];
  }
  return other && [replaced(value, other.text), ...other.edits];
};

/** A value of a type that the changed code tests for. */
export const changeType: Variation = (materials) => {
  const { scenario, vocabulary, random } = materials;
  const [value, sample] = [random.pick(scenario.outline.values), random.pick(vocabulary.clues.samples)];
  return value && sample && value.type !== 'function' ? [replaced(value, sample)] : undefined;
};

function borrowedFor(materials: Materials, role: string, at: number): ReturnType<typeof fitted> {
  const other = materials.random.pick(materials.vocabulary.values.get(role) ?? []);
  return other && fitted(materials, other, at);
}

function changeList(materials: Materials, list: Value): Replacement[] | undefined {
  const { scenario, random } = materials;
  const { outline } = scenario;
  const items = itemsOf(outline, list);
  const at = random.below(items.length);
  const borrowed = borrowedFor(materials, `${list.role}[]`, list.start);
  const another = () => variedItem(materials, list, random.below(items.length)) ?? borrowed?.text ?? [];
  const length = Math.min(MOST_ITEMS, Math.abs(constantOf(materials, 'number') ?? 4) + random.below(2));
  const ways = [
    () => items.toSpliced(at, 1),
    () => items.toSpliced(random.below(items.length + 1), 0, ...[another()].flat()),
    () => [...items, ...[another()].flat()],
    () => items.toSpliced(at, 0, ...items.slice(at, at + 1)),
    () => items.toReversed(),
    () => items.slice(0, random.below(2)),
    () => Array.from({ length }, (_, index) => items[index] ?? another()).flat(),
  ];
  if (borrowed && random.chance(0.25))
    return [
      withItems(outline, list, items.toSpliced(random.below(items.length + 1), 0, borrowed.text)),
      ...borrowed.edits,
    ];
  return [withItems(outline, list, random.pick(ways)?.() ?? items)];
}

/** One item of a list, with a value in it changed. */
function variedItem(materials: Materials, list: Value, index: number): string | undefined {
  const { scenario, random } = materials;
  const item = list.items?.[index];
  if (!item) return undefined;
  const inside = scenario.outline.values.filter(
    ({ start, end, literal }) => item.start <= start && end <= item.end && literal !== undefined,
  );
  const value = random.pick(inside);
  const edits = (value && changed(materials, value)) ?? [];
  const shifted = edits.map(({ start, end, text }) => ({ start: start - item.start, end: end - item.start, text }));
  return edited(textOf(scenario.outline, item), [shifted]);
}

/** Adds a field that another test or the changed code names, or leaves one out that is not needed. */
function changeFields(materials: Materials, holder: Value | Call, role: string): Replacement[] | undefined {
  const { scenario, vocabulary, syntax, random } = materials;
  const { outline } = scenario;
  const [items, keys] = [itemsOf(outline, holder), holder.items?.map(({ key }) => key) ?? []];
  const at = random.below(items.length);
  const key = keys[at];
  if (key && random.chance(0.25))
    return vocabulary.isOptional(role, key) ? [withItems(outline, holder, items.toSpliced(at, 1))] : undefined;

  const write = 'open' in holder ? syntax.keyword : syntax.field;
  const field = write && newField(materials, role, write);
  if (!field) return undefined;
  return [withItems(outline, holder, [...items.filter((_, index) => keys[index] !== field.key), field.text])];
}

function newField(
  { vocabulary, random }: Materials,
  role: string,
  write: (key: string, value: string) => string,
): { key: string; text: string } | undefined {
  const [key, texts = []] = random.pick([...(vocabulary.fields.get(role) ?? [])]) ?? [];
  const text = random.pick(texts);
  const read = random.weighted(vocabulary.clues.fields, ({ isChanged }) => (isChanged ? 6 : 1));
  if (key && text && (!read || random.chance(0.6))) return { key, text };
  const value = random.pick(read?.values ?? []);
  return read && value ? { key: read.key, text: write(read.key, value) } : undefined;
}

/** One argument more or fewer, as other tests call the function. */
export const changeArguments: Variation = (materials) => {
  const { scenario, vocabulary, syntax, random } = materials;
  const { outline } = scenario;
  const call = random.pick(outline.calls);
  if (!call) return undefined;
  if (syntax.keyword && random.chance(0.5)) return changeFields(materials, call, call.name);
  const items = itemsOf(outline, call);
  const count = call.items.filter(({ key }) => !key).length;
  if (count > vocabulary.fewestArguments(call.name) && random.chance(0.3))
    return [withItems(outline, call, items.toSpliced(count - 1, 1))];
  const role = `${call.name}#${count}`;
  const field = vocabulary.typesIn(role).has('record') && random.chance(0.4) && newField(materials, role, syntax.field);
  const added = field ? { text: syntax.record([field.text]), edits: [] } : borrowedFor(materials, role, call.start);
  return added && [withItems(outline, call, items.toSpliced(count, 0, added.text)), ...added.edits];
};
