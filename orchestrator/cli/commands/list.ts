import path from 'node:path';
import { artifactsFolder, replayxHome } from '../../bundle/home.ts';
import type { Row } from '../list/row.ts';
import { listRows } from '../list/rows.ts';
import { coloursFor, oneLine, print, printJson } from '../terminal.ts';

const MOST_RESULT_WIDTH = 70;

export async function list({ json }: { json?: boolean }): Promise<number> {
  const home = replayxHome();
  const runs = await listRows(home);
  if (json) printJson({ runs: [...runs.values()].map((row) => row.json) });
  else if (runs.size === 0) print([oneLine(`No runs in ${artifactsFolder(home)}. Start one with \`replayx run\`.`)]);
  else print(table(runs));
  return 0;
}

function table(runs: Map<string, Row>): string[] {
  const rows = [...runs].map(([dir, { result, title }]) => ({
    id: path.basename(dir),
    result: oneLine(result),
    title: oneLine(title),
  }));
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, text.length), 0);
  const idWidth = widest(rows.map(({ id }) => id));
  const resultWidth = Math.min(MOST_RESULT_WIDTH, widest(rows.map(({ result }) => result)));
  const line = ({ id, result, title }: (typeof rows)[number]): string =>
    `${id.padEnd(idWidth)}  ${result.padEnd(resultWidth)}  ${title}`;
  return [coloursFor(process.stdout).dim(line({ id: 'RUN', result: 'RESULT', title: 'TITLE' })), ...rows.map(line)];
}
