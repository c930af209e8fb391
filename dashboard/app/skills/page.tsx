import type { ReactNode } from 'react';
import { plural } from '../../../orchestrator/text/display.ts';
import { served } from '../../server/service.ts';
import { visible } from '../../ui/format.ts';
import { Empty, Notice, Page, Panel } from '../../ui/layout.tsx';
import { SkillFacts } from '../../ui/skill-facts.tsx';

export const metadata = { title: 'Skills' };

export default async function Skills(): Promise<ReactNode> {
  const { skills, problems } = await (await served()).service.listSkills();
  return (
    <Page title="Skills">
      <p className="-mt-2 text-muted">
        A skill is a known failure with its repro. A later report that resembles it borrows the repro, and its patch is
        checked afresh.
      </p>
      {problems.map((problem) => (
        <Notice key={problem.cause} tone="bad" stop={problem} />
      ))}
      {skills.length === 0 && (
        <div className="card">
          <Empty title="No skills yet">
            <p>Each run that finds a patch that holds writes one.</p>
          </Empty>
        </div>
      )}
      {skills.map(({ project, skill, reused, proven, passed, lastRunId, hasRun }) => (
        <Panel key={`${project} ${skill.id}`} title={visible(skill.title)} aside={`${project} · ${skill.id}`}>
          <div className="grid gap-x-8 gap-y-2 p-3 md:grid-cols-[1fr_13rem]">
            <SkillFacts skill={skill} />
            <div className="flex flex-col items-start gap-1">
              {reused === 0 ? (
                <p className="text-muted">Not reused yet</p>
              ) : (
                <p>
                  Reused by {plural(reused, 'run')}; {proven} ended proven and {passed} passed
                </p>
              )}
              {lastRunId && (
                <a className="link" href={`/replay/${lastRunId}`}>
                  Its latest reuse
                </a>
              )}
              {hasRun && (
                <a className="link" href={`/replay/${skill.runId}`}>
                  The run that wrote it
                </a>
              )}
            </div>
          </div>
        </Panel>
      ))}
    </Page>
  );
}
