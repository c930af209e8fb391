import type { Bundle } from './bundle.ts';
import { listEntries } from './files.ts';

export const CARRIED = 'carried';

/** The untracked files that a bundle keeps, by their paths in the repository. Secrets in them are placeholders. */
export function readCarried(bundle: Bundle): Map<string, Buffer> {
  const entries = bundle.has(CARRIED) ? listEntries(bundle.dir, `${CARRIED}/`).filter(({ regular }) => regular) : [];
  return new Map(entries.map(({ name }) => [name.slice(CARRIED.length + 1), bundle.readFile(name)]));
}
