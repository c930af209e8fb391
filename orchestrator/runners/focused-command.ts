import path from 'node:path';
import { quote } from 'shell-quote';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { runnersFor, testsLike } from './index.ts';
import { runEachScript } from './shared/scripts.ts';

const CHECKS = /\b(test|it|describe)(\.\w+)?\(|\bassert\b/;

/** A command that runs just these test files with the project's own runner. The files' names are only ever arguments. */
export async function focusedCommand(
  { store, project, settings }: Pick<Workspace, 'store' | 'project' | 'settings'>,
  tree: string,
  files: string[],
  seen: string[],
): Promise<string | null> {
  const tests = new Map(
    [...(await store.texts(tree, files))].filter(
      ([file, text]) =>
        runnersFor(file).length > 0 && (CHECKS.test(text) || testsLike([file], text, seen)?.declares?.test(text)),
    ),
  );
  if (tests.size === 0) return null;
  const paths = [...tests.keys()].map((file) => quote([`./${path.relative(project.folder, file)}`]));
  // Flags from these scripts go into the command, so they are the operator's and never a patch's.
  const given = settings.commands.suite ?? settings.commands.healthy ?? '';
  const suite = await withScripts(store, project.head, project.folder, given);
  const focus = testsLike([...tests.keys()], [...tests.values()].join('\n'), seen)?.focus ?? runEachScript;
  return focus(paths, suite);
}
