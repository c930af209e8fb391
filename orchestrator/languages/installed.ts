import path from 'node:path';
import type { Installed } from './language.ts';

/** Finds a package's folder by the manifest that gives its name. `declared` captures that name. */
export const byManifest =
  (manifest: RegExp, declared: RegExp): Installed['foldersOf'] =>
  async (name, { files, texts }) => {
    const manifests = await texts(files.filter((file) => manifest.test(path.basename(file))));
    return [...manifests].flatMap(([file, text]) => (declared.exec(text)?.[1] === name ? path.dirname(file) : []));
  };
