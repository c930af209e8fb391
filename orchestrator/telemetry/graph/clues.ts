import { framesIn } from '../../checks/failure/stack-trace.ts';
import { sourcesOf } from '../../checks/subject.ts';
import type { Observation } from '../../contracts/telemetry.ts';
import { blame, readLog } from '../../diagnosis/history/history.ts';
import type { LoggedCommit } from '../../diagnosis/history/history.ts';
import { grownCollection } from '../../languages/javascript/syntax/growth.ts';
import { Text } from '../../text/text.ts';
import type { Store } from '../../workspace/store.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { handlersOf, reachedFrom } from './reach.ts';
import type { Handler } from './reach.ts';

const [MOST_COMMITS, MOST_BLAMED] = [200, 40];
/** A line's clues add up. A change counts for more where the failing route can reach it. */
const STRENGTH = { frame: 0.7, span: 0.3, handler: 0.2, growth: 0.4, changed: 0.2, changedOnRoute: 0.5 };

/** One reason to look at a line of the base. */
export interface Clue {
  file: string;
  line: number;
  strength: number;
  reason: string;
  /** The telemetry behind it. */
  record: string;
  /** The function's name, where telemetry gives it. */
  function?: string | null;
  commit?: string;
}

export interface Trail {
  clues: Clue[];
  /** What came in between the two deployments, newest first. */
  commits: LoggedCommit[];
  handlers: Handler[];
  importers: Map<string, string | null>;
}

/** Follows telemetry into the `code` files of the base: by stacks, span attributes, routes, imports and history. */
export async function followTelemetry(
  workspace: Workspace,
  base: string,
  seen: Observation,
  code: Set<string>,
): Promise<Trail> {
  const { store } = workspace;
  const { before, after, records } = seen;
  const record = records.find(({ kind }) => kind === 'series')?.id ?? '';
  const [named, handlers, commits] = await Promise.all([
    namedBySpans(store, base, seen, [...code]),
    handlersOf(store, base, seen.routes, code),
    commitsBetween(store, base, seen),
  ]);
  const importers = await reachedFrom(store, base, [...new Set([...handlers, ...named].map(({ file }) => file))], code);

  const touched = [...new Set(commits.flatMap(({ files }) => files))].filter((file) => code.has(file));
  const blamed = touched.sort((a, b) => Number(importers.has(b)) - Number(importers.has(a))).slice(0, MOST_BLAMED);
  const changed = blamed.map(async (file): Promise<Clue[]> => {
    const [strength, where] = importers.has(file)
      ? [STRENGTH.changedOnRoute, ', in code that the route reaches']
      : [STRENGTH.changed, ''];
    const reason = `changed between the deployments ${before?.version} and ${after?.version}${where}`;
    return (await blame(store, [`${before?.commit}..${base}`], file))
      .filter((line) => commits.some(({ commit }) => commit.id === line.commit))
      .map((line) => ({ file, ...line, strength, reason, record: after?.id ?? '' }));
  });
  const sources = seen.symptom === 'memory' ? await sourcesOf(workspace, base, [...importers.keys(), ...blamed]) : [];
  const growing = sources.flatMap((source) =>
    source.nodes.flatMap((node): Clue[] => {
      const collection = grownCollection(node, source);
      if (!collection) return [];
      const reason = `adds to \`${source.of(collection).slice(0, 60)}\`, which outlives the call, while memory grows`;
      return [{ file: source.file, line: source.lineOf(node.start), strength: STRENGTH.growth, reason, record }];
    }),
  );
  const serving = handlers.map(({ route, ...place }) => ({
    ...place,
    strength: STRENGTH.handler,
    reason: `serves ${route}`,
    record,
  }));
  return {
    clues: [...named, ...growing, ...(await Promise.all(changed)).flat(), ...serving],
    commits,
    handlers,
    importers,
  };
}

async function namedBySpans(
  store: Store,
  base: string,
  { records, code }: Observation,
  files: string[],
): Promise<Clue[]> {
  const frames = records
    .filter(({ kind }) => kind === 'exception')
    .flatMap(({ id: record, detail }) =>
      framesIn(detail, files).map((frame, depth) => ({
        ...frame,
        strength: STRENGTH.frame / (1 + depth),
        reason: depth === 0 ? "throws the service's exception" : "is on the stack of the service's exception",
        record,
      })),
    );
  const spans = code.map(async ({ record, file: given, function: fullName }): Promise<Clue[]> => {
    const [frame] = framesIn(`    at ${given}:1:1`, files);
    if (!frame) return [];
    const name = fullName.split(/[.:#/]/).at(-1) ?? '';
    const text = new Text(frame.file, (await store.text(base, frame.file)) ?? '');
    const line = text.lineOf(Math.max(0, text.text.indexOf(`${name}(`)));
    return [
      {
        file: frame.file,
        line,
        strength: STRENGTH.span,
        reason: "is named by the route's spans",
        record,
        function: name,
      },
    ];
  });
  return [...frames, ...(await Promise.all(spans)).flat()];
}

async function commitsBetween(store: Store, base: string, { before, after }: Observation): Promise<LoggedCommit[]> {
  // A run that is tried again may find the history rewritten.
  const isMerged = async (id?: string | null) =>
    id && (await store.tryGit(['merge-base', '--is-ancestor', id, base])).ok;
  if (!(await isMerged(before?.commit)) || !(await isMerged(after?.commit))) return [];
  return readLog(store, [
    `--max-count=${MOST_COMMITS}`,
    '--no-merges',
    '--name-only',
    `${before?.commit}..${after?.commit}`,
    '--',
  ]);
}
