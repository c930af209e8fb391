import { withCommandNamed } from '../../orchestrator/contracts/command-wanted.ts';
import type { Phase } from '../../orchestrator/contracts/common.ts';
import type { RunEvent } from '../../orchestrator/contracts/events.ts';
import { gateTitle } from '../../orchestrator/contracts/gate-titles.ts';
import { plural } from '../../orchestrator/text/display.ts';
import { duration } from '../ui/format.ts';
import { GATE_STATUSES } from '../ui/names.ts';
import type { Tone } from '../ui/tone.tsx';

// Green is kept for what passed. A phase that is done may well have refused the patch.
export const PHASE_TONES = { done: 'plain', skipped: 'plain', failed: 'bad', cancelled: 'warn' } as const;

export const exitText = (exitCode: number | null): string => (exitCode === null ? 'killed' : `exit ${exitCode}`);

/** Some commands are labelled with the id of the gate that runs them. */
const GATE_LABELS = new Map([
  ['red', 'without-patch'],
  ['green', 'with-patch'],
  ['disguise', 'outside-the-test'],
  ['base-checks', 'checks-of-the-base'],
  ['cause', 'part-undone'],
  ['held-back', 'hidden-tests'],
  ['counter-tests', 'reviewer-tests'],
]);

/** A receipt's id without the digest that makes it unique. */
export const receiptName = (id: string): string =>
  id.replace(/-[0-9a-f]{8}$/, '').replace(/^[a-z-]+/, (label) => GATE_LABELS.get(label) ?? label);

/** An event as a reader sees it: who, and what they did. */
export function describe(event: RunEvent, names: Record<Phase, string>): { subject: string; text: string; tone: Tone } {
  switch (event.type) {
    case 'run.started':
      return { subject: 'Run', text: event.resumed ? 'resumed' : 'started', tone: 'plain' };
    case 'phase.started':
      return { subject: names[event.phase], text: 'started', tone: 'plain' };
    case 'phase.finished': {
      const text = event.status === 'done' ? event.text : `${event.status}: ${withCommandNamed(event.text)}`;
      return { subject: names[event.phase], text, tone: PHASE_TONES[event.status] };
    }
    case 'worker.started':
      return { subject: event.worker, text: 'started', tone: 'plain' };
    case 'worker.spent':
      return { subject: event.worker, text: `has used ${plural(event.tokens.total, 'token')}`, tone: 'plain' };
    case 'worker.acted':
    case 'worker.finished':
      return { subject: event.worker, text: event.text, tone: 'plain' };
    case 'command.finished': {
      const text = event.reused
        ? `${exitText(event.exitCode)}, reused from an earlier run`
        : `${exitText(event.exitCode)} after ${duration(event.milliseconds)}`;
      return { subject: receiptName(event.receipt), text, tone: event.exitCode === 0 ? 'good' : 'bad' };
    }
    case 'gate.finished': {
      const { name, tone } = GATE_STATUSES[event.status];
      return { subject: gateTitle(event.gate), text: `${name}. ${event.text}`, tone };
    }
    case 'run.finished':
      return { subject: 'Run', text: 'finished', tone: 'plain' };
  }
}
