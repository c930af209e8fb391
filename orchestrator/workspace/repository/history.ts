// What git may know in a copy: one commit and its past. The project's own objects may hold later commits.
import fs from 'node:fs';
import path from 'node:path';
import { git, tryGit } from '../git.ts';
import type { Project } from '../project.ts';
import type { Store } from '../store.ts';

/** Older commits are there without their files, which bounds the time that a long history takes. */
export const COMMITS_WITH_FILES = 2000;
const LARGEST_OLD_FILE = '1m';

interface History {
  /** A folder of git objects, which commands may only read. */
  objects: string;
  /** The commit's tree. */
  tree: string;
  /** The small files of a `.git` folder, by name. */
  files: Record<string, string>;
}

export async function packHistory(project: Project, store: Store, commit: string): Promise<History> {
  const list = async (...flags: string[]) => (await store.git(['rev-list', ...flags, commit])).split('\n');
  const objectsOf = (...flags: string[]) => list('--objects', '--no-object-names', '--missing=allow-any', ...flags);
  // A run visits many old commits, each with a history of its own.
  const depth = commit === project.head ? COMMITS_WITH_FILES : 2;
  const [commits, own, recent, allRefs, remote] = await Promise.all([
    list().then((ids) => new Set(ids)),
    objectsOf('-n1'),
    objectsOf(`-n${depth}`, `--filter=blob:limit=${LARGEST_OLD_FILE}`),
    readRefs(project),
    readRemote(project),
  ]);
  const refs = allRefs.filter(({ target }) => commits.has(target));
  const objects = path.join(store.gitDir, 'histories', commit);
  await store.pack(objects, [...commits, ...refs.map(({ id }) => id), ...own, ...recent].join('\n'));

  const branch = refs.find(({ isCurrent, id }) => isCurrent && id === commit);
  const shallow = fs.existsSync(project.shallowFile) ? fs.readFileSync(project.shallowFile, 'utf8').split('\n') : [];
  const cut = shallow.filter((id) => commits.has(id));
  const files = {
    HEAD: `${branch ? `ref: ${branch.name}` : commit}\n`,
    // A file's inode and change time differ between the layers of a copy.
    config: `${store.format}[core]\nbare = false\ncheckStat = minimal\ntrustctime = false\n[gc]\nauto = 0\n${remote}`,
    'packed-refs': refs.map(({ id, name }) => `${id} ${name}\n`).join(''),
    'objects/info/alternates': `${objects}\n`,
    ...(cut.length > 0 && { shallow: `${cut.join('\n')}\n` }),
  };
  return { objects, tree: own[1] ?? '', files };
}

async function readRefs({ root }: Project) {
  const format = '--format=%(HEAD)\t%(refname)\t%(objectname)\t%(*objectname)';
  const rows = await git(['for-each-ref', format, 'refs/heads', 'refs/remotes', 'refs/tags'], { cwd: root });
  return rows.split('\n').map((row) => {
    const [mark, name = '', id = '', tagged] = row.split('\t');
    return { isCurrent: mark === '*', name, id, target: tagged || id };
  });
}

/** Builds read the project's address. One that leads to a folder would lead to later commits. */
async function readRemote({ root }: Project): Promise<string> {
  const given = (await tryGit(['config', 'remote.origin.url'], { cwd: root })).stdout.toString().trim();
  const [, scheme, place] = /^((?:https?|ssh|git):\/\/)(?:.*@)?([\w.:/~%-]+)(?:[?#].*)?$/.exec(given) ?? [];
  const url = scheme ? scheme + place : /^git@[\w.-]+:[\w./~-]+$/.exec(given)?.[0];
  return url ? `[remote "origin"]\nurl = ${url}\n` : '';
}
