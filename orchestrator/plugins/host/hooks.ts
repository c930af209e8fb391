// Node's hooks for each `import` in a plugin's process.
import type { InitializeHook, LoadHook, ResolveHook } from 'node:module';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Origins } from '../messages.ts';
import { admit, isPackage, packagesFor } from './origins.ts';

let origins: Origins;
let host: string;
const loaded = new Set<string>();

export const initialize: InitializeHook<{ origins: Origins; host: string }> = (given) => {
  ({ origins, host } = given);
};

/** From there no package.json of the checkout is read, which could give a package's name to another file. */
const amongPackages = (folder: string): string => path.join(folder, 'node_modules', 'plugin');

export const resolve: ResolveHook = async (specifier, context, next) => {
  if (specifier === 'replayx:loaded')
    return { url: `data:,${encodeURIComponent(JSON.stringify([...loaded]))}`, shortCircuit: true };
  const from = async (parent: string) => {
    const found = await next(specifier, { ...context, parentURL: pathToFileURL(parent).href });
    if (!found.url.startsWith('file:')) return found;
    admit(origins, specifier, parent, fileURLToPath(found.url));
    if (specifier !== 'replayx/plugin') loaded.add(fileURLToPath(found.url));
    return found;
  };
  // It means the ReplayX that runs, which the project need not have installed.
  if (specifier.startsWith('replayx/')) return from(host);
  const parent = context.parentURL?.startsWith('file:') ? fileURLToPath(context.parentURL) : host;
  if (!isPackage(specifier)) return from(parent);
  if (parent === host)
    return from(amongPackages(origins.dir)).catch((error: unknown) => from(host).catch(() => Promise.reject(error)));
  const folder = packagesFor(origins, parent);
  return from(folder ? amongPackages(folder) : parent);
};

/** Node 20 runs no TypeScript. */
export const load: LoadHook = async (url, context, next) => {
  if (!/^file:.*\.m?ts$/.test(url)) return next(url, context);
  const { withoutTypes } = await import('./without-types.ts');
  return { format: 'module', source: withoutTypes(fileURLToPath(url)), shortCircuit: true };
};
