// What the operator's checkout and shell have that a copy lacks.
import fs from 'node:fs';
import path from 'node:path';
import { languageOf } from '../../../languages/index.ts';
import { isWithin } from '../../../util/paths.ts';
import { entriesOf, git, tryGit } from '../../../workspace/git.ts';
import type { Project } from '../../../workspace/project.ts';
import type { Need } from './need.ts';
import type { Bench } from './trial.ts';

const [MOST_ENTRIES, MOST_FILES, MOST_BYTES] = [40, 2000, 100 * 2 ** 20];
const NEVER_COPIED =
  /(^|\/)(node_modules|vendor|dist|build|out|target|coverage|htmlcov|logs?|__pycache__|[^/]*\.egg-info|\.[^/]*cache|\.(idea|vscode|next|nuxt|yarn|gradle|tox|nyc_output|turbo))\/|\.(log|pyc|tsbuildinfo|DS_Store|coverage)$|(^|\/)replayx\.yaml$/;
const SETTINGS = /(^|[/._-])(env|config|local|secrets?|settings|credentials|fixtures?)([/._-]|$)/i;
/** The sandbox sets these itself, or they belong to the terminal. */
const NEVER_PASSED =
  /^(_|PATH|HOME|TMPDIR|TEMP|TMP|PWD|OLDPWD|SHELL|SHLVL|TERM|CI|USER|LOGNAME|LANG|TZ|NO_COLOR|FORCE_COLOR|NODE_OPTIONS|VIRTUAL_ENV|(REPLAYX|SSH|XDG|GIT|LC|npm)_.*)$/;
/** Libraries read these without the project naming them. */
const UNNAMED = /^(PG[A-Z]+|.*_(URL|URI|DSN|SETTINGS_MODULE)|(NODE|RAILS|RACK|APP)_ENV)$/;

/** Whether a file is written by hand, where any other may be made from the code. */
export const holdsSettings = (name: string): boolean => SETTINGS.test(name);

/** The ignored files and folders, from the project's folder. Built code is left out, since a patch would leave it stale. */
export async function ignoredFiles({ project, settings }: Bench): Promise<Need[]> {
  const listing = await git(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'], {
    cwd: project.root,
  });
  const entries = entriesOf(listing);
  const isCopied = (entry: string) =>
    settings.copy.some((name) => isWithin(path.resolve(project.dir, name), path.join(project.root, entry)));
  const isFit = (entry: string) => {
    const files = filesAt(path.join(project.root, entry));
    return files && files.length > 0 && (holdsSettings(entry) || !files.some((file) => languageOf(file)));
  };
  return entries
    .filter((entry) => !NEVER_COPIED.test(entry) && !isCopied(entry))
    .filter((entry) => !entries.some((other) => other !== entry && entry.endsWith('/') && other.startsWith(entry)))
    .sort((a, b) => Number(holdsSettings(b)) - Number(holdsSettings(a)))
    .filter(isFit)
    .slice(0, MOST_ENTRIES)
    .map((entry) => ({ key: 'copy', name: path.relative(project.folder, entry) }));
}

/** Null for too much to copy for each command, and for a virtual environment. */
function filesAt(place: string): string[] | null {
  const [files, places] = [[] as string[], [place]];
  let bytes = 0;
  for (const each of places) {
    const stats = fs.statSync(each, { throwIfNoEntry: false });
    if (stats?.isDirectory()) places.push(...fs.readdirSync(each).map((name) => path.join(each, name)));
    if (stats?.isFile()) files.push(each);
    bytes += stats?.size ?? 0;
    if (places.length > MOST_FILES || bytes > MOST_BYTES || each.endsWith('/pyvenv.cfg')) return null;
  }
  return files;
}

/** The shell's variables that the project may read. */
export async function shellVariables({ project, settings }: Bench, files: Need[], withheld: string[]): Promise<Need[]> {
  const names = Object.keys(process.env).filter(
    (name) => /^[A-Za-z_]\w*$/.test(name) && !NEVER_PASSED.test(name) && ![...settings.env, ...withheld].includes(name),
  );
  const { stdout } = await tryGit(['grep', '-ohwIF', '-f', '-', project.head], {
    cwd: project.root,
    input: names.join('\n'),
  });
  const words = new Set([stdout.toString(), ...files.map((file) => textOf(project, file))].join('\n').split(/\W+/));
  return names.filter((name) => words.has(name) || UNNAMED.test(name)).map((name) => ({ key: 'env', name }));
}

/** What a variable or a small file says. */
export function textOf(project: Project, { key, name }: Pick<Need, 'key' | 'name'>): string {
  if (key === 'env') return `${name}=${process.env[name] ?? ''}`;
  const files = key === 'copy' ? (filesAt(path.resolve(project.dir, name)) ?? []) : [];
  return files.flatMap((file) => (fs.statSync(file).size < 100_000 ? fs.readFileSync(file, 'utf8') : [])).join('\n');
}
