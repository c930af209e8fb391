import { PHASES } from '../contracts/common.ts';
import type { Phase } from '../contracts/common.ts';
import type { RunEvent } from '../contracts/events.ts';
import type { Watcher } from '../workspace/running.ts';
import { tokenText } from './result.ts';
import { lineOf, runningCommands } from './running-commands.ts';
import { isTerminal, note } from './terminal.ts';

/** A phase that ends sooner is not announced. */
const QUIET_MILLISECONDS = 500;
/** A log gets a line for each long command this often. */
const REPORT_MILLISECONDS = 15_000;

export interface Progress {
  hear: (event: RunEvent) => void;
  watch: Watcher;
  /** A remark of the command line's own. */
  say: (text: string) => void;
  end: () => void;
}

export type NameOf = (phase: Phase) => string;

export type PhaseStatus = Extract<RunEvent, { type: 'phase.finished' }>['status'];

/** Shows the phases on standard error. `earlier` holds those that a resumed run had already finished. */
export const showProgress = async (earlier: Map<Phase, PhaseStatus>, nameOf: NameOf): Promise<Progress> =>
  isTerminal(process.stderr)
    ? (await import('./live-progress.ts')).liveProgress(earlier, nameOf)
    : plainProgress(nameOf);

/** A line for each phase that ran. What the gates found comes once, with the result. */
function plainProgress(nameOf: NameOf): Progress {
  const labelOf = (phase: Phase): string => `[${PHASES.indexOf(phase) + 1}/${PHASES.length}] ${nameOf(phase)}`;
  const spent = new Map<string, string>();
  let announcement: NodeJS.Timeout | undefined;
  const { watch, since } = runningCommands();
  // A log may be public, so it names only commands that the base has too, and no hidden test.
  const report = (): void => {
    for (const command of since(REPORT_MILLISECONDS / 3))
      if (command.isOnBase || command.pace()) note(`running on ${lineOf(command, false)}`);
  };
  const timer = setInterval(report, REPORT_MILLISECONDS);
  const hear = (event: RunEvent): void => {
    if (event.type === 'worker.spent') spent.set(event.worker, tokenText(event.tokens));
    if (event.type === 'worker.finished' && spent.has(event.worker))
      note(`worker ${event.worker}, ${spent.get(event.worker)}: ${event.text}`);
    if (event.type === 'phase.started')
      announcement = setTimeout(() => note(`${labelOf(event.phase)} started`), QUIET_MILLISECONDS);
    if (event.type !== 'phase.finished') return;
    clearTimeout(announcement);
    if (event.status !== 'skipped') note(`${labelOf(event.phase)} ${event.status}: ${event.text}`);
  };
  return { hear, watch, say: note, end: () => [announcement, timer].forEach(clearTimeout) };
}
