import type { Location } from '../../contracts/common.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import type { FailingCoverage } from './coverage.ts';
import type { Placed } from '../../languages/javascript/syntax/codebase.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';

/** The nodes that the failing run executed: those whose nearest probed ancestor ran. */
export const executedNodes = memoizeWeak(({ sources, probes, failing }: FailingCoverage): Placed[] => {
  const probed = new Set(probes.map(({ node }) => node));
  const hit = new Set(failing.map(({ node }) => node));
  return sources.flatMap((source) => {
    const ran = new Set<Node>();
    for (const node of source.nodes) {
      if (probed.has(node) ? hit.has(node) : node.parent && ran.has(node.parent)) ran.add(node);
    }
    return [...ran].map((node) => ({ source, node }));
  });
});

/** The numbers of these lines, by file. */
export function linesByFile(places: Location[]): Record<string, number[]> {
  const lines = new Map<string, Set<number>>();
  for (const { file, line } of places) lines.set(file, (lines.get(file) ?? new Set<number>()).add(line));
  return Object.fromEntries([...lines].map(([file, set]) => [file, [...set].sort((a, b) => a - b)]));
}

export const executedLines = (coverage: FailingCoverage): Record<string, number[]> => ({
  ...Object.fromEntries(coverage.sources.map(({ file }) => [file, []])),
  ...linesByFile(
    executedNodes(coverage).map(({ source, node }) => ({ file: source.file, line: source.lineOf(node.start) })),
  ),
});
