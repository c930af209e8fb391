import fs from 'node:fs';
import Module, { register } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { sha256 } from '../../contracts/digest.ts';
import type { Calls, Origins } from '../messages.ts';
import { admit, isPackage, packagesFor } from './origins.ts';

interface Resolver {
  _resolveFilename: (specifier: string, parent?: NodeJS.Module, isMain?: boolean, options?: object) => string;
}

/** The module's default export, and a digest of all the files that were loaded for it. */
export async function importPlugin({
  specifier,
  origins,
}: Calls['load']): Promise<{ plugin: unknown; digest: string }> {
  register('./hooks.mjs', import.meta.url, { data: { origins, host: fileURLToPath(import.meta.url) } });
  const required = guardRequire(origins);
  const { default: plugin } = (await import(specifier)) as { default?: unknown };
  const imported = JSON.parse(
    decodeURIComponent(import.meta.resolve('replayx:loaded').slice('data:,'.length)),
  ) as string[];
  // Without their paths, so that it is the same on every machine.
  const digests = [...new Set([...imported, ...required])].map((file) => sha256(fs.readFileSync(file)));
  return { plugin, digest: sha256(digests.sort().join('\n')) };
}

/** Node 20 has no hooks for `require`. The answer fills with the files that it finds. */
function guardRequire(origins: Origins): Set<string> {
  const [resolver, found] = [Module as unknown as Resolver, new Set<string>()];
  const resolve = resolver._resolveFilename;
  resolver._resolveFilename = (specifier, parent, isMain, options) => {
    const from = parent?.filename ?? '/';
    const folder = isPackage(specifier) ? packagesFor(origins, from) : null;
    const file = resolve.call(Module, specifier, parent, isMain, options ?? (folder ? { paths: [folder] } : undefined));
    if (!path.isAbsolute(file)) return file;
    admit(origins, specifier, from, file);
    found.add(file);
    return file;
  };
  return found;
}
