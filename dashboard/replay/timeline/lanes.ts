import type { RunEvent } from '../../../orchestrator/contracts/events.ts';
import { timesOf } from '../../../orchestrator/contracts/run-time.ts';
import { phaseNamesFor } from '../../ui/names.ts';
import type { Tone } from '../../ui/tone.tsx';
import { describe } from '../describe.ts';

/** Something that took time. `event` is the index of its last event so far. */
export interface Span {
  from: number;
  to: number;
  event: number;
  name: string;
  tone: Tone;
  /** Spans of one lane that overlap lie on different levels. */
  level: number;
}

interface Lane {
  name: string;
  spans: Span[];
}

export interface Tracks {
  /** Each event's milliseconds into the run, without the time that a resumed run lay stopped. */
  times: number[];
  phases: Span[];
  /** Commands, then one for each worker, then the gates that ran. */
  lanes: Lane[];
}

const MOST_LEVELS = 4;

/** Where marks overlap, the later one of this list lies on top. */
const URGENCY: Tone[] = ['plain', 'busy', 'good', 'warn', 'bad'];

/** Without an agent the workers take a moment each, and `sharesLane` puts them in one. */
export function tracksOf(events: RunEvent[], names = phaseNamesFor(), sharesLane = false): Tracks {
  const times = timesOf(events);
  const phases: Span[] = [];
  const lanes = new Map<string, Span[]>([['Commands', []]]);
  const gates: Span[] = [];
  const open = new Map<string, Span>();

  events.forEach((event, index) => {
    const now = times[index] ?? 0;
    const { subject, tone } = describe(event, names);
    const span: Span = { from: now, to: now, event: index, name: subject, tone, level: 0 };
    for (const running of open.values()) running.to = now;
    if (event.type === 'run.started') open.clear();
    if (event.type === 'command.finished')
      lanes.get('Commands')?.push({ ...span, from: Math.max(0, now - event.milliseconds) });
    if (event.type === 'gate.finished' && event.status !== 'not-checked') gates.push(span);
    if (event.type === 'phase.started') phases.push(span);
    const lane = sharesLane ? 'Workers' : subject;
    if (event.type === 'worker.started') lanes.set(lane, [...(lanes.get(lane) ?? []), span]);
    if (event.type === 'phase.started' || event.type === 'worker.started')
      open.set(subject, Object.assign(span, { tone: 'busy' }));
    if (event.type === 'phase.finished' || event.type === 'worker.finished') {
      Object.assign(open.get(subject) ?? {}, { event: index });
      open.delete(subject);
    }
  });
  const all = [...lanes, ['Gates', gates] as const].map(([name, spans]) => ({
    name,
    spans: (name === 'Commands' ? stacked(spans) : spans).toSorted(
      (a, b) => URGENCY.indexOf(a.tone) - URGENCY.indexOf(b.tone),
    ),
  }));
  return { times, phases, lanes: all.filter(({ spans }) => spans.length > 0) };
}

function stacked(spans: Span[]): Span[] {
  const ends = Array.from({ length: MOST_LEVELS }, () => 0);
  return spans
    .toSorted((a, b) => a.from - b.from)
    .map((span) => {
      const level = ends.findIndex((end) => end <= Math.max(span.from, Math.min(...ends)));
      ends[level] = span.to;
      return { ...span, level };
    });
}
