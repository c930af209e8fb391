import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { isProjectFile } from './recorder.ts';

type Compile = (this: Module, content: string, file: string, format?: string) => unknown;

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];

/** Most files are the same in every trial. Running their compiled code again, instead of compiling it, is several times faster. */
export function keepCompiledModules(): void {
  const prototype = Module.prototype as unknown as { _compile: Compile };
  const compile = prototype._compile;
  const seen = new Map<string, { content: string; body?: ReturnType<typeof compileFunction> }>();

  prototype._compile = function (content, file, format) {
    const known = seen.get(file);
    // The first load is Node's own, which knows what is CommonJS. Only Node can serve a dynamic `import`.
    const isPlain =
      isProjectFile(file) &&
      !/\bimport\b ?[(.{*]|^(import|export) /m.test(content) &&
      (!format || format === 'commonjs');
    if (!isPlain || known?.content !== content) {
      if (isPlain) seen.set(file, { content });
      return compile.call(this, content, file, format);
    }
    known.body ??= compileFunction(content, PARAMETERS, { filename: file });
    const require = Object.assign((name: string): unknown => this.require(name), createRequire(file));
    return known.body.call(this.exports, this.exports, require, this, file, path.dirname(file));
  };
}
