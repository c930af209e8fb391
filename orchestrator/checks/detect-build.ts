import fs from 'node:fs';
import path from 'node:path';
import { NEVER_ENDS } from '../languages/build.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { Folder } from '../languages/language.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** Such a build waits for a network that commands do not have, and then fails on both sides. */
const INSTALLS = /^\t@?\S*(?: -m )?(?:pip3? install\b(?!.* --no-index\b)| -m build\b(?!.* (-n|--no-isolation)\b))/m;

/** The commands that build and type-check the project, by its files at `commit`. Those that the suite runs are left out. */
export async function detectBuild(workspace: Workspace, commit: string): Promise<string[]> {
  const { store, project, settings } = workspace;
  const entries = await store.entries(commit);
  const { suite, healthy } = settings.commands;

  // A folder such as `src` is built from the one above it.
  for (let at = project.folder || '.'; ; at = path.dirname(at)) {
    const folder: Folder = {
      has: (file) => entries.has(path.join(at, file)),
      read: async (file) => (await store.text(commit, path.join(at, file))) ?? '',
      isInstalled: (file) => [at, ''].some((place) => fs.existsSync(path.join(project.root, place, file))),
      expand: (command) => withScripts(store, commit, at, command),
      suite: suite ?? '',
      commands: [settings.setup ?? '', suite ?? '', healthy ?? ''],
    };
    const builds = [...LANGUAGES.flatMap(({ build }) => build ?? []), detectMake];
    const commands = (await Promise.all(builds.map((build) => build(folder)))).flat();
    const up = path.relative(project.folder, at);
    if (commands.length > 0 || at === '.' || folder.has('package.json'))
      return commands.map((command) => (up ? `cd ${up} && ${command}` : command));
  }
}

async function detectMake({ read }: Folder): Promise<string[]> {
  const makefile = await read('Makefile');
  const target = ['build', 'all'].find((name) => new RegExp(`^${name} *:(?!=)`, 'm').test(makefile));
  const canRun = target && !NEVER_ENDS.test(makefile) && !INSTALLS.test(recipesOf(makefile, target));
  return canRun ? [`make ${target}`] : [];
}

/** The commands of a target and of all that it needs. */
function recipesOf(makefile: string, target: string): string {
  const rules = [...makefile.matchAll(/^([^\s#:=][^:=\n]*):(?!=)(.*)((?:\r?\n\t.*)*)/gm)];
  const [wanted, recipes] = [new Set([target]), new Array<string>()];
  for (const name of wanted) {
    for (const [, targets = '', needs = '', recipe = ''] of rules) {
      if (!targets.split(/\s+/).includes(name)) continue;
      for (const need of needs.match(/\S+/g) ?? []) wanted.add(need);
      recipes.push(recipe);
    }
  }
  return recipes.join('');
}
