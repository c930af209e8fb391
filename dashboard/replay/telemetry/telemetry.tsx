import type { ReactNode } from 'react';
import type { Artifacts } from '../../../orchestrator/contracts/api.ts';
import type { SystemGraph } from '../../../orchestrator/contracts/telemetry.ts';
import { visible } from '../../ui/format.ts';
import { Panel, Section } from '../../ui/layout.tsx';
import { dataOf, useReplay } from '../context.ts';
import { LiveCurve, SettlingCurves } from './curves.tsx';
import { Graph } from './graph.tsx';

/** For a run that telemetry opened: the curve, the way from it to the code, and what a patch does to it. */
export function Telemetry(): ReactNode {
  const { artifacts, run } = useReplay();
  const seen = dataOf(artifacts, 'intake')?.incident.telemetry;
  if (!seen || run.state === 'damaged') return null;
  const graph = dataOf(artifacts, 'repro')?.packet.graph;
  const { proofs = [], winner } = (run.state === 'finished' && dataOf(artifacts, 'review')) || {};
  const proof =
    proofs.find(({ tree }) => tree === winner) ?? proofs.find(({ gates }) => gates.some(({ curves }) => curves));
  const curves = proof?.gates.find((gate) => gate.curves)?.curves;
  return (
    <Panel title="Telemetry" aside={visible(seen.records[0]?.title ?? '')}>
      <div className="space-y-6 p-3">
        <LiveCurve seen={seen} />
        {graph && (
          <Section title="From the service to the code" aside="A node opens its evidence. A dashed line is an import.">
            <Graph graph={graph} path={causalPath(graph, artifacts)} />
          </Section>
        )}
        {curves && (
          <SettlingCurves
            curves={curves}
            title={`The same load in the sandbox${winner ? '' : ', with a patch that was not accepted'}`}
          />
        )}
      </div>
    </Panel>
  );
}

/** The deployment at the onset, the bisect's culprit, and the place of the best theory that survived. */
function causalPath({ nodes }: SystemGraph, artifacts: Artifacts): Set<string> {
  const after = dataOf(artifacts, 'intake')?.incident.telemetry?.after;
  const culprit = dataOf(artifacts, 'diagnosis')?.bisect.culprit;
  const cited = dataOf(artifacts, 'challenger')?.survivors[0]?.theory.citations ?? [];
  const borneOut = nodes.filter(
    ({ id, kind, place }) =>
      kind === 'service' ||
      id === `deployment:${after?.id}` ||
      id === `commit:${culprit?.id}` ||
      cited.some(({ file, line }) => file === place?.file && (kind === 'file' || line === place.line)),
  );
  return new Set(borneOut.map(({ id }) => id));
}
