// The scenarios that a search starts from.
import type { Outline, Scenarios, Seed } from '../languages/scenarios.ts';
import { blockOf, edited, isNeeded, replaced, stepText, textOf } from './edits.ts';
import type { Outlined } from './vocabulary.ts';

/** A test with more checks than this is also taken one check at a time. */
const FEW_CHECKS = 2;

export function outlined(language: Scenarios, seeds: Seed[]): Outlined[] {
  const distinct = new Map(seeds.map((seed) => [`${seed.file} ${seed.text}`, seed]));
  return [...distinct.values()].flatMap((seed) => {
    const outline = language.outline(seed.text);
    return outline ? { ...seed, outline: withOwnCalls(outline, seed) } : [];
  });
}

function withOwnCalls(outline: Outline, { given, foreign = [] }: Seed): Outline {
  const isOwn = (name: string) => given.includes(name) && !foreign.includes(name);
  const made = outline.steps.filter(({ uses }) => uses.some((name) => foreign.includes(name)) && !uses.some(isOwn));
  const names = [...foreign, ...made.flatMap(({ declares }) => declares)];
  return { ...outline, calls: outline.calls.filter(({ receiver }) => !names.includes(receiver)) };
}

/** Each check of a long test, with the steps that lead to it. */
export function singleChecks(seed: Outlined): Seed[] {
  const steps = blockOf(seed.outline, 0);
  const checks = steps.filter(({ isSee }) => isSee);
  if (checks.length <= FEW_CHECKS) return [];
  return checks.map((check) => {
    let kept = steps.filter((step) => step === check || (step.start < check.start && !step.isSee));
    for (const step of kept.toReversed())
      if (step.declares.length > 0 && !isNeeded({ ...seed.outline, steps: kept }, step))
        kept = kept.filter((other) => other !== step);
    return { ...seed, text: kept.map((step) => stepText(seed.outline, step)).join('\n') };
  });
}

/** The scenario with a list or record that it passes looked at again afterwards, in case the code changes it. */
export function withArgumentKept({ syntax }: Scenarios, seed: Outlined): Seed[] {
  const { outline } = seed;
  const argument = outline.values.find(
    ({ type, role, uses, items = [] }) =>
      /^(list|record)$/.test(type) && /#\d+$/.test(role) && uses.length === 0 && items.length > 0,
  );
  if (!argument || /\binput\b/.test(seed.text)) return [];
  const rest = edited(seed.text, [[replaced(argument, 'input')]]);
  return [
    { ...seed, text: [syntax.declare('input', textOf(outline, argument)), rest, syntax.see('input')].join('\n') },
  ];
}
