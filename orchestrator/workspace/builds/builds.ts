// Gives each tree the ignored builds and generated files that its code uses, made from that very tree.
import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../../contracts/digest.ts';
import { listed } from '../../text/display.ts';
import { memoize, memoizeWeak, once } from '../../util/memoize.ts';
import { holds } from '../../util/paths.ts';
import type { Command } from '../command.ts';
import type { Machinery } from '../execute.ts';
import type { Result } from '../known/known.ts';
import type { Lack } from '../lack.ts';
import { callsScripts, withScripts } from '../package-scripts.ts';
import type { WholeTree } from '../repository/whole-tree.ts';
import { SUBMODULE_MODE } from '../store.ts';
import { bring } from './brought.ts';
import { findNeeds } from './needs.ts';
import { filesAt, isOnlyTest, looksLikeTest } from './outputs.ts';
import type { Output } from './outputs.ts';
import { commandOf, recipesFor } from './recipes.ts';
import type { Recipe } from './recipes.ts';

/** Files to lay into a copy, by their paths from `root`. */
export interface Made {
  root: string;
  files: string[];
}

export interface Built {
  made: Made[];
  /** The commands that made them, in order. */
  steps: { command: string; passed: boolean }[];
  /** The outputs that came from the checkout. */
  brought: string[];
  lacks: Lack[];
}

/** The outputs to take from a build, and the folder that they go into. */
export interface Taken {
  root: string;
  names: string[];
}

/** Runs a command in a copy with `made`. */
type RunBuild = (command: Command, made: Made[], taken: Taken) => Promise<Result>;

type Wanted = Omit<Command, 'label' | 'seconds'>;

export class Builds {
  private readonly results = new Map<string, Promise<Made & { passed: boolean }>>();
  private readonly recipes = new Map<string, Promise<Recipe | null>>();

  constructor(
    private readonly machinery: Machinery,
    private readonly wholeOf: (tree: string) => Promise<WholeTree>,
    private readonly runBuild: RunBuild,
  ) {}

  /** With a set-up command, the operator has said how the project is built. */
  async for(wanted: Wanted): Promise<Built> {
    const { store, project, launcher } = this.machinery;
    if (launcher.site.settings.setup) return { made: [], steps: [], brought: [], lacks: [] };
    const commandText = await withScripts(store, wanted.tree, project.folder, wanted.command);
    const outputs = await (await this.needs()).of((await this.wholeOf(wanted.tree)).id, commandText);
    // The project's scripts must go on making what the checkout lacks.
    const isGiven = ({ script }: Output) => !script || !callsScripts(wanted.command);
    return this.makeAll(outputs.filter(isGiven), wanted);
  }

  private readonly needs = once(async () => {
    const { store, project, launcher } = this.machinery;
    const { id, submodules } = await this.wholeOf(project.head);
    const folders = submodules.map(({ folder }) => folder);
    return findNeeds(launcher.site, store, id, folders);
  });

  private async makeAll(outputs: Output[], wanted: Wanted): Promise<Built> {
    const { project, launcher } = this.machinery;
    const built: Built = { made: [], steps: [], brought: [], lacks: [] };
    for (const [index, output] of outputs.entries()) {
      const { name } = output;
      if (wanted.rewrites?.has(name) || built.made.some((made) => has(made, name))) continue;
      const { submodule } = output;
      const changes = await this.changesBetween(project.checkedOut, wanted.tree);
      const isAsItWas = submodule && !changes.some(({ file }) => holds(submodule, file));
      const recipe = !isAsItWas && (await this.recipeFor(output, outputs.slice(0, index), wanted));
      if (recipe) {
        const result = await this.make(output, recipe, wanted, built.made);
        built.made.push(result);
        built.steps.push({ command: commandOf(launcher.site, recipe), passed: result.passed });
        continue;
      }
      const brought = await this.broughtOf(output);
      if (!brought) continue;
      const reaches = await (await this.needs()).reachOf(output.entryOf?.folder ?? '.');
      const sources = changes.filter(({ file }) => reaches(file) && brought.isMadeFrom(file));
      if (sources.length > 0)
        built.lacks.push({
          what: `${name} made anew, since it changes ${listed(sources.map(({ file }) => file))}`,
          why: 'no command that ReplayX found makes it in the copy',
          next: 'Give that command as `setup` in replayx.yaml. If it is not made from what the patch changes, list it under `copy`.',
        });
      // No gate says of an old commit that it lacks something, so there it must fail.
      if (sources.length > 0 && wanted.commit) continue;
      built.made.push({ root: project.root, files: brought.files });
      built.brought.push(name);
    }
    return built;
  }

  private readonly broughtOf = memoizeWeak(async (output: Output) => {
    const { project, store } = this.machinery;
    return bring(project.root, store, (await this.wholeOf(project.head)).id, output);
  });

  /** The first command that makes the output on the base. One that only a patch has is tried on that patch. */
  private recipeFor(output: Output, earlier: Output[], wanted: Wanted): Promise<Recipe | null> {
    const find = async () => {
      const { store, project, launcher } = this.machinery;
      const isOld = (await this.needs()).outputs.includes(output);
      const on = { command: wanted.command, tree: isOld ? project.head : wanted.tree };
      const recipes = await recipesFor(launcher.site, store, (await this.wholeOf(on.tree)).id, output);
      if (!isOld || recipes.length === 0) return recipes[0] ?? null;
      const { made } = await this.makeAll(earlier, on);
      for (const recipe of recipes) {
        const result = await this.make(output, recipe, on, made);
        // A type error that the base has too stops no compiler from writing its files.
        const isWhole = () => filesAt(project.root, output.name).every((file) => result.files.includes(file));
        if (has(result, output.name) && (result.passed || (!output.script && isWhole()))) return recipe;
      }
      return null;
    };
    const key = `${output.name} ${JSON.stringify(output.entryOf?.manifest.scripts)}`;
    if (!this.recipes.has(key)) this.recipes.set(key, find());
    return this.recipes.get(key) ?? find();
  }

  /** Runs a recipe once for all trees that agree in the files which it may read. */
  private async make(output: Output, recipe: Recipe, wanted: Wanted, before: Made[]) {
    const { launcher, scratch } = this.machinery;
    const { outputs, reachOf } = await this.needs();
    const reaches = await reachOf(recipe.folder);
    const reads = (file: string) =>
      output.known?.sources?.(file, output.name) ?? (reaches(file) && (this.buildsTests(output) || !isOnlyTest(file)));
    const changes = (await this.changesIn(wanted.tree)).filter(({ file }) => reads(file));
    const rewrites = new Map([...(wanted.rewrites ?? [])].filter(([file]) => reads(file)));
    const key = sha256(
      JSON.stringify([output.name, recipe.command, recipe.folder, wanted.commit, changes, [...rewrites]]),
    );

    const run = async () => {
      const { commit, isUnrecorded, experiment } = wanted;
      const tree = commit ? wanted.tree : await this.onlyWith(wanted.tree, reads);
      const [label, seconds] = [`rebuild.${key.slice(0, 8)}`, launcher.site.settings.budgets.commandSeconds];
      const command = { label, command: commandOf(launcher.site, recipe), seconds, bare: true, keepsWrites: true };
      const root = path.join(scratch, `built-${key.slice(0, 16)}`);
      const siblings = outputs.filter(
        ({ name, kind }) => kind === output.kind && kind !== 'unknown' && holds(recipe.folder, name),
      );
      const names = [...new Set([output, ...siblings].map(({ name }) => name))].filter(
        (name) => !before.some((other) => has(other, name)),
      );
      const on = { ...command, tree, commit, rewrites, isUnrecorded, experiment, mayBeReused: rewrites.size === 0 };
      const { execution, made } = await this.runBuild(on, before, { root, names });
      return { root, files: made?.files ?? [], passed: execution.receipt.exitCode === 0 };
    };
    if (!this.results.has(key)) this.results.set(key, run());
    return this.results.get(key) ?? run();
  }

  /** Other trees get this build too, so it must not see what only this one has, such as a hidden test. */
  private async onlyWith(tree: string, reads: (file: string) => boolean): Promise<string> {
    const { store, project } = this.machinery;
    const [changes, entries] = await Promise.all([store.changes(project.head, tree), store.entries(tree)]);
    const unread = changes
      .map(({ file }) => file)
      .filter((file) => !reads(file) && entries.get(file)?.mode !== SUBMODULE_MODE);
    return store.withFilesOf(tree, project.head, unread);
  }

  private readonly buildsTests = memoizeWeak(
    ({ name, script }: Output) =>
      script !== undefined || filesAt(this.machinery.project.root, name).some(looksLikeTest),
  );

  private readonly changesIn = memoize((tree: string) => this.changesBetween(this.machinery.project.head, tree));

  private async changesBetween(from: string, tree: string) {
    const { store } = this.machinery;
    const [base, whole] = await Promise.all([this.wholeOf(from), this.wholeOf(tree)]);
    const entries = await store.entries(whole.id);
    return (await store.changes(base.id, whole.id)).map(({ file }) => ({ file, ...entries.get(file) }));
  }
}

const has = ({ files }: Made, name: string): boolean => files.some((file) => holds(name, file));

/** Times are kept, so that a tool which goes by them takes a file from the checkout for old. */
export function copyFiles({ root, files }: Made, placeOf: (file: string) => string): void {
  for (const file of files) {
    const [source, place] = [path.join(root, file), placeOf(file)];
    if (fs.lstatSync(place, { throwIfNoEntry: false })) continue;
    // `cpSync` looks at every folder above each file, which takes longer than the copy.
    const stats = fs.lstatSync(source);
    fs.mkdirSync(path.dirname(place), { recursive: true });
    if (stats.isSymbolicLink()) fs.symlinkSync(fs.readlinkSync(source), place);
    else {
      fs.copyFileSync(source, place, fs.constants.COPYFILE_FICLONE);
      fs.utimesSync(place, stats.atime, stats.mtime);
    }
  }
}
