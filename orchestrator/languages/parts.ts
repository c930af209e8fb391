import type { Part } from './language.ts';

/** Each match of a pattern with the groups `part` and `key`. */
export function matchParts(text: string, pattern: RegExp, isDoc: boolean, holdsChecks: RegExp): Part[] {
  return [...text.matchAll(pattern)].map(({ groups, indices }) => {
    const [start = 0, end = 0] = indices?.groups?.part ?? [];
    return { key: groups?.key ?? '', start, end, isDoc, checks: holdsChecks.test(text.slice(start, end)) };
  });
}
