import type { Call, Span } from '../../languages/scenarios.ts';
import { blockOf, isNeeded, replaced, stepAfter, stepText, textOf, withoutStep, withSteps } from '../edits.ts';
import type { Borrowed } from '../vocabulary.ts';
import { otherNumber } from './numbers.ts';
import { constantOf, fitted } from './variation.ts';
import type { Materials, Variation } from './variation.ts';

const [LONGEST_WAIT, MOST_REPEATS, MOST_READS] = [1200, 1100, 5];

/** Leaves a step out, takes it twice or many times, or takes it at another point. */
export const changeSteps: Variation = (materials) => {
  const { scenario, syntax, random } = materials;
  const { outline } = scenario;
  const step = random.pick(outline.steps.filter((one) => !isNeeded(outline, one) && one.declares.length === 0));
  if (!step) return undefined;
  const text = stepText(outline, step);
  // A callback that is called twice, or not at all, breaks the contract of the code that waits for it.
  const isCallback = step.uses.some(
    (name) => !scenario.given.includes(name) && !declares(materials, name) && text.startsWith(`${name}(`),
  );
  if (isCallback || (step.isSee && !isRelated(materials, text))) return undefined;
  const other = random.pick(blockOf(outline, step.block).filter((one) => one !== step)) ?? step;
  const times = Math.min(MOST_REPEATS, Math.ceil(Math.abs(constantOf(materials, 'number') ?? 2)) + random.below(3));
  const ways = [
    () => [withoutStep(outline, step, syntax)],
    () => [stepAfter(outline, step, text)],
    () => [stepAfter(outline, other, text)],
    () =>
      other.end < step.start || other.start > step.end + 1
        ? [withSteps(outline, step, [syntax.empty]), stepAfter(outline, other, text)]
        : undefined,
    () => [withSteps(outline, step, [syntax.repeat(text, times)])],
  ];
  return random.pick(ways)?.();
};

const declares = ({ scenario }: Materials, name: string): boolean =>
  scenario.outline.steps.some((step) => step.declares.includes(name));

/** A step that names none of the scenario's variables meets the others only through what a module keeps, which is rare. */
const isRelated = (materials: Materials, text: string): boolean =>
  materials.random.chance(0.15) || (text.match(/[\w$]+/g) ?? []).some((word) => declares(materials, word));

/** Adds a step of another test. */
export const borrowStep: Variation = (materials) => {
  const { scenario, vocabulary, random } = materials;
  const { outline } = scenario;
  const place = random.pick(random.chance(0.8) ? blockOf(outline, 0) : outline.steps);
  const other = random.pick(
    vocabulary.nearSteps.length > 0 && random.chance(0.5) ? vocabulary.nearSteps : vocabulary.steps,
  );
  if (!place || !other || other.piece.declares.length > 0) return undefined;
  const step = fitted(materials, { ...other, text: stepText(other.from.outline, other.piece) }, place.end);
  return step && isRelated(materials, step.text) ? [stepAfter(outline, place, step.text), ...step.edits] : undefined;
};

/** Ends by reading what other tests read of such objects, since a test looks only at what it is about. */
export const lookAround: Variation = (materials) => {
  const {
    scenario: { outline },
    vocabulary,
    syntax,
    random,
  } = materials;
  const steps = blockOf(outline, 0);
  const [last, variable] = [steps.at(-1), random.pick(steps.flatMap((step) => step.declares))];
  if (!last || !variable) return undefined;
  const reads = Array.from({ length: MOST_READS }, () => random.pick(vocabulary.reads))
    .map((read) => read && fitted(materials, read, last.end))
    .flatMap((read) => (read?.edits.length === 0 ? read.text : []));
  const field = random.pick(vocabulary.changedFields);
  const texts = new Set([...reads, ...(field && syntax.part ? [syntax.see(syntax.part(variable, field))] : [])]);
  return texts.size > 0 ? [stepAfter(outline, last, [...texts].join('\n'))] : undefined;
};

/** Goes on with all of another test, on this one's objects where they are used alike. */
export const appendTest: Variation = (materials) => {
  const { scenario, vocabulary, random } = materials;
  const { outline } = scenario;
  const [last, from] = [blockOf(outline, 0).at(-1), random.pick(vocabulary.steps)?.from];
  if (!last || !from) return undefined;
  const steps = blockOf(from.outline, 0).filter((step) => !step.declares.some((name) => declares(materials, name)));
  const own = steps.flatMap((step) => step.declares);
  const uses = [...new Set(steps.flatMap((step) => step.uses))].filter((name) => !own.includes(name));
  const text = steps.map((step) => stepText(from.outline, step)).join('\n');
  const rest = fitted(materials, { text, from, piece: { start: 0, end: 0, uses } }, last.end);
  return rest && [stepAfter(outline, last, rest.text), ...rest.edits];
};

/** Calls what another test calls on such an object: in place of a call, after it in a chain, or as a new step. */
export const borrowCall: Variation = (materials) => {
  const { scenario, vocabulary, syntax, random } = materials;
  const { outline } = scenario;
  const call = random.pick(outline.calls);
  if (!call) return undefined;
  // Two variables may hold the same kind of object although no test calls one method on both.
  const isAny = call.receiver !== '' && random.chance(0.25);
  const alike = vocabulary.calls.filter(({ piece }) =>
    isAny ? piece.receiver !== '' : vocabulary.areAlike(piece.receiver, call.receiver),
  );
  const changed = alike.filter(({ piece }) => vocabulary.clues.functions.includes(piece.name));
  // Each name gets the same chance, however many tests call it.
  const name = random.pick([
    ...new Set((changed.length > 0 && random.chance(0.3) ? changed : alike).map(({ piece }) => piece.name)),
  ]);
  const other = random.pick(alike.filter(({ piece }) => piece.name === name));
  if (!other) return undefined;
  const whole = fitted(materials, other, call.start);
  const tail = fitted(materials, tailOf(other), call.start);
  const place = random.pick(blockOf(outline, 0).filter(({ end }) => end >= call.end));
  const isChained = (one: Call, text: string) => /\)\s*\.$/.test(text.slice(one.start, one.nameStart));
  const typeOf = ({ start, end }: Span) =>
    outline.values.find((value) => value.start === start && value.end === end)?.type ?? 'other';
  const takesSame =
    other.piece.items.length === call.items.length &&
    call.items.every((item, at) => {
      const [types, type] = [vocabulary.typesIn(`${other.piece.name}#${at}`), typeOf(item)];
      return types.has(type) || (type === 'function' && types.has('other'));
    });
  const inPlace = () => tail && [replaced({ start: call.nameStart, end: call.end }, tail.text), ...tail.edits];
  const ways = [
    inPlace,
    inPlace,
    inPlace,
    () => whole && other.piece.name === call.name && [replaced(call, whole.text), ...whole.edits],
    () =>
      tail &&
      isChained(other.piece, other.from.text) && [
        replaced({ start: call.end, end: call.end }, `.${tail.text}`),
        ...tail.edits,
      ],
    () =>
      whole &&
      place &&
      isRelated(materials, whole.text) && [stepAfter(outline, place, syntax.see(whole.text)), ...whole.edits],
    () =>
      takesSame && [
        replaced({ start: call.nameStart, end: call.end }, other.piece.name + outline.text.slice(call.open, call.end)),
      ],
    () =>
      place &&
      isRelated(materials, textOf(outline, call)) && [stepAfter(outline, place, syntax.see(textOf(outline, call)))],
  ];
  return random.pick(ways)?.() || undefined;
};

/** Calls a changed function in place of one with nearly its name, which most likely takes the same arguments. */
export const callSibling: Variation = ({ scenario: { outline }, vocabulary: { clues }, random }) => {
  const wordsOf = (name: string) => (name.toLowerCase() === name ? name.split('_') : name.split(/(?=[A-Z])/));
  const [call, name] = [random.pick(outline.calls), random.pick(clues.functions)];
  if (!call?.receiver || !name || name === call.name) return undefined;
  const [own, others] = [wordsOf(call.name), wordsOf(name)];
  const isSibling =
    own.length > 1 && own.length === others.length && own.filter((word, at) => word !== others[at]).length === 1;
  return isSibling && !name.startsWith('_')
    ? [replaced({ start: call.nameStart, end: call.end }, name + outline.text.slice(call.open, call.end))]
    : undefined;
};

/** The name and the arguments of a call. */
function tailOf({ piece, from }: Borrowed<Call>): Borrowed<Call> {
  const text = from.text.slice(piece.nameStart, piece.end);
  return { text, from, piece: { ...piece, uses: piece.uses.filter((name) => text.includes(name)) } };
}

/** Lets time pass, in a scenario that waits anyway or whose code has delays. */
export const addWait: Variation = (materials) => {
  const { scenario, syntax, random } = materials;
  const { outline } = scenario;
  const place = random.pick(blockOf(outline, 0));
  const near = random.pick(outline.values.flatMap(({ literal }) => (typeof literal === 'number' ? literal : [])));
  const milliseconds = Math.min(LONGEST_WAIT, Math.round(Math.abs(otherNumber(materials, near ?? 10))));
  return place && syntax.wait && /\bawait\b|\bsetTimeout\b/.test(outline.text)
    ? [stepAfter(outline, place, syntax.wait(milliseconds))]
    : undefined;
};
