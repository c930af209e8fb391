import { claimFolder } from '../reports/log.ts';

/** Its results are read from its output. This only keeps the runners that its tests start silent. */
export function listen(program: string): boolean {
  if (program !== 'tape' && program !== 'tap') return false;
  claimFolder();
  return true;
}
