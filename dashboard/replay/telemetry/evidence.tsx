import type { ReactNode } from 'react';
import type { TelemetryCitation } from '../../../orchestrator/contracts/telemetry.ts';
import { visible } from '../../ui/format.ts';
import { Empty, Section } from '../../ui/layout.tsx';
import { Prose } from '../../ui/prose.tsx';
import { dataOf, useReplay } from '../context.ts';
import { ReceiptLinks } from '../receipt.tsx';
import { Pick } from '../selection.tsx';
import { Source } from '../source.tsx';
import { clock, LiveCurve } from './curves.tsx';

/** What stands behind a node of the graph, or one record by itself. */
export function Evidence({ id }: { id: string }): ReactNode {
  const { artifacts } = useReplay();
  const seen = dataOf(artifacts, 'intake')?.incident.telemetry;
  const node = dataOf(artifacts, 'repro')?.packet.graph?.nodes.find((each) => each.id === id);
  const records = seen?.records.filter((record) => (node?.records ?? [id]).includes(record.id)) ?? [];
  if (!seen || (!node && records.length === 0)) return <Empty title="This run has no such telemetry" />;
  const deployed = [seen.before, seen.after].find((each) => `deployment:${each?.id}` === id)?.commit;
  const probe = dataOf(artifacts, 'diagnosis')?.bisect.probes.find(
    ({ commit }) => `commit:${commit.id}` === id || commit.id === deployed,
  );
  return (
    <>
      {node && (
        <p>
          <strong className="font-semibold">{visible(node.label)}.</strong> <Prose text={node.note} />
        </p>
      )}
      {probe && (
        <Section
          title={`The repro ${{ good: 'passes', bad: 'fails', skipped: 'cannot run' }[probe.result]} at this commit`}
        >
          <ReceiptLinks ids={[probe.receipt]} />
        </Section>
      )}
      {node?.place && <Source file={node.place.file} line={node.place.line} />}
      {records.map(({ id: name, kind, at, title, detail }) => (
        <Section key={name} title={name} aside={clock(at)}>
          <p>{visible(title)}</p>
          {kind === 'series' ? (
            <LiveCurve seen={seen} />
          ) : (
            detail && <pre className="rounded-md bg-sunken p-2 text-xs whitespace-pre-wrap">{visible(detail)}</pre>
          )}
        </Section>
      ))}
    </>
  );
}

export function RecordLinks({ citations }: { citations: TelemetryCitation[] }): ReactNode {
  return citations.map(({ id, quote }, index) => (
    <p key={index} className="text-xs/5">
      <Pick change={{ node: id }}>{visible(id)}</Pick> {visible(quote)}
    </p>
  ));
}
