import path from 'node:path';
import type { Imports } from '../language.ts';
import { resolvePath } from '../resolve.ts';

export const imports: Imports = {
  endings: ['.py', '/__init__.py'],
  isRooted: true,
  list: listImports,
  fileOf: (module) => `${module.replaceAll('.', '/')}.py`,
  // Any other name may be an installed package's. An indented import may never run.
  findMissing: (file, text, _, untracked) =>
    listImports(text.match(/^(from|import) .*/gm)?.join('\n') ?? '').flatMap(
      (name) => resolvePath(file, name, untracked, imports) ?? [],
    ),
};

/** Each name after `from … import` may be a module too. */
function listImports(text: string): string[] {
  const statements = text.matchAll(/^[ \t]*(?:from (\.*)([\w.]*) )?import (\([^)]{0,2000}\)|.*)/gm);
  return [...statements].flatMap(([, dots = '', module = '', names = '']) => {
    const start = '../'.repeat(Math.max(0, dots.length - 1)) + module.replaceAll('.', '/');
    const imported = names.split(',').flatMap((name) => /\w[\w.]*/.exec(name)?.[0].replaceAll('.', '/') ?? []);
    return [start, ...imported.map((name) => path.join(start, name))].filter(Boolean);
  });
}
