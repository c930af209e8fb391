import type { ReactNode } from 'react';
import { OwnCommand } from '../../ui/invocation.tsx';
import { Bullets, Section } from '../../ui/layout.tsx';
import { PHASES } from '../../../orchestrator/contracts/common.ts';
import { usePhaseNames, useReplay } from '../context.ts';
import { latestPhase } from '../moment.ts';
import { Banner } from './banner.tsx';
import { Conclusion } from './conclusion.tsx';
import { Report } from './report.tsx';

/** The top of a run's page. It is always about the run as it stands now, wherever the timeline is. */
export function Verdict({ nextStep }: { nextStep: ReactNode }): ReactNode {
  const { summary } = useReplay().run;
  return (
    <section aria-label="Verdict" className="card overflow-hidden">
      <Banner />
      {summary ? <Conclusion summary={summary} nextStep={nextStep} /> : <Unfinished />}
    </section>
  );
}

function Unfinished(): ReactNode {
  const { run, runName, events } = useReplay();
  const names = usePhaseNames();
  if (run.state === 'damaged') {
    return (
      <div className="space-y-4 p-4">
        <Section title="What is wrong">
          <Bullets items={run.verification.problems.map(({ file, text }) => `\`${file}\` ${text}`)} />
        </Section>
        <Section title="Next">
          <p>
            Do not use a patch from this run. Restore its folder from a copy and check it again, or start a new run.
          </p>
          <OwnCommand args={`verify ${runName}`} />
        </Section>
      </div>
    );
  }
  const phase = latestPhase(events);
  return (
    <div className="max-w-3xl space-y-5 p-4">
      <Report />
      {run.state === 'interrupted' && (
        <Section title="Next">
          <p>It can go on from its last finished phase.</p>
          <OwnCommand args={`run --resume ${runName}`} />
        </Section>
      )}
      {run.state === 'running' && (
        <p className="text-muted">
          Phase {PHASES.indexOf(phase) + 1} of {PHASES.length}: <span className="text-ink">{names[phase]}</span>
        </p>
      )}
    </div>
  );
}
