import type { Call, Outline, Replacement, Scenario, Scenarios, Value } from '../languages/scenarios.ts';
import type { Trial } from './compare.ts';
import { edited, isNeeded, itemsOf, replaced, withItems, withoutStep } from './edits.ts';
import type { Manner } from './server.ts';
import type { Sides } from './sides.ts';
import type { Vocabulary } from './vocabulary.ts';

/** In small calls, as the search's own budget is. A costly scenario still gets `FEWEST_A_ROUND` tries in a round. */
const [WORK, WORK_A_ROUND, FEWEST_A_ROUND] = [3000, 100, 10];

export interface Shrinker {
  sides: Sides;
  language: Scenarios;
  vocabulary: Vocabulary;
}

/** The shortest scenario that it finds from this one for which `holds` is still true. */
export async function shrink<S extends Scenario>(
  { sides, language, vocabulary }: Shrinker,
  start: Trial<S>,
  holds: (trial: Trial<S>) => boolean,
  manner: Partial<Manner> = {},
): Promise<Trial<S>> {
  let best = start;
  const known = new Set([start.scenario.text]);
  const holding = async (text: string, changes: Replacement[][][]) => {
    const fresh = changes.flatMap((groups) => {
      const shorter = edited(text, groups);
      return known.has(shorter) || shorter.length >= text.length ? [] : { groups, text: shorter };
    });
    const tried = fresh
      .sort((a, b) => a.text.length - b.text.length)
      .slice(0, Math.max(FEWEST_A_ROUND, WORK_A_ROUND / (best.base?.cost ?? 1)));
    for (const one of tried) known.add(one.text);
    const trials = await sides.run(
      tried.map((one) => ({ ...start.scenario, text: one.text })),
      manner,
    );
    return {
      held: trials.flatMap((trial, at) => (holds(trial) ? { trial, groups: tried[at]?.groups ?? [] } : [])),
      hasMore: fresh.length > tried.length,
    };
  };

  for (const limit = sides.cost + WORK; sides.cost < limit;) {
    const { text } = best.scenario;
    const outline = language.outline(text);
    if (!outline) break;
    const { held, hasMore } = await holding(
      text,
      shorteningsOf(outline, language, vocabulary).map((edits) => [edits]),
    );
    if (!held[0] && !hasMore) break;
    // Most that hold alone also hold together, which saves a round for each.
    const groups = held.flatMap((one) => one.groups);
    const together = await holding(
      text,
      groups.slice(1).map((_, at) => groups.slice(0, at + 2)),
    );
    best = (together.held[0] ?? held[0])?.trial ?? best;
  }
  return best;
}

function shorteningsOf(outline: Outline, { syntax }: Scenarios, vocabulary: Vocabulary): Replacement[][] {
  const steps = outline.steps
    .filter((step) => !isNeeded(outline, step))
    .map((step) => withoutStep(outline, step, syntax));
  const without = (holder: Value | Call, canGo: (at: number) => boolean) => {
    const items = itemsOf(outline, holder);
    return cutsOf(items.length)
      .filter(([from, to]) => items.slice(from, to).every((_, at) => canGo(from + at)))
      .map(([from, to]) => withItems(outline, holder, items.toSpliced(from, to - from)));
  };
  const isOptional = (holder: Value | Call, role: string, at: number) =>
    vocabulary.isOptional(role, holder.items?.[at]?.key ?? '');

  const values = outline.values.flatMap((value) => {
    if (value.type === 'list') return without(value, () => true);
    if (value.type === 'record') return without(value, (at) => isOptional(value, value.role, at));
    if (typeof value.literal !== 'string') return [];
    const tokens = value.literal.match(/\p{L}{1,12}|\d+|[^]/gu) ?? [];
    // An empty text is a case of its own, and would hide what the difference is about.
    const cuts = cutsOf(tokens.length).filter(([from, to]) => to - from < tokens.length);
    return cuts.map(([from, to]) => replaced(value, syntax.literal(tokens.toSpliced(from, to - from).join(''))));
  });
  const calls = outline.calls.flatMap((call) => {
    const last = call.items.findLastIndex(({ key }) => !key);
    return without(call, (at) =>
      at > last ? isOptional(call, call.name, at) : at === last && at >= vocabulary.fewestArguments(call.name),
    );
  });
  return [...[...steps, ...values, ...calls].map((edit) => [edit]), ...outline.shortenings()];
}

/** Runs of items to leave out: all, halves, quarters and so on, down to single ones in a short list. */
function cutsOf(count: number): [from: number, to: number][] {
  const cuts: [number, number][] = [];
  for (let size = count; size >= 1 && cuts.length < 40; size = size > 3 ? Math.ceil(size / 2) : size - 1) {
    const stride = count <= 12 ? 1 : size;
    for (let from = 0; from < count; from += stride)
      if (from + size <= count || stride > 1) cuts.push([from, Math.min(count, from + size)]);
  }
  return cuts;
}
