import type { ReactNode } from 'react';
import { RunQuery, RunStatus } from '../../orchestrator/contracts/api.ts';
import type { RunPage } from '../../orchestrator/contracts/api.ts';
import { Outcome } from '../../orchestrator/contracts/common.ts';
import { plural } from '../../orchestrator/text/display.ts';
import { OpenApprovals } from '../client/open-approvals.tsx';
import { QueryForm } from '../client/query-form.tsx';
import { Refresh } from '../client/refresh.tsx';
import { queryOf, served } from '../server/service.ts';
import type { Searching } from '../server/service.ts';
import { OwnCommand } from '../ui/invocation.tsx';
import { BAD_QUERY, Filter, ProjectFilter } from '../ui/filters.tsx';
import { Empty, Notice, Page } from '../ui/layout.tsx';
import { RUN_LABELS } from '../ui/names.ts';
import { Pager } from '../ui/pager.tsx';
import { RunList } from '../ui/run-list.tsx';

export const metadata = { title: 'Runs · ReplayX' };

const optionOf = (value: Outcome | RunStatus): [string, string] => [value, RUN_LABELS[value].name];
const [OUTCOMES, STATES] = [Outcome.options.map(optionOf), RunStatus.options.map(optionOf)];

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
      <QueryForm role="search">
        <input
          type="search"
          name="q"
          aria-label="Search"
          placeholder="Search reports, results and ids, or a “phrase”"
          maxLength={200}
          defaultValue={query.q}
          className="field grow basis-72"
        />
        <Filter name="outcome" label="Outcome" query={query} options={[['', 'Any outcome'], ...OUTCOMES]} />
        {query.state && <Filter name="state" label="State" query={query} options={[['', 'Any state'], ...STATES]} />}
        <ProjectFilter projects={service.listProjects()} query={query} />
        <Filter
          name="archived"
          label="Archive"
          query={data?.archived ? { archived: 'true' } : {}}
          options={[
            ['', 'Current'],
            ['true', 'Archived'],
          ]}
        />
        <button className="button">Search</button>
      </QueryForm>
      {data ? <Matches page={service.listRuns(data)} query={query} /> : <Notice tone="bad" stop={BAD_QUERY} />}
    </Page>
  );
}

function Matches({
  page: { runs, total, archivedMatches, nextCursor },
  query,
}: {
  page: RunPage;
  query: Record<string, string>;
}): ReactNode {
  const { cursor, ...filters } = query;
  const link = (more: Record<string, string>) => `/?${new URLSearchParams({ ...filters, ...more }).toString()}`;
  const inArchive = query.q && archivedMatches > 0 && (
    <p>
      <a href={link({ archived: 'true' })} className="link">
        {plural(archivedMatches, 'archived run')} {archivedMatches === 1 ? 'matches' : 'match'}
      </a>
    </p>
  );
  if (runs.length > 0) {
    return (
      <>
        <div className="card overflow-hidden">
          <RunList runs={runs} />
        </div>
        <Pager
          label="More runs"
          total={plural(total, 'run')}
          newest={cursor ? link({}) : null}
          older={nextCursor && link({ cursor: nextCursor })}
        />
        {inArchive}
      </>
    );
  }
  return (
    <div className="card">
      {Object.keys(query).length > 0 ? (
        <Empty title={inArchive ? 'No current run matches' : 'No run matches'}>
          {inArchive}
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
          <OwnCommand args='run --text "what goes wrong"' />
        </Empty>
      )}
    </div>
  );
}
