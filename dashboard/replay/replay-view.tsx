import type { ReactNode } from 'react';
import { dateTime, duration, shortId } from '../ui/format.ts';
import { Page } from '../ui/layout.tsx';
import { ENGINE_NAMES } from '../ui/names.ts';
import { Prose } from '../ui/prose.tsx';
import { dataOf, ReplayContext, useReplay } from './context.ts';
import type { Reader, Replay } from './context.ts';
import { Inspector } from './inspector.tsx';
import { knownAt, momentOf } from './moment.ts';
import { SelectionContext, useFragment } from './selection.tsx';
import { Tabs } from './tabs.tsx';
import { Telemetry } from './telemetry/telemetry.tsx';
import { Timeline } from './timeline/timeline.tsx';
import { Verdict } from './verdict/verdict.tsx';

interface Props {
  replay: Replay;
  reader: Reader;
  /** The parts that only a server can offer. */
  actions?: ReactNode;
  notes?: ReactNode;
  /** In place of the run's own advice. */
  nextStep?: ReactNode;
  delivery?: ReactNode;
  children?: ReactNode;
}

/** A run, live or finished, served or exported. */
export function ReplayView({ replay, reader, actions, notes, nextStep, delivery, children }: Props): ReactNode {
  const selecting = useFragment();
  const whole = { ...replay, reader };
  const { run, events } = replay;
  return (
    <SelectionContext value={selecting}>
      <ReplayContext value={whole}>
        <Page title={<Prose text={run.title} />} aside={actions}>
          <Particulars />
          {notes}
          <Verdict nextStep={nextStep} />
          {delivery}
          <Telemetry />
          {run.state !== 'damaged' && events.length > 0 && (
            <div className="card overflow-hidden">
              <Timeline />
              <ReplayContext value={knownAt(whole, momentOf(selecting[0].at, events))}>
                <Tabs />
              </ReplayContext>
            </div>
          )}
          {children}
          {run.state !== 'damaged' && <Inspector />}
        </Page>
      </ReplayContext>
    </SelectionContext>
  );
}

function Particulars(): ReactNode {
  const { run, artifacts } = useReplay();
  const intake = run.state === 'damaged' ? null : dataOf(artifacts, 'intake');
  const items = [
    run.runId,
    run.project,
    intake && `base ${shortId(intake.base.id)}`,
    dateTime(run.createdAt),
    run.milliseconds !== null && `took ${duration(run.milliseconds)}`,
    intake && (intake.engine === 'embedded' ? 'no model' : `with ${ENGINE_NAMES[intake.engine]}`),
    run.verification.status === 'intact' && 'signed and intact',
    run.archived && 'archived',
  ];
  return <p className="-mt-2 text-xs text-muted">{items.filter(Boolean).join(' · ')}</p>;
}
