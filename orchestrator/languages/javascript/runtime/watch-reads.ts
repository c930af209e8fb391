// Records which of the project's files opens which of its data files.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isProjectFile, write } from './recorder.ts';

type Open = (...values: unknown[]) => unknown;

const CODE_OR_MANIFEST = /\.[cm]?[jt]sx?$|\.map$|\/package\.json$/;
const FRAMES = 40;

export function watchReads(): void {
  const seen = new Set<string>();
  const note = (given: unknown) => {
    const name = given instanceof URL && given.protocol === 'file:' ? fileURLToPath(given) : given;
    if (typeof name !== 'string' || CODE_OR_MANIFEST.test(name)) return;
    const file = path.resolve(name);
    const reader = isProjectFile(file) && caller();
    if (!reader || seen.has(`${file}\0${reader}`)) return;
    seen.add(`${file}\0${reader}`);
    try {
      write({ type: 'read', file, reader });
    } catch {
      // The command must not fail for our sake, as when a test has faked the file system. The read is then unknown.
    }
  };
  const watch = (owner: object, names: string[]) => {
    for (const name of names) {
      const apply = (open: Open, self: unknown, values: unknown[]) => (
        note(values[0]),
        Reflect.apply(open, self, values)
      );
      Reflect.set(owner, name, new Proxy(Reflect.get(owner, name) as Open, { apply }));
    }
  };
  watch(fs, ['readFileSync', 'readFile', 'createReadStream']);
  watch(fs.promises, ['readFile', 'open']);
  syncBuiltinESMExports();
}

/** The innermost of the project's files on the stack. */
function caller(): string | undefined {
  const [prepare, limit]: unknown[] = [Reflect.get(Error, 'prepareStackTrace'), Error.stackTraceLimit];
  Object.assign(Error, { prepareStackTrace: (_: Error, sites: NodeJS.CallSite[]) => sites, stackTraceLimit: FRAMES });
  const sites: unknown = new Error().stack;
  Object.assign(Error, { prepareStackTrace: prepare, stackTraceLimit: limit });
  // A test framework may have fixed how stacks are written.
  if (!Array.isArray(sites)) return undefined;
  return (sites as NodeJS.CallSite[])
    .map((site) => site.getFileName() ?? '')
    .map((name) => (name.startsWith('file:') ? fileURLToPath(name) : name))
    .find((name) => isProjectFile(name));
}
