// Measures how often a report alone becomes a right patch, and at what cost.
import path from 'node:path';
import { InputError } from './cases.ts';
import { type Incident, judgePatch, readIncidents } from './incidents.ts';
import { plainCodex } from './plain-codex.ts';
import type { RelayOptions } from './relay/answers.ts';
import type { Cost } from './relay/cost.ts';
import { BUILT_CLI, callReplayx, type Setup } from './replayx.ts';
import { keep, type Row, timed } from './score.ts';
import { inScratch } from './shell.ts';

interface Fixer {
  name: string;
  fix(
    bug: { id: string; repo: string; report: string },
    scratch: string,
  ): Promise<{ outcome: string; patch: string | null; reason?: string; tokens?: number; cost?: Cost }>;
}

export const replayxFixer = (setup: Setup): Fixer => ({
  name: 'ReplayX',
  fix: ({ id, repo, report }, scratch) =>
    callReplayx(setup, { repo, scratch, folderOf: () => path.join('text', id) }, ['run', `--text=${report}`]),
});

export const plainFixer = (options: RelayOptions): Fixer => ({
  name: 'Plain Codex',
  fix: (bug, scratch) => plainCodex(bug, scratch, options),
});

/** `kept` is where the run's home is kept for reading. */
export function scoreText(incident: Incident, fixer: Fixer, kept?: string): Promise<Row> {
  const { id, report, hasBug } = incident;
  return inScratch(async (scratch) => {
    const repo = path.join(scratch, 'base');
    await incident.build(repo);
    const row = await timed(
      () => fixer.fix({ id, repo, report }, scratch),
      async ({ outcome, patch, reason, tokens, cost }) => {
        const fix = patch ? await judgePatch(incident, repo, patch) : 'none';
        return { outcome, fix, reason, tokens, cost };
      },
    );
    if (kept) keep(scratch, path.join(kept, id));
    return { id, set: 'text', tool: fixer.name, hasBug, ...row };
  });
}

/** Plays one recorded run of the built ReplayX back, with its commands really running, and judges its patch. */
export async function playBack(recording: string, id: string): Promise<Row> {
  const [incident] = readIncidents([id]);
  if (!incident) throw new InputError('Name an incident.');
  const row = await scoreText(incident, replayxFixer({ cli: BUILT_CLI, engine: 'codex', playback: recording }));
  if (row.error) throw new Error(row.error);
  return row;
}
