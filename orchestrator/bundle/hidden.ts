import type { Bundle } from './bundle.ts';
import { listEntries } from './files.ts';

/** The folder of a bundle that holds the operator's hidden tests, at their paths from the repository's top. */
export const HIDDEN = 'hidden';

/** The files that give a new run this one's hidden tests. */
export const filesOfHidden = (bundle: Bundle): Record<string, Buffer> =>
  Object.fromEntries([...readHidden(bundle)].map(([file, content]) => [`${HIDDEN}/${file}`, content]));

export function readHidden(bundle: Bundle): Map<string, Buffer> {
  const entries = bundle.has(HIDDEN) ? listEntries(bundle.dir, `${HIDDEN}/`).filter(({ regular }) => regular) : [];
  return new Map(entries.map(({ name }) => [name.slice(HIDDEN.length + 1), bundle.readFile(name)]));
}
