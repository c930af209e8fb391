// Words that depend on the kind of change, for every surface.
import type { Summary } from './artifacts.ts';
import type { Phase } from './common.ts';
import type { Kind } from './kind.ts';
import { CHECKED_BY } from './proof.ts';

export const JUDGED_AS: Record<Kind, string> = {
  fix: 'Judged as a fix: its repro must fail without it and pass with it.',
  feature: 'Judged as a feature: its tests must pass, and must not pass without it.',
  refactor: 'Judged as a refactor: it must keep behaviour.',
};

/** What checked an accepted patch, and null for any other. */
export const checkedBy = ({ reach, kind }: Pick<Summary, 'reach' | 'kind'>): string | null =>
  reach && (kind === 'feature' ? CHECKED_BY[reach].replace('the repro', "the feature's tests") : CHECKED_BY[reach]);

/** Only a fix has a repro and a fix. A phase keeps its id in files and events. */
export const phaseName = (phase: Phase, isFix: boolean): string =>
  isFix ? phase : phase === 'repro' ? 'tests' : phase === 'fix' ? 'patch' : phase;
