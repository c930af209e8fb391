import type { ReactNode } from 'react';
import { RunQuery } from '../../orchestrator/contracts/api.ts';
import type { RunPage } from '../../orchestrator/contracts/api.ts';
import { Outcome } from '../../orchestrator/contracts/common.ts';
import { plural } from '../../orchestrator/text/display.ts';
import { OpenApprovals } from '../client/open-approvals.tsx';
import { Refresh } from '../client/refresh.tsx';
import { queryOf, served } from '../server/service.ts';
import type { Searching } from '../server/service.ts';
import { Command } from '../ui/command.tsx';
import { BAD_QUERY, Filter, ProjectFilter } from '../ui/filters.tsx';
import { Empty, Notice, Page } from '../ui/layout.tsx';
import { RUN_LABELS } from '../ui/names.ts';
import { RunList } from '../ui/run-list.tsx';

export const metadata = { title: 'Runs · ReplayX' };

const OUTCOMES = Outcome.options.map((outcome): [string, string] => [outcome, RUN_LABELS[outcome].name]);

export default async function Runs(props: Searching): Promise<ReactNode> {
  const { service, caller } = await served();
  const query = await queryOf(props);
  const { data } = RunQuery.strip().safeParse(query);
  return (
    <Page
      title="Runs"
      aside={
        <a href="/new" className="button button-primary">
          New run
        </a>
      }
    >
      <Refresh />
      <OpenApprovals approvals={service.delivery.listOpen()} canDecide={caller.kind === 'operator'} />
      <form role="search" className="flex flex-wrap gap-2">
        <input
          type="search"
          name="q"
          aria-label="Search"
          placeholder="Search titles, reports, causes and ids"
          maxLength={200}
          defaultValue={query.q}
          className="field grow basis-72"
        />
        <Filter name="outcome" label="Outcome" query={query} options={[['', 'Any outcome'], ...OUTCOMES]} />
        <ProjectFilter projects={service.listProjects()} query={query} />
        <Filter
          name="archived"
          label="Archive"
          query={query}
          options={[
            ['', 'Current'],
            ['true', 'Archived'],
          ]}
        />
        <button className="button">Search</button>
      </form>
      {data ? <Matches page={service.listRuns(data)} query={query} /> : <Notice tone="bad" stop={BAD_QUERY} />}
    </Page>
  );
}

function Matches({
  page: { runs, total, nextCursor },
  query,
}: {
  page: RunPage;
  query: Record<string, string>;
}): ReactNode {
  const { cursor, ...filters } = query;
  const link = (more: Record<string, string>) => `/?${new URLSearchParams({ ...filters, ...more }).toString()}`;
  if (runs.length > 0) {
    return (
      <>
        <div className="card overflow-hidden">
          <RunList runs={runs} />
        </div>
        <nav aria-label="More runs" className="flex items-center gap-2">
          <p className="grow text-xs text-muted">{plural(total, 'run')}, newest first</p>
          {cursor && (
            <a href={link({})} className="button">
              Newest
            </a>
          )}
          {nextCursor && (
            <a href={link({ cursor: nextCursor })} className="button">
              Older
            </a>
          )}
        </nav>
      </>
    );
  }
  return (
    <div className="card">
      {Object.keys(query).length > 0 ? (
        <Empty title="No run matches">
          <a href="/" className="link">
            Clear the filters
          </a>
        </Empty>
      ) : (
        <Empty title="No runs yet">
          <p>
            <a href="/new" className="link">
              Report a bug
            </a>
            , or start a run from a terminal. It appears here as it goes.
          </p>
          <Command text='replayx run --text "what goes wrong"' />
        </Empty>
      )}
    </div>
  );
}
