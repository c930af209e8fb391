import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { languageOf } from '../languages/index.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { runnersFor, testsLike } from './index.ts';
import type { ChosenFile, Tests } from './runner.ts';
import { runAll } from './shared/as-suite.ts';
import { runEachScript, SCRIPT_TESTS } from './shared/scripts.ts';

const CHECKS = /\b(test|it|describe)(\.\w+)?\(|\bassert\b/;

const THROUGH_NPX = /\bnpx --no -- ([\w-]+)/;

interface Options {
  /** The command whose settings are kept. By default, the suite's. */
  like?: string;
  /** Only these of the files' tests, as far as their runner can choose. */
  names?: string[];
  /** Spares the start of npx, which also puts the project's programs on PATH. The caller checks that the tests bear it. */
  isDirect?: boolean;
}

/** A command that runs just these test files with the project's own runners. The files' names are only ever arguments. */
export async function focusedCommand(
  { store, project, settings }: Pick<Workspace, 'store' | 'project' | 'settings'>,
  tree: string,
  files: string[],
  seen: string[],
  { like, names: wanted, isDirect }: Options = {},
): Promise<string | null> {
  const [entries, texts] = await Promise.all([store.entries(tree), store.texts(tree, files)]);
  const local = (file: string) => path.relative(project.folder, file) || '.';
  const manifestsOf = (file: string, tests: Tests | undefined) =>
    foldersAbove(file)
      .flatMap((folder) => tests?.manifests?.map((name) => path.join(folder, name)) ?? [])
      .filter((manifest) => entries.has(manifest));
  const runnerOf = (some: string[], text: string) => {
    const present = some.flatMap((file) => runnersFor(file).filter(({ tests }) => manifestsOf(file, tests).length > 0));
    return (
      testsLike(some, text, seen) ??
      testsLike(
        some,
        text,
        present.map(({ name }) => name),
      )
    );
  };

  // Scripts may leave it to each other to name their runner, so the files of one language stay together.
  const groups = new Map<unknown, Map<string, string>>();
  for (const [file, text] of texts) {
    const tests = runnerOf([file], text);
    const isBuilt = runnersFor(file).every((runner) => runner.tests?.manifests);
    if (!tests?.declares?.test(text) && (isBuilt || !CHECKS.test(text))) continue;
    const key = isBuilt ? tests : languageOf(file);
    groups.set(key, (groups.get(key) ?? new Map<string, string>()).set(file, text));
  }
  if (groups.size === 0) return null;

  // Flags from these scripts go into the command, so they are the operator's and never a patch's.
  const given = like ?? settings.commands.suite ?? settings.commands.healthy ?? '';
  const suite = await withScripts(store, project.head, project.folder, given);
  const recipes =
    (/\bmake\b/.test(suite) && (await store.text(project.head, path.join(project.folder, 'Makefile')))) || '';
  const has = (file: string) => entries.has(path.join(project.folder, file));

  const direct = (call: string, program: string) =>
    fs.existsSync(path.join(project.dir, 'node_modules/.bin', program)) ? `node_modules/.bin/${program}` : call;

  const commands = [...groups.values()].map(async (group) => {
    const names = [...group.keys()];
    const paths = names.map((file) => quote([`./${local(file)}`]));
    const runner = runnerOf(names, [...group.values()].join('\n'));
    if (!runner) return names.every((file) => SCRIPT_TESTS.files.test(file)) ? runEachScript(paths, suite) : [];
    const tests = [...group].map(async ([file, text]): Promise<ChosenFile> => {
      const manifests = manifestsOf(file, runner).map(async (manifest) => ({
        folder: local(path.dirname(manifest)),
        text: (await store.text(tree, manifest)) ?? '',
      }));
      return { file: local(file), text, manifests: await Promise.all(manifests) };
    });
    const filter = (wanted && runner.byName?.flags?.(wanted, [...group.values()].join('\n'))) ?? [];
    const command = runner.focus([...filter, ...paths], suite, {
      tests: await Promise.all(tests),
      has,
      recipes,
      names: wanted,
    });
    return isDirect ? command.replace(THROUGH_NPX, direct) : command;
  });
  return runAll((await Promise.all(commands)).flat()) || null;
}

function foldersAbove(file: string): string[] {
  const folder = path.dirname(file);
  return folder === '.' ? [folder] : [folder, ...foldersAbove(folder)];
}

/** `focused`, and then the same after the steps with which the suite's command begins, such as a build. */
export function withFirstSteps({ commands }: Workspace['settings'], focused: string | null): string[] {
  const steps = /^([^]*) && /.exec(commands.suite ?? commands.healthy ?? '')?.[1];
  return focused ? [focused, ...(steps ? [`${steps} && ${focused}`] : [])] : [];
}
