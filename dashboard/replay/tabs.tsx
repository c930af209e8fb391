import type { ReactNode } from 'react';
import { artifactFile } from '../../orchestrator/contracts/artifacts.ts';
import type { PhaseData } from '../../orchestrator/contracts/artifacts.ts';
import { withCommandNamed } from '../../orchestrator/contracts/command-wanted.ts';
import { Phase, PHASES } from '../../orchestrator/contracts/common.ts';
import { phaseCostsOf } from '../../orchestrator/contracts/run-time.ts';
import { duration } from '../ui/format.ts';
import { Empty, Notice } from '../ui/layout.tsx';
import { Mark } from '../ui/tone.tsx';
import { usePhaseNames, useReplay } from './context.ts';
import { Cost } from './cost.tsx';
import { PHASE_TONES } from './describe.ts';
import { EventList } from './event-line.tsx';
import { eventsOf, latestPhase } from './moment.ts';
import { Challenger } from './phases/challenger.tsx';
import { Diagnosis } from './phases/diagnosis.tsx';
import { Fix } from './phases/fix.tsx';
import { Intake } from './phases/intake.tsx';
import { Postmortem } from './phases/postmortem.tsx';
import { Repro } from './phases/repro.tsx';
import { Review } from './phases/review.tsx';
import { SkillMatch } from './phases/skill-match.tsx';
import { Pick, useSelection } from './selection.tsx';
import { TranscriptLinks } from './transcript.tsx';

const VIEWS: { [P in Phase]: (props: { data: PhaseData[P] }) => ReactNode } = {
  intake: Intake,
  'skill-match': SkillMatch,
  repro: Repro,
  diagnosis: Diagnosis,
  challenger: Challenger,
  fix: Fix,
  review: Review,
  postmortem: Postmortem,
};
type Tab = Phase | 'events' | 'cost';
const useTabNames = (): Record<Tab, string> => ({ ...usePhaseNames(), events: 'Events', cost: 'Time and tokens' });

/** The phases as they stood at the timeline's moment. */
export function Tabs(): ReactNode {
  const { events, artifacts } = useReplay();
  const names = useTabNames();
  const [{ tab: picked, at }] = useSelection();
  const tabs = [...PHASES, 'events', 'cost'] as const;
  const tab = tabs.find((name) => name === picked) ?? latestPhase(events, { decisive: at === undefined });
  const phase = Phase.safeParse(tab).data;
  const file = phase ? artifacts[phase] && artifactFile(phase) : tab === 'events' && 'events.jsonl';
  return (
    <div className="grid lg:grid-cols-[12.75rem_1fr]">
      <nav
        aria-label="Phases"
        className="flex flex-wrap content-start gap-0.5 border-b p-2 lg:flex-col lg:flex-nowrap lg:border-r lg:border-b-0"
      >
        {tabs.map((name) => (
          <Pick
            key={name}
            change={{ tab: name, gate: undefined }}
            aria-current={name === tab ? 'true' : undefined}
            className={`flex items-center gap-2 rounded-md px-2 py-1.5 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:font-semibold ${name === 'events' ? 'lg:mt-3' : ''}`}
          >
            <TabLabel tab={name} />
          </Pick>
        ))}
      </nav>
      <section aria-label={names[tab]} className="min-h-[28rem] space-y-5 p-4">
        <header className="mb-3 flex items-baseline justify-between gap-4">
          <h2 className="text-base font-semibold">{names[tab]}</h2>
          {file && (
            <Pick change={{ file }} className="link text-xs">
              Raw JSON
            </Pick>
          )}
        </header>
        {phase ? <PhaseView phase={phase} /> : tab === 'cost' ? <Cost /> : <EventList events={events} />}
        {phase && <TranscriptLinks phase={phase} />}
      </section>
    </div>
  );
}

function TabLabel({ tab }: { tab: Tab }): ReactNode {
  const { events, artifacts, run } = useReplay();
  const names = useTabNames();
  if (tab === 'events' || tab === 'cost') return names[tab];
  const [status, own] = [artifacts[tab]?.status, eventsOf(events, tab)];
  const isRunning = !status && own.length > 0 && run.state !== 'interrupted';

  const tone = status === 'failed' || status === 'cancelled' ? PHASE_TONES[status] : isRunning ? 'busy' : null;
  return (
    <>
      <span className="w-3.5 shrink-0 text-center text-xs font-normal text-muted">
        {tone ? <Mark tone={tone} label={status ?? 'running'} /> : PHASES.indexOf(tab) + 1}
      </span>
      <span className={`grow ${own.length > 0 ? '' : 'text-muted'}`}>{names[tab]}</span>
      <span className="text-xs font-normal text-muted tabular-nums max-lg:hidden">
        {status === 'done' ? duration(phaseCostsOf(events).get(tab)?.milliseconds ?? 0) : status}
      </span>
    </>
  );
}

function PhaseView<P extends Phase>({ phase }: { phase: P }): ReactNode {
  const { artifacts, events } = useReplay();
  const artifact = artifacts[phase];
  const View: (props: { data: PhaseData[P] }) => ReactNode = VIEWS[phase];
  if (artifact?.status === 'done') return <View data={artifact.data} />;
  if (artifact) {
    const stop = { ...artifact.stop, cause: withCommandNamed(artifact.stop.cause) };
    return <Notice tone={PHASE_TONES[artifact.status]} stop={stop} />;
  }
  const soFar = eventsOf(events, phase);
  if (soFar.length === 0) return <Empty title="Not started at this moment" />;
  return (
    <>
      <p className="text-muted">Not finished at this moment. So far:</p>
      <EventList events={soFar} />
    </>
  );
}
