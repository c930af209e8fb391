// Loads TypeScript, JSX and ES modules as CommonJS, which unlike an ES module can be unloaded after a trial.
import { readFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { isProjectFile } from './recorder.ts';
import type * as Compiler from './trial-compile.probe.ts';
import type { Job } from './trial-job.ts';
import { unsupported } from './trial-limits.ts';
import { resolveLikeRunners } from './trial-resolve.ts';

type Load = (module: Module, file: string) => void;
type Body = (...values: unknown[]) => void;

const EXTENSIONS = ['.js', '.ts', '.tsx', '.jsx', '.mjs', '.mts', '.cjs', '.cts'];
const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname', 'importMeta'];

export function compileProjectFiles(job: Job, onLoad: (file: string) => void): void {
  const { toCommonJs } = createRequire(__filename)('./trial-compile.cjs') as typeof Compiler;
  const { _extensions: loaders } = Module as unknown as { _extensions: Record<string, Load> };
  /** Each file's first text, which most trials share, and its latest. */
  const versions = new Map<string, { text: string; body: Body }[]>();

  const compile = (text: string, file: string): Body => {
    try {
      const code = toCommonJs(text.replace(/^\uFEFF?#!.*/, ''), file);
      // In a function of its own, a module may declare `__dirname` itself.
      return compileFunction(`return function () {${code}\n}.call(this)`, PARAMETERS, { filename: file }) as Body;
    } catch (error) {
      return unsupported(`compile ${path.basename(file)}: ${(error as Error).message}`);
    }
  };
  const load: Load = (module, file) => {
    onLoad(file);
    const text = readFileSync(file, 'utf8');
    const known = versions.get(file) ?? [];
    const version = known.find((entry) => entry.text === text) ?? { text, body: compile(text, file) };
    if (version !== known[0]) versions.set(file, [...known.slice(0, 1), version]);
    const require = Object.assign((name: string): unknown => module.require(name), createRequire(file));
    const dirname = path.dirname(file);
    const meta = { url: pathToFileURL(file).href, filename: file, dirname, env: job.runner ? process.env : undefined };
    version.body.call(module.exports, module.exports, require, module, file, dirname, meta);
  };

  const native = { ...loaders };
  for (const extension of EXTENSIONS) {
    const other = native[extension] ?? native['.js'];
    loaders[extension] = (module, file) => (isProjectFile(file) ? load : other)?.(module, file);
  }
  resolveLikeRunners(job);
}
