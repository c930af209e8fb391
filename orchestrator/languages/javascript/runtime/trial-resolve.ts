import { readFileSync } from 'node:fs';
import Module from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isProjectFile, ROOT } from './recorder.ts';
import type { Job } from './trial-job.ts';

type Resolve = (request: string, parent: Module | null, isMain?: boolean, options?: object) => string;

/** Lets the project's files name each other as compilers allow: `.js` for `.ts`, by an alias, or through a build. */
export function resolveLikeRunners({ loaded, isBuilt }: Job): void {
  const loader = Module as unknown as { _resolveFilename: Resolve };
  const resolve = loader._resolveFilename.bind(Module);
  const answers = new Map<string, string>();

  const find: Resolve = (request, parent, isMain) => {
    try {
      return resolve(request.startsWith('file:') ? fileURLToPath(request) : request, parent, isMain);
    } catch (error) {
      if (request.startsWith('.')) return resolve(request.replace(/\.[cm]?jsx?$/, ''), parent, isMain);
      const [only, ...others] = loaded.filter((file) => isAliasOf(request, file));
      if (!only || others.length > 0) throw error;
      return ROOT + only;
    }
  };
  loader._resolveFilename = (request, parent, isMain, options) => {
    if (options && 'paths' in options) return resolve(request, parent, isMain, options);
    if (parent?.filename && !isProjectFile(parent.filename)) return resolve(request, parent, isMain, options);
    const key = `${parent?.filename} ${request}`;
    if (!answers.has(key)) {
      const file = find(request, parent, isMain);
      answers.set(key, (isBuilt && isProjectFile(file) && sourceOf(file)) || file);
    }
    return answers.get(key) ?? request;
  };
}

/** `@/cart/total` or `~/cart/total` stands for the one loaded file whose path ends so. */
function isAliasOf(request: string, file: string): boolean {
  const bare = (name: string) => name.replace(/(\/index)?\.[cm]?[jt]sx?$/, '');
  const [, rest] = /^(?:[@~#$]\w*|src)(\/.+)/.exec(request) ?? [];
  return rest !== undefined && `/${bare(file)}`.endsWith(bare(rest));
}

/** The one file from which this one was built, by its source map. */
function sourceOf(file: string): string | undefined {
  const [, url] = /^\/\/# sourceMappingURL=(.+)/m.exec(readFileSync(file, 'utf8')) ?? [];
  if (!url) return undefined;
  const [, inline] = /^data:.*base64,(.*)/.exec(url) ?? [];
  const mapFile = inline ? file : path.resolve(path.dirname(file), decodeURI(url));
  const text = inline ? Buffer.from(inline, 'base64').toString() : readFileSync(mapFile, 'utf8');
  const { sources, sourceRoot = '' } = JSON.parse(text) as { sources: string[]; sourceRoot?: string };
  const [only, ...others] = sources;
  return only && others.length === 0 ? path.resolve(path.dirname(mapFile), sourceRoot, only) : undefined;
}
