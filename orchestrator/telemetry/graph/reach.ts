import { referencedFiles } from '../../checks/files/references.ts';
import { Text } from '../../text/text.ts';
import type { Store } from '../../workspace/store.ts';

const [MOST_HANDLERS, MOST_HOLDERS, MOST_FILES] = [3, 50, 500];

export interface Handler {
  file: string;
  line: number;
  route: string;
}

/** Where the code names each route's path. A mounted router knows only the end of it. */
export async function handlersOf(store: Store, base: string, routes: string[], code: Set<string>): Promise<Handler[]> {
  const find = async (route: string, parts: string[]): Promise<Handler[]> => {
    if (parts.length === 0) return [];
    const literal = `/${parts.join('/')}`.replace(/\/[:{<[*].*/, '/');
    const holders = literal === '/' ? [] : (await store.filesWith(base, literal)).filter((file) => code.has(file));
    const handlers = [...(await store.texts(base, holders.slice(0, MOST_HOLDERS)))].flatMap(([file, text]) => {
      const at = Math.max(...["'", '"', '`', ' '].map((opening) => text.indexOf(opening + literal)));
      return at < 0 ? [] : { file, line: new Text(file, text).lineOf(at), route };
    });
    return handlers.length > 0 ? handlers.slice(0, MOST_HANDLERS) : find(route, parts.slice(1));
  };
  return (await Promise.all(routes.map((route) => find(route, route.split('/').slice(1))))).flat();
}

/** The files that `entries` import, near or far, each with the file that first led to it. */
export async function reachedFrom(
  store: Store,
  base: string,
  entries: string[],
  code: Set<string>,
): Promise<Map<string, string | null>> {
  const importers = new Map<string, string | null>(entries.map((file) => [file, null]));
  for (let wave = entries; wave.length > 0 && importers.size < MOST_FILES;) {
    const texts = await store.texts(base, wave);
    wave = [];
    for (const [file, text] of texts) {
      for (const imported of referencedFiles(file, text, code).filter((other) => !importers.has(other))) {
        importers.set(imported, file);
        wave.push(imported);
      }
    }
  }
  return importers;
}
