import type { ReactNode } from 'react';
import { totalsOf } from '../../../orchestrator/contracts/backtest-words.ts';
import { plural } from '../../../orchestrator/text/display.ts';
import { served } from '../../server/service.ts';
import { Advice } from '../../ui/invocation.tsx';
import { Empty, Meter, Page, Panel } from '../../ui/layout.tsx';
import { Prose } from '../../ui/prose.tsx';
import { CommitName, Fixes } from './fixes.tsx';

export const metadata = { title: 'Backtest' };

export default async function Backtests(): Promise<ReactNode> {
  const { backtests } = (await served()).service.listBacktests();
  return (
    <Page title="Backtest">
      <p className="-mt-2 max-w-3xl text-muted">
        Would ReplayX have helped? For each real fix in the history, it judged the fix, looked for the faulty line from
        the failing test alone, and judged the commit that brought the bug.
      </p>
      {backtests.length === 0 && (
        <div className="card">
          <Empty title="No backtest yet">
            <p>
              <Advice text="Run `replayx backtest` in a repository that this server serves." />
            </p>
          </Empty>
        </div>
      )}
      {backtests.map(({ project, fixes, skipped }) => (
        <Panel key={project} title={project} aside={plural(fixes.length, 'fix')}>
          <dl className="grid grid-cols-2 gap-x-6 gap-y-3 p-3 md:grid-cols-5">
            {totalsOf(fixes).map(({ what, count, of }) => (
              <div key={what} className="flex flex-col justify-between">
                <dt className="text-xs text-muted">{what}</dt>
                <dd className="text-lg font-semibold tabular-nums">
                  {count} of {of}
                  <Meter share={count / of} />
                </dd>
              </div>
            ))}
          </dl>
          <Fixes fixes={fixes} />
          {skipped.length > 0 && (
            <details className="border-t px-3 py-2.5">
              <summary className="cursor-pointer text-muted">{plural(skipped.length, 'commit')} skipped</summary>
              <ul className="mt-2 space-y-2">
                {skipped.map((result) => (
                  <li key={result.commit}>
                    <CommitName {...result} />
                    <p className="text-xs/5 text-muted">
                      <Prose text={result.cause} />
                    </p>
                  </li>
                ))}
              </ul>
            </details>
          )}
        </Panel>
      ))}
    </Page>
  );
}
