import type { GraphNode, Observation, SystemGraph } from '../../contracts/telemetry.ts';
import { shortId } from '../../diagnosis/history/history.ts';
import type { Clue, Trail } from './clues.ts';

const [MOST_FUNCTIONS, MOST_COMMITS] = [5, 6];

/** A suspect line, with the named function that holds it. */
export type Line = SystemGraph['suspects'][number] & { clues: Clue[]; owner: string | null };

/** The nodes and edges that lead from the service to the strongest lines. */
export function connect(
  seen: Observation,
  { commits, importers, handlers }: Trail,
  lines: Line[],
): Omit<SystemGraph, 'suspects'> {
  const [nodes, edges] = [new Map<string, GraphNode>(), new Map<string, SystemGraph['edges'][number]>()];
  const link = (from: string, to: string) => edges.set(`${from} ${to}`, { from, to });
  const add = (
    kind: GraphNode['kind'],
    key: string,
    from: string | null,
    node: Partial<GraphNode> & Pick<GraphNode, 'note'>,
  ) => {
    const id = `${kind}:${key}`;
    nodes.set(id, { id, kind, label: key, records: [], place: null, ...node });
    if (from) link(from, id);
    return id;
  };

  const own = seen.records.filter(({ kind }) => kind !== 'deployment').map(({ id }) => id);
  const service = add('service', seen.service, null, { note: 'It reported the symptom.', records: own });
  const [, running = service] = [seen.before, seen.after].map((deployment) => {
    if (!deployment) return undefined;
    const note = deployment === seen.after ? 'It was running at the onset.' : 'It was the deployment before.';
    return add('deployment', deployment.id, service, { label: deployment.version, note, records: [deployment.id] });
  });

  const isFirst = (line: Line) => line === lines.find(({ file, owner }) => file === line.file && owner === line.owner);
  const shown = lines.filter(isFirst).slice(0, MOST_FUNCTIONS);
  const blamed = new Set(shown.flatMap(({ clues }) => clues.flatMap(({ commit }) => commit ?? [])));
  const others = commits
    .filter(({ commit }) => !blamed.has(commit.id))
    .slice(0, Math.max(0, MOST_COMMITS - blamed.size));
  for (const logged of commits.filter((each) => blamed.has(each.commit.id) || others.includes(each))) {
    const { commit, files } = logged;
    const note = `It came in with ${seen.after?.version}, and changed ${files.slice(0, 5).join(', ')}${files.length > 5 ? ' and more' : ''}.`;
    add('commit', commit.id, running, {
      label: `${shortId(commit)} ${commit.subject}`,
      note,
      records: [seen.after?.id ?? ''],
    });
  }

  const addFile = (file: string): string => {
    const [importer, handler] = [importers.get(file), handlers.find((each) => each.file === file)];
    const best = lines.find((line) => line.file === file);
    const note = handler
      ? `It serves ${handler.route}.`
      : importer
        ? `${importer} imports it.`
        : `Line ${best?.line} ${best?.reason}.`;
    const from = importer ? addFile(importer) : importers.has(file) ? running : null;
    return add('file', file, from, {
      note,
      records: recordsOf(best?.clues ?? []),
      place: { file, line: (handler ?? best)?.line ?? 1 },
    });
  };
  for (const { file, line, owner, clues, reason } of shown) {
    const parent = addFile(file);
    for (const { commit } of clues) if (commit) link(`commit:${commit}`, parent);
    if (owner)
      add('function', `${file}:${owner}`, parent, {
        label: owner,
        note: `Line ${line} ${reason}.`,
        records: recordsOf(clues),
        place: { file, line },
      });
  }
  return { nodes: [...nodes.values()], edges: [...edges.values()] };
}

const recordsOf = (clues: Clue[]): string[] => [...new Set(clues.map(({ record }) => record))];
