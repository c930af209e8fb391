// Which results count as different.
import { diffWordsWithSpace } from 'diff';
import { markOfStep } from '../languages/scenarios.ts';
import type { Outcome, Scenario } from '../languages/scenarios.ts';

/** A scenario, as both sides ran it. */
export interface Trial<S extends Scenario = Scenario> {
  scenario: S;
  base: Outcome | null;
  patch: Outcome | null;
}

export interface Results {
  /** The call of `see` that got them, or empty for the way that the scenario ended. */
  site: string;
  base: string[];
  patch: string[];
}

/** What arithmetic and joining make of a value that does not belong. */
const NONSENSE = /\bNaN\b|\[object Object\]|Invalid Date|\w(?:undefined)|undefined\w/;
const LONGEST_COMPARED = 2000;

/** A scenario that the base cannot make sense of says nothing about the patch. */
export const isSound = (outcome: Outcome | null): outcome is Outcome =>
  outcome !== null && !outcome.isMisuse && !outcome.end.startsWith('crashes');

/** The results that differ. `names` are those of the changed files' functions, which may come and go freely. */
export function differingResults({ base, patch }: Trial, names: ReadonlySet<string>): Results[] {
  if (!base || !patch) return [];
  const sites = [...new Set([...Object.keys(base.seen), ...Object.keys(patch.seen)])];
  return [
    ...sites.map((site) => ({ site, base: base.seen[site] ?? [], patch: patch.seen[site] ?? [] })),
    { site: '', base: [base.end], patch: [patch.end] },
  ].filter(
    (results) =>
      results.base.length !== results.patch.length ||
      results.base.some((value, at) => differ(value, results.patch[at] ?? '', names)),
  );
}

function differ(base: string, patch: string, names: ReadonlySet<string>): boolean {
  if (base === patch) return false;
  if (!/\w \w/.test(base) || base.length + patch.length > LONGEST_COMPARED) return true;
  const parts = diffWordsWithSpace(base, patch).filter(({ added, removed }) => added || removed);
  const words = parts.flatMap(({ value }) => value.match(/[\w$]+/g) ?? []);
  return !words.some((word) => names.has(word)) || !words.every((word) => names.has(word) || word === 'anonymous');
}

export const isFailure = (result: string): boolean => /^(throws|rejects|crashes|never ends)/.test(result);

export const nowFails = ({ base, patch }: Pick<Results, 'base' | 'patch'>): boolean =>
  patch.some(isFailure) && !base.some(isFailure);

/** The marks that a side passed, however often. */
export const marksOf = (outcome: Outcome | null): number[] =>
  (outcome?.path ?? []).map(markOfStep).sort((a, b) => a - b);

export const isNonsense = ({ base }: Results): boolean => base.some((value) => NONSENSE.test(value));

export const sameResults = (a: Results, b: Results): boolean => JSON.stringify(a) === JSON.stringify(b);
