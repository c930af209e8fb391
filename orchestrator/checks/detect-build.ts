import fs from 'node:fs';
import path from 'node:path';
import { parseManifest, withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';

const BUILD = /^(build|compile)$/;
const TYPE_CHECK = /^(type-?check|check[-:]?types?|types?:check|(test|lint)[-:](types?|tsc?|typescript)|tsc)$/;
const NEVER_ENDS = /--watch\b|\s-w(\s|$)|\b(nodemon|serve|docker|deploy|publish)\b/;

/** The commands that build and type-check the project, by its files at `commit`. Those that the suite runs are left out. */
export async function detectBuild(workspace: Workspace, commit: string): Promise<string[]> {
  const { store, project, settings } = workspace;
  const entries = await store.entries(commit);
  const has = (folder: string, file: string) => entries.has(path.join(folder, file));
  const read = async (folder: string, file: string) => (await store.text(commit, path.join(folder, file))) ?? '';

  async function packageBuild(folder: string): Promise<string[]> {
    const { scripts = {} } = parseManifest(await read(folder, 'package.json')) ?? {};
    const expanded = (command: string) => withScripts(store, commit, folder, command);
    const run = /^(pnpm|yarn)(?= )/.exec(settings.commands.suite ?? '')?.[0].concat(' run') ?? 'npm run';
    const names = [BUILD, TYPE_CHECK].flatMap((kind) => Object.keys(scripts).find((name) => kind.test(name)) ?? []);
    const ownCommands = [settings.setup, settings.commands.suite, settings.commands.healthy];
    const already = (await Promise.all(ownCommands.map((command) => expanded(command ?? '')))).join('\n').split('\n');
    const commands: string[] = [];
    const texts = [...already];
    for (const name of names) {
      const text = await expanded(`${run} ${name}`);
      if (!texts.includes(scripts[name] ?? '') && !NEVER_ENDS.test(text)) commands.push(`${run} ${name}`);
      texts.push(...text.split('\n'));
    }
    const isInstalled = [folder, ''].some((at) => fs.existsSync(path.join(project.root, at, 'node_modules/.bin/tsc')));
    const isChecked = names.some((name) => TYPE_CHECK.test(name)) || /\b(vue-)?tsc\b/.test(texts.join('\n'));
    return has(folder, 'tsconfig.json') && isInstalled && !isChecked
      ? [...commands, 'npx --no -- tsc --noEmit']
      : commands;
  }

  async function otherBuilds(folder: string): Promise<string[]> {
    const makefile = await read(folder, 'Makefile');
    const python = /\S*python[\d.]*(?= )/.exec(settings.commands.suite ?? '')?.[0] ?? 'python3';
    const mypy = [
      await read(folder, 'pyproject.toml'),
      await read(folder, 'setup.cfg'),
      await read(folder, 'mypy.ini'),
    ].join('\n');
    const target = ['build', 'all'].find((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(makefile));
    return [
      has(folder, 'go.mod') && 'go build ./...',
      has(folder, 'Cargo.toml') && 'cargo check --offline',
      /^\[(tool\.)?mypy\]/m.test(mypy) && `${python} -m mypy${/^(files|packages|modules) *=/m.test(mypy) ? '' : ' .'}`,
      target && !NEVER_ENDS.test(makefile) && `make ${target}`,
    ].filter((command) => typeof command === 'string');
  }

  // A folder such as `src` is built from the one above it.
  for (let folder = project.folder || '.'; ; folder = path.dirname(folder)) {
    const commands = [...(await packageBuild(folder)), ...(await otherBuilds(folder))];
    const up = path.relative(project.folder, folder);
    if (commands.length > 0 || folder === '.' || has(folder, 'package.json'))
      return commands.map((command) => (up ? `cd ${up} && ${command}` : command));
  }
}
