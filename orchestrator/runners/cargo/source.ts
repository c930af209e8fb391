// Which file a test of the harness stands in.
import fs from 'node:fs';
import path from 'node:path';
import { memoize } from '../../util/memoize.ts';
import { readText } from '../shared/stand-in.ts';

const textOf = memoize(readText);

/** Follows the `mod` declarations from a crate's root along a test's name. */
export function fileOfTest(root: string, name: string): string {
  let [file, folder] = [root, path.dirname(root)];
  for (const module of name.replaceAll('r#', '').split('::').slice(0, -1)) {
    if (!/^[\p{L}\p{N}_]+$/u.test(module)) break;
    const declaration = String.raw`(?:#\[path *= *"(.*)"\]\s*(?:#\[.*\s*)*(?:pub\S* )?)?\bmod (?:r#)?${module}\s*;`;
    const declared = new RegExp(declaration).exec(textOf(file));
    folder = path.join(folder, module);
    if (!declared) continue;
    const given = declared[1] && path.resolve(path.dirname(file), declared[1]);
    if (given) [file, folder] = [given, path.dirname(given)];
    else file = [`${folder}.rs`, `${folder}/mod.rs`].find((one) => fs.existsSync(one)) ?? file;
  }
  return file;
}

/** An example in a comment is named by its file and line, and the line moves with every edit above it. */
export function exampleNamed(crate: string, name: string): { file: string | null; title: string; line: number } {
  const [, printed = '', item = '', line] = /^(.*?) - (.*?) ?\(line (\d+)\)$/.exec(name) ?? [];
  if (!line) return { file: null, title: name, line: 0 };
  // Newer versions give the path from the workspace's root.
  const folders = crate.split('/').map((_, index, parts) => parts.slice(0, parts.length - index).join('/') || '/');
  const file = folders.map((folder) => path.resolve(folder, printed)).find((one) => fs.existsSync(one)) ?? null;
  return { file, title: `${item || 'crate'} (example)`, line: Number(line) };
}
