import { PHASES } from '../contracts/common.ts';
import type { Phase } from '../contracts/common.ts';
import type { RunEvent } from '../contracts/events.ts';
import { tokenText } from './result.ts';
import { isTerminal, note } from './terminal.ts';

export interface Progress {
  hear: (event: RunEvent) => void;
  /** A remark of the command line's own. */
  say: (text: string) => void;
  end: () => void;
}

export type PhaseStatus = Extract<RunEvent, { type: 'phase.finished' }>['status'];

/** Shows the phases on standard error. `earlier` holds those that a resumed run had already finished. */
export const showProgress = async (earlier: Map<Phase, PhaseStatus>): Promise<Progress> =>
  isTerminal(process.stderr) ? (await import('./live-progress.ts')).liveProgress(earlier) : plainProgress();

function plainProgress(): Progress {
  const spent = new Map<string, string>();
  const hear = (event: RunEvent): void => {
    if (event.type === 'worker.spent') spent.set(event.worker, tokenText(event.tokens));
    if (event.type === 'worker.finished' && spent.has(event.worker))
      note(`worker ${event.worker}, ${spent.get(event.worker)}: ${event.text}`);
    if (event.type === 'gate.finished') note(`gate ${event.gate} ${event.status}: ${event.text}`);
    if (event.type === 'phase.started') note(`${labelOf(event.phase)} started`);
    if (event.type !== 'phase.finished') return;
    note(`${labelOf(event.phase)} ${event.status === 'skipped' ? 'skipped' : `${event.status}: ${event.text}`}`);
  };
  return { hear, say: note, end: () => undefined };
}

const labelOf = (phase: Phase): string => `[${PHASES.indexOf(phase) + 1}/${PHASES.length}] ${phase}`;
