import type { ReactNode } from 'react';
import { AnalyticsQuery } from '../../../orchestrator/contracts/api.ts';
import type { Analytics } from '../../../orchestrator/contracts/api.ts';
import { Outcome } from '../../../orchestrator/contracts/common.ts';
import { gateTitle } from '../../../orchestrator/contracts/gate-titles.ts';
import { CHECKED_BY, Reach, verdictAt } from '../../../orchestrator/contracts/proof.ts';
import { plural } from '../../../orchestrator/text/display.ts';
import { QueryForm } from '../../client/query-form.tsx';
import { queryOf, served } from '../../server/service.ts';
import type { Searching } from '../../server/service.ts';
import { BAD_QUERY, Filter, ProjectFilter } from '../../ui/filters.tsx';
import { count, duration } from '../../ui/format.ts';
import { Empty, Notice, Page, Panel } from '../../ui/layout.tsx';
import { RUN_LABELS } from '../../ui/names.ts';
import { Bars, Columns, Legend } from './charts.tsx';
import type { Part } from './charts.tsx';

export const metadata = { title: 'Analytics' };

const PERIODS = [7, 30, 90, 365, 730];
const periodOf = (days: number): [string, string] => [
  String(days),
  `Last ${days % 365 === 0 ? plural(days / 365, 'year') : plural(days, 'day')}`.replace('Last 1 ', 'Last '),
];

function tickOf(date: string, unit: Analytics['unit']): string {
  const beside = unit === 'month' ? ({ year: 'numeric' } as const) : ({ day: 'numeric' } as const);
  return new Date(date).toLocaleDateString('en-US', { timeZone: 'UTC', month: 'short', ...beside });
}

const FILLS: Record<Outcome, string> = {
  proven: 'bg-good',
  passed: 'bg-good/50',
  rejected: 'bg-bad',
  inconclusive: 'bg-warn',
  diagnosed: 'bg-heat',
  reproduced: 'bg-keyword',
  not_reproduced: 'bg-edge',
  needs_repro: 'bg-accent',
  cancelled: 'bg-line',
  failed: 'bg-muted',
};

export default async function AnalyticsPage(props: Searching): Promise<ReactNode> {
  const { service } = await served();
  const query = await queryOf(props);
  const { data } = AnalyticsQuery.strip().safeParse(query);
  const analytics = data && service.readAnalytics(data);
  const days = analytics?.days.length ?? 30;
  const periods = [...new Set([...PERIODS, days])].sort((a, b) => a - b).map(periodOf);
  const filters = (
    <QueryForm>
      <ProjectFilter projects={service.listProjects()} query={query} />
      <Filter name="days" label="Period" query={{ days: String(days) }} options={periods} />
      <button className="button">Show</button>
    </QueryForm>
  );
  return (
    <Page title="Analytics" aside={filters}>
      {analytics ? <Charts analytics={analytics} /> : <Notice tone="bad" stop={BAD_QUERY} />}
    </Page>
  );
}

type Column = Analytics['columns'][number];

function Charts({ analytics }: { analytics: Analytics }): ReactNode {
  const { runs, outcomes, rejections, unit, columns } = analytics;
  if (runs === 0) {
    return (
      <div className="card">
        <Empty title="No run finished in this period" />
      </div>
    );
  }
  const partsOf = (counts: Analytics['outcomes']) =>
    Outcome.options.map((outcome) => ({
      name: RUN_LABELS[outcome].name,
      value: counts[outcome],
      fill: FILLS[outcome],
    }));
  const columnsOf = (partsIn: (column: Column) => Part[]) =>
    columns.map((column) => ({
      name: [...new Set([column.from, column.to])].join(' to '),
      tick: tickOf(column.from, unit),
      parts: partsIn(column),
    }));
  const series = (name: string, valueOf: (column: Column) => number) =>
    columnsOf((column) => [{ name, value: valueOf(column), fill: 'bg-accent' }]);
  return (
    <>
      <Totals analytics={analytics} />
      <div className="grid gap-4 lg:grid-cols-2">
        <Panel title="Outcomes" aside={`Runs a ${unit}`}>
          <Columns columns={columnsOf((column) => partsOf(column.outcomes))} format={count} empty="" />
          <Legend parts={partsOf(outcomes).filter(({ value }) => value > 0)} />
        </Panel>
        <Panel title="Time to an accepted patch" aside={`Each ${unit}'s median`}>
          <Columns
            columns={series('median', (column) => column.timeToProof?.median ?? 0)}
            format={duration}
            empty="No patch was accepted."
          />
        </Panel>
        <Panel title="Patches refused" aside="By the check that refused them">
          <Bars
            empty="No patch was refused."
            bars={Object.entries(rejections)
              .map(([gate, value]) => ({ name: gateTitle(gate), value }))
              .filter(({ value }) => value > 0)
              .sort((a, b) => b.value - a.value)}
          />
        </Panel>
        <Panel title="Tokens" aside={`A ${unit}, input and output`}>
          <Columns columns={series('tokens', (column) => column.tokens)} format={count} empty="No model was used." />
        </Panel>
      </div>
    </>
  );
}

function Totals({ analytics: { runs, outcomes, proofs, timeToProof, tokens } }: { analytics: Analytics }): ReactNode {
  const checkedBy = (verdict: Outcome): string =>
    Reach.options
      .filter((reach) => verdictAt(reach) === verdict && proofs.reaches[reach] > 0)
      .map((reach) => `${count(proofs.reaches[reach])} ${CHECKED_BY[reach]}`)
      .join(', ');
  const accepted = outcomes.proven + outcomes.passed;
  const limits = [
    `${count(proofs.doubted)} with doubts`,
    `${count(proofs.borrowed)} for a known failure that the report only resembles`,
  ];
  const totals = [
    ['Finished runs', count(runs), 'Archived ones too'],
    ['Accepted', count(accepted), accepted > 0 && limits.join(', ')],
    ['Proven', count(outcomes.proven), checkedBy('proven')],
    ['Passed', count(outcomes.passed), checkedBy('passed')],
    ['Rejected', count(outcomes.rejected), 'Submitted patches that a witness shows to be wrong'],
    ['Inconclusive', count(outcomes.inconclusive), 'Submitted patches that could not be settled'],
    [
      'Median time to an accepted patch',
      timeToProof ? duration(timeToProof.median) : 'None',
      timeToProof && `Nine in ten within ${duration(timeToProof.p90)}`,
    ],
    ['Tokens', count(tokens), `${count(Math.round(tokens / runs))} a run`],
  ];
  return (
    <dl className="grid grid-cols-2 gap-4 lg:grid-cols-4">
      {totals.map(([name, value, note]) => (
        <div key={String(name)} className="card p-3">
          <dt className="label">{name}</dt>
          <dd className="text-2xl font-semibold tabular-nums">{value}</dd>
          <dd className="text-xs text-muted">{note}</dd>
        </div>
      ))}
    </dl>
  );
}
