import { projectsOf } from '../long-running.ts';
import type { ProjectFlags } from '../long-running.ts';
import { serveUntilStopped } from '../serving.ts';
import type { ServingFlags } from '../serving.ts';

export const serve = (flags: ServingFlags & ProjectFlags): Promise<number> =>
  serveUntilStopped(flags, projectsOf(flags));
