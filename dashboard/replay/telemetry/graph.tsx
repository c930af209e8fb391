import type { ReactNode } from 'react';
import type { GraphNode, SystemGraph } from '../../../orchestrator/contracts/telemetry.ts';
import { visible } from '../../ui/format.ts';
import { Scrolling } from '../../ui/layout.tsx';
import { Pick } from '../selection.tsx';

const COLUMNS: GraphNode['kind'][] = ['service', 'deployment', 'commit', 'file', 'function'];
/** Each column's left edge and width, in hundredths of the graph. */
const SPANS = { service: [0, 11], deployment: [15, 11], commit: [30, 25], file: [59, 20], function: [85, 15] } as const;
const [ROW, BOX] = [42, 32];

/** `path` holds the nodes that the run has borne out. */
export function Graph({ graph: { nodes, edges }, path }: { graph: SystemGraph; path: Set<string> }): ReactNode {
  const columns = COLUMNS.map((kind) => nodes.filter((node) => node.kind === kind));
  const height = ROW * Math.max(...columns.map(({ length }) => length));
  const boxes = new Map(
    columns.flatMap((column) =>
      column.map((node, row) => {
        const [left, width] = SPANS[node.kind];
        return [
          node.id,
          { node, left, right: left + width, y: height / 2 + ROW * (row - (column.length - 1) / 2) },
        ] as const;
      }),
    ),
  );
  const hasCommit = (columns[2] ?? []).length > 0;
  const curves = edges.flatMap(({ from, to }) => {
    const [a, b] = [boxes.get(from), boxes.get(to)];
    // A line from a deployment to a file would run behind the commits.
    if (!a || !b || (hasCommit && a.node.kind === 'deployment' && b.node.kind === 'file')) return [];
    const isImport = a.node.kind === b.node.kind;
    const [end, bend] = isImport ? [b.right, a.right + 2] : [b.left, (a.right + b.left) / 2];
    const d = `M${a.right} ${a.y}C${bend} ${a.y} ${bend} ${b.y} ${end} ${b.y}`;
    return { d, isImport, isOnPath: path.has(from) && path.has(to) };
  });
  return (
    <Scrolling label="The system graph">
      <div className="min-w-[56rem] text-xs">
        <div aria-hidden className="relative h-5 text-muted">
          {COLUMNS.map((kind) => (
            <span key={kind} className="absolute" style={{ left: `${SPANS[kind][0]}%` }}>
              {kind.charAt(0).toUpperCase() + kind.slice(1)}
            </span>
          ))}
        </div>
        <div className="relative" style={{ height }}>
          <svg
            aria-hidden
            viewBox={`0 0 100 ${height}`}
            preserveAspectRatio="none"
            className="absolute size-full"
            fill="none"
          >
            {curves.map(({ d, isImport, isOnPath }) => (
              <path
                key={d}
                d={d}
                className={isOnPath ? 'stroke-accent' : 'stroke-edge'}
                strokeWidth={isOnPath ? 2 : 1}
                strokeDasharray={isImport ? '3 3' : undefined}
                vectorEffect="non-scaling-stroke"
              />
            ))}
          </svg>
          {[...boxes.values()].map(({ node: { id, kind, label }, left, right, y }) => (
            <Pick
              key={id}
              change={{ node: id }}
              title={visible(label)}
              aria-label={`${kind} ${visible(label)}${path.has(id) ? ', on the path to the cause' : ''}`}
              className={`absolute flex items-center rounded-md border px-2 hover:bg-sunken ${path.has(id) ? 'border-accent bg-accent-soft font-semibold' : 'bg-surface'}`}
              style={{ left: `${left}%`, width: `${right - left}%`, top: y - BOX / 2, height: BOX }}
            >
              <span className="truncate">{visible(label)}</span>
            </Pick>
          ))}
        </div>
      </div>
    </Scrolling>
  );
}
