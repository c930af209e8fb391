// The paths from input to a shell, eval, SQL or the network that the base did not have.
import type { Flow, SinkKind } from '../../languages/flows.ts';
import { languageOf } from '../../languages/index.ts';
import { listed } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import type { Text } from '../../text/text.ts';

const SINKS: Record<SinkKind, string> = { shell: 'a shell', eval: 'eval', sql: 'SQL', network: 'the network' };
const GENERATED = /\.min\.\w+$|(^|\/)(dist|vendor|node_modules)\//;

type Path = Flow & { place: string };

/** One doubt for each kind of sink. */
export async function pathDoubts(changes: CodeChange[]): Promise<string[]> {
  const code = changes.filter(({ file }) => !GENERATED.test(file));
  const after = await pathsIn(code.map((change) => change.after));
  if (after.length === 0) return [];
  const fresh = newAmong(after, await pathsIn(code.map((change) => change.before)));
  return Object.entries(SINKS).flatMap(([kind, sink]) => {
    const ways = fresh
      .filter((path) => path.kind === kind)
      .map(({ input, callee, place }) => `\`${input}\` reaches \`${callee}\` at ${place}`);
    return ways.length > 0 ? `The patch opens a path from input to ${sink}: ${listed([...new Set(ways)], 5)}.` : [];
  });
}

async function pathsIn(texts: Text[]): Promise<Path[]> {
  const paths = texts.map(async (text) => {
    const flows = (text.text && (await languageOf(text.file)?.findFlows?.(text))) || [];
    return flows.map((flow) => ({ ...flow, place: `${text.file}:${text.lineOf(flow.start)}` }));
  });
  return (await Promise.all(paths)).flat();
}

const keyOf = ({ kind, input, owner }: Flow): string => `${kind} ${owner} ${input}`;

/** A path that is gone stands for one new path of its kind with the same input, function or call: it was moved or renamed. */
function newAmong(after: Path[], before: Path[]): Path[] {
  const onlyIn = (one: Path[], other: Path[]) => {
    const known = new Set(other.map(keyOf));
    return [...new Map(one.filter((path) => !known.has(keyOf(path))).map((path) => [keyOf(path), path])).values()];
  };
  const gone = onlyIn(before, after);
  let fresh = onlyIn(after, before);
  for (const field of ['input', 'owner', 'shape'] as const)
    fresh = fresh.filter((path) => {
      const at = gone.findIndex((old) => old.kind === path.kind && old[field] === path[field]);
      if (at >= 0) gone.splice(at, 1);
      return at < 0;
    });
  return fresh;
}
