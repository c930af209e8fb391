import type { Bundle } from './bundle.ts';
import { listEntries } from './files.ts';

/** The folder of a bundle that holds the operator's hidden tests, at their paths from the repository's top. */
export const HIDDEN = 'hidden';

export function readHidden(bundle: Bundle): Map<string, Buffer> {
  const entries = bundle.has(HIDDEN) ? listEntries(bundle.dir, `${HIDDEN}/`).filter(({ regular }) => regular) : [];
  return new Map(entries.map(({ name }) => [name.slice(HIDDEN.length + 1), bundle.readFile(name)]));
}
