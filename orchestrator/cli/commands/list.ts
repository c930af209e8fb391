import { artifactsFolder, replayxHome } from '../../bundle/home.ts';
import { listRows } from '../list/rows.ts';
import { coloursFor, isTerminal, note, oneLine, print } from '../terminal.ts';

const MOST_RESULT_WIDTH = 70;
const KIND_WIDTH = 'refactor'.length;
/** More would push the newest, which come first, far off the screen. */
const RUNS_IN_A_TERMINAL = 100;

export async function list({ json, last }: { json?: boolean; last?: number }): Promise<number> {
  const home = replayxHome();
  const most = last ?? (isTerminal(process.stdout) && !json ? RUNS_IN_A_TERMINAL : Infinity);
  const { ids, rows, hasOlder } = await listRows(home, json ? 'json' : 'table', most);
  if (json) print([`{"runs":[${rows.join()}]}`]);
  else if (ids.length === 0) print([oneLine(`No runs in ${artifactsFolder(home)}. Start one with \`replayx run\`.`)]);
  else print(table(ids, rows));
  if (hasOlder && last === undefined) note('There are older runs. `replayx list | less` shows them all.');
  return 0;
}

function table(ids: string[], rows: string[]): string[] {
  const idWidth = ids.reduce((most, id) => Math.max(most, id.length), 0);
  const widest = rows.reduce((most, row) => Math.max(most, row.indexOf('\t')), 0);
  const line = (id: string, row: string): string => {
    const [result = '', kind = '', title] = row.split('\t');
    return `${id.padEnd(idWidth)}  ${result.padEnd(Math.min(MOST_RESULT_WIDTH, widest))}  ${kind.padEnd(KIND_WIDTH)}  ${title}`;
  };
  return [
    coloursFor(process.stdout).dim(line('RUN', 'RESULT\tKIND\tTITLE')),
    ...ids.map((id, at) => line(id, rows[at] ?? '')),
  ];
}
