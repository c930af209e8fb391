// Makes Node forget the project's modules, so that the next scenario finds them as newly loaded.
import Module from 'node:module';
import { pathToFileURL } from 'node:url';
import { isProjectFile, ROOT } from './recorder.ts';

/** An ES module is never unloaded, so each generation gets an address of its own. This runs in the loader's thread. */
const HOOKS = `
let root, generation;
export function initialize(data) { ({ root, generation } = data); }
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  if (!found.url.startsWith(root) || found.url.includes('/node_modules/', root.length - 1)) return found;
  const url = new URL(found.url);
  url.searchParams.set('generation', Atomics.load(generation, 0));
  return { ...found, url: url.href };
}`;

let generation: Int32Array | undefined;

export function forgetModules(areEsModules: boolean): void {
  const cache = (Module as unknown as { _cache: Record<string, unknown> })._cache;
  for (const file of Object.keys(cache)) if (isProjectFile(file)) delete cache[file];
  if (!areEsModules) return;
  if (!generation) {
    generation = new Int32Array(new SharedArrayBuffer(4));
    const data = { root: pathToFileURL(ROOT).href, generation };
    Module.register(`data:text/javascript,${encodeURIComponent(HOOKS)}`, { data });
  }
  Atomics.add(generation, 0, 1);
}
