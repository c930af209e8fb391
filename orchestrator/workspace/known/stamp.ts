import path from 'node:path';
import * as z from 'zod';
import { PROBE_FOLDER } from '../../contracts/installation.ts';
import { runProgram } from '../program.ts';

export interface Places {
  /** Folders of which every file counts, with whatever their links lead to. */
  whole: string[];
  /** Files and folders that count down to a depth. */
  tops: [string, number][];
  checkout: string;
  /** A pattern for the paths that do not count. */
  passedOver: string;
}

const Stamp = z.object({
  digest: z.string(),
  /** When the last of these files changed. */
  newest: z.number(),
});
export type Stamp = z.infer<typeof Stamp>;

/** Null when the files are too many to tell. */
export async function stampOf(places: Places): Promise<Stamp | null> {
  const probe = path.join(PROBE_FOLDER, 'stamp.cjs');
  const { ok, stdout } = await runProgram(process.execPath, [probe], { env: {}, input: JSON.stringify(places) });
  return ok ? Stamp.parse(JSON.parse(stdout.toString())) : null;
}

/** A file's time lags the clock by a tick, and some file systems count whole seconds. */
export const isOlderThan = ({ newest }: Stamp, time: number): boolean =>
  newest + (newest % 1000 === 0 ? 2000 : 20) < time;
