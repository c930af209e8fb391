import type { BacktestFix } from './backtest.ts';
import { isAccepted } from './common.ts';

interface Total {
  what: string;
  count: number;
  of: number;
}

export function totalsOf(fixes: BacktestFix[]): Total[] {
  const ofFixes = (what: string, holds: (fix: BacktestFix) => boolean): Total => ({
    what,
    count: fixes.filter(holds).length,
    of: fixes.length,
  });
  const culprits = fixes.flatMap(({ culprit }) => culprit ?? []);
  return [
    ofFixes('Real fixes accepted', ({ verdict }) => isAccepted(verdict)),
    ofFixes('Faulty line first', ({ rank }) => rank === 1),
    ofFixes('Faulty line in the top five', ({ rank }) => rank !== null && rank <= 5),
    ofFixes('Culprit commit found', ({ culprit }) => culprit !== null),
    { what: 'Culprits whose harm was shown', count: culprits.filter(({ shown }) => shown).length, of: culprits.length },
  ];
}

export const rankWords = (rank: number | null): string => (rank === null ? 'missed' : `#${rank}`);

export const ACCEPTED_CHECKS_NOTE = 'It changes old tests, and was judged with those changes accepted';
