import path from 'node:path';
import { applyEdits } from '../../text/edits.ts';
import { escaped } from '../../text/pattern.ts';
import type { Sources } from '../language.ts';
import { inlineChecks } from './inline-checks.ts';

/** Whether a file of the product declares this module outside its tests, or a module that does so in turn. */
export async function isBuiltIn(file: string, tree: Sources): Promise<boolean> {
  const { dir, name } = path.parse(file.replace(/\/mod\.rs$/, '.rs'));
  const declares = new RegExp(String.raw`\bmod ${escaped(name)};`);
  const parents = [`${dir}.rs`, ...['mod', 'lib', 'main'].map((parent) => path.join(dir, `${parent}.rs`))];
  const texts = await tree.textsWith(`mod ${name};`);
  if (name === 'tests' || (await tree.textsWith('#![cfg(test)]')).has(file)) return false;
  for (const parent of parents.filter((other) => other !== file)) {
    if (!declares.test(withoutTests(parent, texts.get(parent) ?? ''))) continue;
    if (tree.product.includes(parent) || (await isBuiltIn(parent, tree))) return true;
  }
  return false;
}

const withoutTests = (file: string, text: string): string =>
  applyEdits(
    text,
    inlineChecks
      .findParts(text, file)
      .flatMap(({ start, end, checks, isDoc }) => (checks && !isDoc ? { file, start, end, text: '' } : [])),
  );
