import type { ReactNode } from 'react';
import type { RunRow } from '../../orchestrator/contracts/api.ts';
import { dateTime, duration, visible } from './format.ts';
import { Prose } from './prose.tsx';
import { Result } from './result.tsx';

export function RunList({ runs }: { runs: RunRow[] }): ReactNode {
  return (
    <ul className="divide-y">
      {runs.map((run) => (
        <li
          key={run.runId}
          className="relative grid items-start gap-x-5 gap-y-1 px-3 py-2.5 hover:bg-page md:grid-cols-[1fr_17rem_8.5rem]"
        >
          <div>
            <a
              href={`/${run.state === 'finished' ? 'replay' : 'live'}/${run.runId}`}
              className="font-medium after:absolute after:inset-0"
            >
              <Prose text={run.title} />
              {run.patchName && <span className="font-normal text-muted">: {visible(run.patchName)}</span>}
            </a>
            <p className="line-clamp-2 text-xs/5 text-muted md:line-clamp-1">
              {run.archived && <Tag>Archived</Tag>}
              {run.kind && <Tag>{run.kind}</Tag>}
              <Prose text={run.cause ?? run.reason ?? run.runId} />
            </p>
          </div>
          <Result
            label={run.outcome ?? run.state}
            kind={run.kind ?? undefined}
            reach={run.reach}
            doubts={run.doubts}
            knownFailure={run.knownFailure}
          />
          <p className="flex gap-x-3 text-xs/5 text-muted tabular-nums md:flex-col md:items-end">
            <time dateTime={run.createdAt}>{dateTime(run.createdAt)}</time>
            <span>
              {[run.project, run.milliseconds !== null && duration(run.milliseconds)].filter(Boolean).join(' · ')}
            </span>
          </p>
        </li>
      ))}
    </ul>
  );
}

function Tag({ children }: { children: string }): ReactNode {
  return (
    <>
      <span className="mr-0.5 rounded-sm bg-sunken px-1.5 py-px font-medium text-ink capitalize">{children}</span>{' '}
    </>
  );
}
