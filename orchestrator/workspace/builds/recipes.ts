// The commands that may make an output. Running them shows which does.
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { NEVER_ENDS } from '../../languages/build.ts';
import { languageOf } from '../../languages/index.ts';
import type { Language } from '../../languages/language.ts';
import { upFrom } from '../../util/paths.ts';
import type { Site } from '../launcher.ts';
import { parseManifest, withScripts } from '../package-scripts.ts';
import type { Store } from '../store.ts';
import type { Output } from './outputs.ts';

const MOST_RECIPES = 3;
const BUILDS = [/^(build|compile)$/, /^(prepare|prepack|prepublishOnly)$/];
const GENERATES = [/(^|[:_-])(gen|generate|codegen|protos?)($|[:_-])/, /^(prebuild|postinstall|prepare)$/];
const MAKES_NOTHING = /clean|test|start|dev|lint|format|watch|release|check/;
const GENERATOR = /(^|[/_.-])(gen|generate|generator|codegen|build|make)([_.-][^/]*)$|(^|\/)(scripts|tools)\/[^/]*$/;

export interface Recipe {
  /** Where it runs, from the root. */
  folder: string;
  command: string;
  /** What it comes down to, as a package's script does. */
  text: string;
}

export async function recipesFor(site: Site, store: Store, tree: string, output: Output): Promise<Recipe[]> {
  if (output.script) {
    const [folder, command] = [site.project.folder || '.', `${runnerOf(site)} run ${output.script}`];
    return [{ folder, command, text: await withScripts(store, tree, folder, command) }];
  }
  const recipes: Recipe[] = [];
  const entries = await store.entries(tree);
  const { recipe } = output.known ?? {};
  for (const folder of upFrom(path.dirname(output.name))) {
    const read = (file: string) => store.text(tree, path.join(folder, file));
    const local = path.relative(folder, output.name);
    const commands = [
      ...scriptsFor(output, local, await read('package.json')).map((name) => `${runnerOf(site)} run ${quote([name])}`),
      ...targetsFor(output, local, (await read('Makefile')) ?? '').map((target) => `make ${quote([target])}`),
      ...(recipe && entries.has(path.join(folder, recipe.file))
        ? [[programOf(site, languageOf(recipe.file), folder) ?? [], recipe.command].flat().join(' ')]
        : []),
    ];
    for (const command of commands) {
      const text = await withScripts(store, tree, folder, command);
      if (!NEVER_ENDS.test(text.replaceAll(/\s-w \S/g, ''))) recipes.push({ folder, command, text });
    }
  }
  for (const file of output.kind === 'generated' ? await generatorsOf(store, tree, output) : []) {
    const program = programOf(site, languageOf(file), '.');
    if (program) recipes.push({ folder: '.', command: `${program} ${quote([file])}`, text: file });
  }
  return recipes.slice(0, MOST_RECIPES);
}

/** The scripts of the project that name the output. */
export const generatorsOf = async (store: Store, tree: string, { name }: Output): Promise<string[]> =>
  (await store.filesWith(tree, path.basename(name))).filter((file) => GENERATOR.test(file));

/** The recipe as a command that starts in the project's folder. */
export function commandOf({ project }: Site, { folder, command }: Recipe): string {
  const way = path.relative(project.folder, folder);
  return way ? `(cd ${quote([way])} && ${command})` : command;
}

function scriptsFor({ kind }: Output, local: string, manifest: string | undefined): string[] {
  const scripts = Object.entries(parseManifest(manifest)?.scripts ?? {}).filter(([name]) => !MAKES_NOTHING.test(name));
  const named = (patterns: RegExp[]) => patterns.flatMap((pattern) => scripts.filter(([name]) => pattern.test(name)));
  const mentioning = scripts.filter(([, text]) =>
    text.split(/[\s;&|"'=>]+(?:\.\/)?/).some((word) => `${word}/`.startsWith(`${local}/`)),
  );
  const order = {
    built: [...named(BUILDS), ...mentioning],
    generated: [...mentioning, ...named(GENERATES), ...named(BUILDS)],
    unknown: [...mentioning, ...named(GENERATES.slice(0, 1))],
  }[kind];
  return [...new Set(order.map(([name]) => name))];
}

function targetsFor({ kind }: Output, local: string, makefile: string): string[] {
  const targets = [...makefile.matchAll(/^([^\s#:=][^#:=\n]*):(?!=)/gm)].flatMap(([, names = '']) =>
    names.split(/\s+/),
  );
  const fits = (target: string) => {
    const [start = '', end] = target.split('%');
    return end === undefined ? target === local : local.startsWith(start) && local.endsWith(end) && target !== '%';
  };
  const general = kind === 'generated' ? targets.filter((target) => GENERATES[0]?.test(target)) : [];
  return [...(targets.some(fits) ? [local] : []), ...general.filter((target) => /^[\w-]+$/.test(target))];
}

/** Only Yarn can start a script where there is no node_modules. */
const runnerOf = ({ project }: Site): string => (fs.existsSync(path.join(project.root, '.pnp.cjs')) ? 'yarn' : 'npm');

/** The program that runs a language's scripts, which is that of the project's own environment where it has one. */
function programOf({ dependencies }: Site, language: Language | undefined, folder: string): string | undefined {
  const { interpreter, program } = language ?? {};
  const own = interpreter && dependencies.find(({ root, name }) => fs.existsSync(path.join(root, name, interpreter)));
  return own ? quote([`./${path.relative(folder, path.join(own.name, interpreter))}`]) : program;
}
