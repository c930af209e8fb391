// A probe of its own, so that trials of plain CommonJS do not load a compiler.
import { transform } from 'sucrase';
import type { Transform } from 'sucrase';

/** The compiler drops a namespace with all that it holds. */
const NAMESPACE_WITH_VALUES =
  /^(export )?namespace .*\{\r?\n(?:(?:[ \t].*)?\r?\n)*?[ \t]+export (const|let|function|class|enum)\b/m;

/** CommonJS with the same lines. It reads `import.meta` from `importMeta`. */
export function toCommonJs(text: string, file: string): string {
  const isTyped = /\.[cm]?tsx?$/.test(file);
  if (!isTyped && !file.endsWith('x') && !/\b(import|export)\b/.test(text)) return text;
  if (isTyped && NAMESPACE_WITH_VALUES.test(text)) throw new Error('it has a namespace');
  const transforms: Transform[] = ['imports'];
  if (isTyped) transforms.push('typescript');
  if (!/\.[cm]?ts$/.test(file)) transforms.push('jsx');
  // A module's own `require` would hide the one that its imports become.
  const source = /^(const|let) require\b/m.test(text)
    ? text.replaceAll(/(?<![.\w$])require(?= =|[(.])/g, 'ownRequire')
    : text;
  const { code } = transform(source.replaceAll(/\bimport\.meta\b/g, 'importMeta'), {
    transforms,
    filePath: file,
    jsxRuntime: 'automatic',
    production: true,
    // TypeScript's fields are assigned, and one that has only a type is nothing.
    disableESTransforms: !isTyped,
  });
  // The compiler makes every file strict, which a script that only mentions these words is not.
  return isTyped || /^\s*(import\s*[\w{*'"]|export\b)/m.test(text) ? code : code.replace('"use strict";', '');
}
