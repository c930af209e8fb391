// What `init` and `doctor` share: running the suite in a copy, and the words for how that went.
import { stringify } from 'yaml';
import { replayxHome } from '../bundle/home.ts';
import { linesOf } from '../checks/set-up/needs/need.ts';
import type { Lines, Need } from '../checks/set-up/needs/need.ts';
import { NeedSearch } from '../checks/set-up/needs/search.ts';
import type { Bench, Trial } from '../checks/set-up/needs/trial.ts';
import { FORGES } from '../delivery/forges/index.ts';
import { listed } from '../text/display.ts';
import { stopSignal } from './long-running.ts';
import { isTerminal, note } from './terminal.ts';

export function benchOf(given: Pick<Bench, 'project' | 'settings' | 'suite' | 'addedRunners'>): Bench {
  const onTrial = (needs: Need[]) => {
    const names = needs.length > 0 ? `, with ${listed(needs.map(({ name }) => name))}` : '';
    if (isTerminal(process.stderr)) note(`Running \`${given.suite}\` in a copy${names}.`);
  };
  return { ...given, home: replayxHome(), signal: stopSignal(), onTrial };
}

export const searchOn = (bench: Bench): NeedSearch =>
  new NeedSearch(
    bench,
    FORGES.flatMap((forge) => forge.secretsIn(process.env)),
  );

/** One line of replayx.yaml, or null when it has no value. */
export function yamlLine(key: string, value: Lines[keyof Lines]): string | null {
  if (value === undefined) return null;
  if (typeof value === 'string') return stringify({ [key]: value }, { lineWidth: 0, blockQuote: false }).trim();
  const flow = stringify(value, {
    lineWidth: 0,
    collectionStyle: 'flow',
    flowCollectionPadding: !Array.isArray(value),
  });
  return `${key}: ${flow.trim()}`;
}

export function yamlLines(needs: Need[]): string[] {
  const lines = linesOf(needs);
  return (['setup', 'copy', 'env', 'services'] as const).flatMap((key) => yamlLine(key, lines[key]) ?? []);
}

export const quotedLines = (needs: Need[]): string =>
  yamlLines(needs)
    .map((line) => `\`${line}\``)
    .join(', ');

/** Completes "In a copy, …", with its full stop. */
export function howItWent({ end, tests, trouble }: Trial): string {
  const counts = Object.entries(tests ?? {}).flatMap(([status, count]) => (count > 0 ? `${count} ${status}` : []));
  if (end === 'green') return `it passes${counts.length > 0 ? ` (${counts.join(', ')})` : ''}.`;
  const said = [
    trouble?.cause.replace(/\.?$/, '.'),
    counts.length > 0 && `Tests: ${counts.join(', ')}.`,
    trouble?.next,
  ];
  return said.filter(Boolean).join(' ');
}

/** What stands in the way beyond the best run. */
export const whatIsFurther = (further: Trial | undefined): string[] =>
  further ? [`It gets further with ${quotedLines(further.needs)}, and then stops: ${howItWent(further)}`] : [];
