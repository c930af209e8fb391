import type { Bundle } from './bundle.ts';
import { listEntries } from './files.ts';

export const CARRIED = 'carried';

/** The untracked files that a bundle keeps, by their paths in the repository. */
export function listCarried(bundle: Bundle): string[] {
  const entries = bundle.has(CARRIED) ? listEntries(bundle.dir, `${CARRIED}/`).filter(({ regular }) => regular) : [];
  return entries.map(({ name }) => name.slice(CARRIED.length + 1)).sort();
}

/** Secrets in them are placeholders. */
export const readCarried = (bundle: Bundle): Map<string, Buffer> =>
  new Map(listCarried(bundle).map((file) => [file, bundle.readFile(`${CARRIED}/${file}`)]));
