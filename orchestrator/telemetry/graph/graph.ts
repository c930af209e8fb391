import type { CheckFiles } from '../../checks/files/check-files.ts';
import { sourcesOf } from '../../checks/subject.ts';
import type { Observation, SystemGraph } from '../../contracts/telemetry.ts';
import { isCodeFile } from '../../diagnosis/leads.ts';
import { functionName, isFunction } from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import { redact } from '../../text/redact.ts';
import { Text } from '../../text/text.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { followTelemetry } from './clues.ts';
import type { Clue } from './clues.ts';
import { connect } from './connect.ts';
import type { Line } from './connect.ts';

const MOST_SUSPECTS = 30;
const SAYS_SOMETHING = /^(?!\/[/*]|\*|#).*\w/;

/** Service, deployments, commits, files and functions, as far as the telemetry leads from one to the next. */
export async function systemGraph(
  workspace: Workspace,
  base: string,
  seen: Observation,
  checks: CheckFiles,
): Promise<SystemGraph> {
  const code = new Set((await workspace.store.files(base)).filter((file) => isCodeFile(file) && !checks.has(file)));
  const trail = await followTelemetry(workspace, base, seen, code);
  const lines = await strongestLines(workspace, base, trail.clues);
  const suspects = lines.map(({ file, line, quote, strength, reason }) => ({ file, line, quote, strength, reason }));
  return { ...connect(seen, trail, lines), suspects };
}

async function strongestLines(workspace: Workspace, base: string, all: Clue[]): Promise<Line[]> {
  const files = [...new Set(all.map(({ file }) => file))];
  const [texts, sources] = [await workspace.store.texts(base, files), await sourcesOf(workspace, base, files)];
  return [...texts]
    .flatMap(([file, content]) => {
      const text = sources.find((source) => source.file === file) ?? new Text(file, content);
      const byLine = new Map<number, Clue[]>();
      for (const clue of all.filter((each) => each.file === file))
        byLine.set(clue.line, [...(byLine.get(clue.line) ?? []), clue]);
      return [...byLine].map(([line, clues]) => ({ ...text.cite(line), text, clues, strength: strengthOf(clues) }));
    })
    .filter(({ quote }) => SAYS_SOMETHING.test(quote))
    .sort((a, b) => b.strength - a.strength || a.file.localeCompare(b.file) || a.line - b.line)
    .slice(0, MOST_SUSPECTS)
    .map(({ text, ...line }) => ({
      ...line,
      quote: redact(line.quote),
      reason: redact([...new Set(line.clues.map(({ reason }) => reason))].join('; ')),
      owner: ownerOf(text, line.line) ?? line.clues.find((clue) => clue.function)?.function ?? null,
    }));
}

const strengthOf = (clues: Clue[]): number =>
  Number(
    Math.min(
      1,
      clues.reduce((sum, { strength }) => sum + strength, 0),
    ).toFixed(3),
  );

function ownerOf(text: Text, line: number): string | null {
  const functions = text instanceof Source ? text.nodes.filter(isFunction) : [];
  const around = functions.filter(({ start, end }) => text.lineOf(start) <= line && line <= text.lineOf(end));
  return around.map(functionName).findLast(Boolean) ?? null;
}
