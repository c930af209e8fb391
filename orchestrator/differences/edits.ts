// Edits of a scenario that both varying and shrinking make.
import type { Call, Item, Outline, Replacement, Span, Step, Syntax, Value } from '../languages/scenarios.ts';

export const textOf = ({ text }: Outline, { start, end }: Span): string => text.slice(start, end);

export const replaced = ({ start, end }: Span, text: string): Replacement => ({ start, end, text });

const collide = (a: Span, b: Span): boolean => (a.start < b.end && b.start < a.end) || a.start === b.start;

/** `text` with each group of edits that does not collide with an earlier one. */
export function edited(text: string, groups: Replacement[][]): string {
  const made: Replacement[] = [];
  for (const group of groups)
    if (!group.some((edit) => made.some((other) => collide(edit, other)))) made.push(...group);
  return made
    .sort((a, b) => b.start - a.start)
    .reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}

/** Gives a list, a record or a call these items. */
export function withItems(outline: Outline, holder: Value | Call, items: string[]): Replacement {
  const open = 'open' in holder ? holder.open : holder.start;
  // In round brackets, one item is a list only with its comma.
  const comma = items.length === 1 && !('open' in holder) && outline.text[open] === '(' ? ',' : '';
  const space = items.length > 0 && outline.text.startsWith('{ ', open) ? ' ' : '';
  return { start: open + 1, end: holder.end - 1, text: space + items.join(', ') + comma + space };
}

export const itemsOf = (outline: Outline, { items = [] }: { items?: Item[] }): string[] =>
  items.map((item) => textOf(outline, item));

const indentAt = ({ text }: Outline, at: number): string =>
  /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', at - 1) + 1, at))?.[0] ?? '';

/** A step's text as it would stand at the margin. */
export const stepText = (outline: Outline, step: Span): string =>
  textOf(outline, step).replaceAll(`\n${indentAt(outline, step.start)}`, '\n');

/** Puts these steps in the place of one. */
export const withSteps = (outline: Outline, step: Step, steps: string[]): Replacement =>
  replaced(step, steps.join('\n').replaceAll('\n', `\n${indentAt(outline, step.start)}`));

export function stepAfter(outline: Outline, step: Step, text: string): Replacement {
  return replaced(
    { start: step.end, end: step.end },
    `\n${text}`.replaceAll('\n', `\n${indentAt(outline, step.start)}`),
  );
}

export const blockOf = ({ steps }: Outline, block: number): Step[] => steps.filter((step) => step.block === block);

export function withoutStep(outline: Outline, step: Step, { empty }: Syntax): Replacement {
  const block = blockOf(outline, step.block);
  const [previous, next] = [block[block.indexOf(step) - 1], block[block.indexOf(step) + 1]];
  if (next) return { start: step.start, end: next.start, text: '' };
  return previous ? { start: previous.end, end: step.end, text: '' } : replaced(step, empty);
}

export const isNeeded = ({ steps }: Outline, step: Step): boolean =>
  step.declares.some((name) => steps.some((other) => other !== step && other.uses.includes(name)));
