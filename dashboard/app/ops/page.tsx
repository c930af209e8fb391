import type { ReactNode } from 'react';
import { AuditQuery } from '../../../orchestrator/contracts/api.ts';
import type { Ops } from '../../../orchestrator/contracts/api.ts';
import { PostButton } from '../../client/post-button.tsx';
import { Refresh } from '../../client/refresh.tsx';
import { SignInLink } from '../../client/session.tsx';
import { queryOf, served } from '../../server/service.ts';
import type { Searching } from '../../server/service.ts';
import { dateTime } from '../../ui/format.ts';
import { Empty, Page, Panel } from '../../ui/layout.tsx';
import { Prose } from '../../ui/prose.tsx';
import { RunList } from '../../ui/run-list.tsx';
import { Badge, Mark } from '../../ui/tone.tsx';
import { Audit } from './audit.tsx';

export const metadata = { title: 'Operations' };

const HEALTH = { ok: 'good', warning: 'warn', failed: 'bad' } as const;

export default async function Operations(props: Searching): Promise<ReactNode> {
  const { service, caller } = await served();
  const { version, startedAt, queue, paused, health } = await service.readOps();
  const cursor = AuditQuery.shape.cursor.safeParse((await queryOf(props)).cursor).data;
  const runs = [...queue.running, ...queue.waiting];
  const projects = service.listProjects().map(({ name }) => name);
  return (
    <Page
      title="Operations"
      aside={
        <p className="text-xs text-muted">
          Version {version}, up since {dateTime(startedAt)}
        </p>
      }
    >
      <Refresh />
      <Panel
        title="Queue"
        aside={`${queue.running.length} of ${queue.workers} running · ${queue.waiting.length} of ${queue.depth} waiting`}
      >
        {runs.length > 0 ? <RunList runs={runs} /> : <Empty title="Nothing is running or waiting" />}
      </Panel>
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <Panel title="Health">
          <ul className="divide-y">
            {health.map(({ name, status, text }) => (
              <li key={name} className="flex items-baseline gap-2 px-3 py-2">
                <span className="w-40 shrink-0 font-medium">
                  <Mark tone={HEALTH[status]} label={status} /> {name}
                </span>
                <span className="text-muted">
                  <Prose text={text} />
                </span>
              </li>
            ))}
          </ul>
        </Panel>
        <Intake paused={paused} projects={projects} isOperator={caller.kind === 'operator'} />
      </div>
      {caller.kind === 'operator' && (
        <Audit page={service.readAudit(caller, { cursor, limit: 50 })} isFirst={!cursor} />
      )}
    </Page>
  );
}

function Intake({
  paused,
  projects,
  isOperator,
}: {
  paused: Ops['paused'];
  projects: string[];
  isOperator: boolean;
}): ReactNode {
  const switches = [
    { project: undefined, isPaused: paused.all },
    ...projects.map((project) => ({ project, isPaused: paused.projects.includes(project) })),
  ];
  return (
    <Panel title="New runs" aside="Pausing lets queued runs finish">
      <ul className="divide-y">
        {switches.map(({ project, isPaused }) => (
          <li key={project ?? ''} className="flex items-center gap-3 px-3 py-2">
            <span className="grow font-medium">{project ?? 'All projects'}</span>
            {isPaused || paused.all ? <Badge tone="warn">Paused</Badge> : <Badge tone="good">Accepted</Badge>}
            {isOperator && (
              <PostButton button={isPaused ? 'Resume' : 'Pause'} path="/intake" body={{ paused: !isPaused, project }} />
            )}
          </li>
        ))}
        {!isOperator && (
          <li className="px-3 py-2 text-muted">
            <SignInLink /> to pause new runs and to see who did what.
          </li>
        )}
      </ul>
    </Panel>
  );
}
