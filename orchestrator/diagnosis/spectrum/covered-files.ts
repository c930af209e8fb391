import type { Subject } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';
import { isScript } from '../../languages/javascript/syntax/source.ts';
import { recordsOf } from '../../workspace/records.ts';

export const MOST_FILES = 2000;

const CONFIGURATION = /\.(config|conf)[.-]|(^|\/)(\.[^/]+|[gG](ulp|runt)file[^/]*)$/;
const BUILD_SCRIPT = /^((scripts|tools|support)\/)?(build|bundle|compile|esbuild|rollup)([.-][^/]*)$/;
const OUTPUT = /(^|\/)(dist|build|out)\/|[.-](min|bundle|umd)\.[cm]?js$/;

/** The files to instrument. Where the repro loads a build, any source file may be behind it. */
export async function codeOfRepro(subject: Subject): Promise<string[]> {
  const { workspace, tree, checks } = subject;
  const trace = await traceRepro(subject);
  if (!workspace.settings.setup && !(await loadsBuild(subject))) return trace.code.slice(0, MOST_FILES);
  const others = (await workspace.store.files(tree)).filter((file) => !/(^|\/)scripts\//.test(file));
  return [...new Set([...trace.code, ...others])]
    .filter((file) => isScript(file) && !checks.has(file) && !CONFIGURATION.test(file) && !BUILD_SCRIPT.test(file))
    .slice(0, MOST_FILES);
}

async function loadsBuild(subject: Subject): Promise<boolean> {
  const { workspace, tree } = subject;
  const { code, checks, execution } = await traceRepro(subject);
  const inTree = await workspace.store.entries(subject.loadsOn ?? tree);
  const loaded = recordsOf('loaded', execution.records.flat())
    .map(({ file }) => file)
    .filter((file) => isScript(file) && !CONFIGURATION.test(file));
  if (loaded.some((file) => !inTree.has(file) || OUTPUT.test(file) || BUILD_SCRIPT.test(file))) return true;
  const scripts = code.filter((file) => isScript(file) && !CONFIGURATION.test(file));
  if (checks.some(isScript) && scripts.length === 0) return true;
  // A build may be committed, and made anew by the command.
  const texts = await workspace.store.texts(tree, scripts);
  return [...texts.values()].some((text) => /^\/\/# sourceMappingURL=/m.test(text));
}
