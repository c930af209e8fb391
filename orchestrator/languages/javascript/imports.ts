import path from 'node:path';
import type { Imports } from '../language.ts';
import { resolvePath } from '../resolve.ts';
import { ancestorsOf } from './syntax/nodes.ts';
import { parseSource } from './syntax/source.ts';

const NOT_TRACKED = /^\.(\.|$)|(^|\/)(node_modules|dist|build|generated)(\/|$)/;

export const imports: Imports = {
  endings: '.js .ts .tsx .jsx .cjs .mjs .mts .cts .json /index.js /index.ts /index.tsx'.split(' '),
  fileOf: (module) => `${module}.js`,
  findMissing: (file, text, tree, untracked) =>
    neededImports(file, text).flatMap((name) => {
      if (!/^\.\.?\/[^$+]*$/.test(name) || resolvePath(file, name, tree, imports)) return [];
      const target = path.join(path.dirname(file), name.replace(/[?#].*|\/$/, ''));
      // Bundlers and compilers know more endings than Node does.
      const stem = target.replace(/\.[cm]?jsx?$/, '');
      const isLike = (other: string) =>
        other === target || other.startsWith(`${stem}.`) || other.startsWith(`${stem}/`);
      if (NOT_TRACKED.test(target) || [...tree.keys()].some(isLike)) return [];
      return resolvePath(file, name, untracked, imports) ?? target;
    }),
};

/** The modules that a file cannot do without: not a type, and not one whose absence it catches. */
export function neededImports(file: string, text: string): string[] {
  const source = parseSource(file, text);
  if (!source) return [];
  return source.nodes.flatMap((node) => {
    const isRequire = node.type === 'CallExpression' && source.of(node.callee) === 'require';
    const name = isRequire ? node.arguments[0] : 'source' in node ? node.source : null;
    const isOptional = ancestorsOf(node).some(({ type }) => type === 'TryStatement' || type.startsWith('TS'));
    const isType = /^(import|export) type\b/.test(source.of(node)) || node.type.startsWith('TS');
    return name?.type === 'Literal' && typeof name.value === 'string' && !isOptional && !isType ? name.value : [];
  });
}
