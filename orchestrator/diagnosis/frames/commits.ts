import type { Frame, RecentChange } from '../../contracts/evidence.ts';
import type { Text } from '../../text/text.ts';
import { MissingObjects } from '../../workspace/git.ts';
import type { Store } from '../../workspace/store.ts';
import { readLog } from '../history/history.ts';
import type { LoggedCommit } from '../history/history.ts';
import { functionsNamed, shortName } from './functions.ts';

export const MOST_COMMITS = 5;
/** Leaves room for the rest of the file, where a constant or a helper may have changed. */
const MOST_NEAR = 3;

/** A partial clone gives none. The search of the history says so. */
export const recentCommits = (store: Store, args: string[]): Promise<LoggedCommit[]> =>
  readLog(store, args).catch((error: unknown) => {
    if (error instanceof MissingObjects) return [];
    throw error;
  });

/** The commits that last changed a frame's line or its function, newest first, and then those of its file. */
export async function commitsAt(store: Store, base: string, text: Text, frame: Frame): Promise<RecentChange[]> {
  const { file, line } = frame;
  const around = functionsNamed(text, shortName(frame.function)).findLast(({ from, to }) => from <= line && line <= to);
  const ofLines = (from: number, to: number) =>
    recentCommits(store, [`-${MOST_NEAR}`, '--no-patch', `-L${from},${to}:${file}`, base]);
  const [ofLine, ofFunction, ofFile] = await Promise.all([
    ofLines(line, line),
    around ? ofLines(around.from, around.to) : [],
    recentCommits(store, [`-${MOST_COMMITS}`, base, '--', file]),
  ]);
  const isIn = (log: LoggedCommit[], id: string) => log.some(({ commit }) => commit.id === id);
  const commits = new Map(
    [...ofFunction, ...ofLine.slice(0, around ? 1 : MOST_NEAR), ...ofFile].map(({ commit }) => [commit.id, commit]),
  );
  return [...commits.values()].slice(0, MOST_COMMITS).map((commit) => ({
    ...commit,
    files: [file],
    touched: isIn(ofLine, commit.id) ? 'line' : isIn(ofFunction, commit.id) ? 'function' : 'file',
  }));
}
