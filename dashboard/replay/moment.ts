import type { Artifacts } from '../../orchestrator/contracts/api.ts';
import { PHASES } from '../../orchestrator/contracts/common.ts';
import type { Phase } from '../../orchestrator/contracts/common.ts';
import type { RunEvent } from '../../orchestrator/contracts/events.ts';
import type { Replay } from './context.ts';

/** The index of the event that a URL names. Null for the run's end, which a live run keeps moving. */
export function momentOf(at: string | undefined, events: RunEvent[]): number | null {
  return at !== undefined && /^\d+$/.test(at) && Number(at) < events.length - 1 ? Number(at) : null;
}

/** What was known just after an event. Until a run is sealed, nothing vouches for its proof, so that is left out. */
export function knownAt<R extends Replay>(replay: R, moment: number | null): R {
  const events = moment === null ? replay.events : replay.events.slice(0, moment + 1);
  const isKnown = (phase: Phase) =>
    (replay.run.state === 'finished' || (phase !== 'review' && phase !== 'postmortem')) &&
    (moment === null || events.some((event) => event.type === 'phase.finished' && event.phase === phase));
  const entries = PHASES.map((phase) => [phase, isKnown(phase) ? replay.artifacts[phase] : null]);
  return { ...replay, events, artifacts: Object.fromEntries(entries) as Artifacts };
}

/** The events of a phase's last attempt, from its start to its end or to now. */
export function eventsOf(events: RunEvent[], phase: Phase): RunEvent[] {
  const start = events.findLastIndex((event) => event.type === 'phase.started' && event.phase === phase);
  const end = events.findIndex((event) => event.type === 'phase.finished' && event.phase === phase);
  return start < 0 ? [] : events.slice(start, end < 0 ? undefined : end + 1);
}

/** The phase that started last. With `decisive`, the postmortem is passed over, as it only writes up the others. */
export function latestPhase(events: RunEvent[], { decisive = false } = {}): Phase {
  const started = events.flatMap((event) => (event.type === 'phase.started' ? event.phase : []));
  return started.findLast((phase) => !decisive || phase !== 'postmortem') ?? 'intake';
}
