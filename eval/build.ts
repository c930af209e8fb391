import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import * as z from 'zod';
import { cached, release } from './cache.ts';
import { type Case, InputError, type Kind, readJson } from './cases.ts';
import { applyEdits, upstreamEdits } from './edits.ts';
import { CHECKS, type Commands, commandsOf, RUNNERS } from './runners.ts';
import { attempt, commitAll, git, inClone, writeFile } from './shell.ts';

export interface Bug extends Omit<Case, 'patches'> {
  repo: string;
  commands: Commands;
  /** Null when no earlier release passes the repro. */
  culprit: string | null;
  patches: { name: string; kind: Kind; file: string }[];
}

const HIDDEN = ['case.json', 'patches.json', 'judge.cjs'];
const BUILDERS = ['build.ts', 'edits.ts', 'runners.ts'].map((name) => path.join(import.meta.dirname, name));
const Manifest = z.object({ dependencies: z.record(z.string(), z.string()).default({}) });

/** Makes a case into a git repository, one commit a release, and a file for each patch. */
export async function build(source: Case, cache: string): Promise<Bug> {
  const folder = await cached(path.join(cache, `${source.id}-${digest(source)}`), async (draft) => {
    const repo = path.join(draft, 'repo');
    const commits = await commitReleases(source, repo, cache);
    await install(source, repo, cache);
    for (const name of fs.readdirSync(source.folder).filter((each) => !HIDDEN.includes(each))) {
      fs.cpSync(path.join(source.folder, name), path.join(repo, CHECKS, name));
    }
    await commitAll(repo, 'Add checks for the incident', day(365));
    writeFile(path.join(draft, 'culprit.json'), JSON.stringify(await findCulprit(source, repo, commits)));

    const upstream = await upstreamEdits(source.fix, repo, await release(cache, source.package, source.fixed));
    for (const [index, edits] of [upstream, ...source.patches.map((patch) => patch.edits)].entries()) {
      await inClone(repo, null, async (clone) => {
        applyEdits(clone, edits);
        await git(clone, ['add', '--all']);
        await git(clone, ['diff', '--cached', '--binary', `--output=${patchFile(draft, source, index)}`]);
      });
    }
  });
  const labels = [{ name: 'upstream', kind: 'right' as const }, ...source.patches];
  return {
    ...source,
    repo: path.join(folder, 'repo'),
    commands: commandsOf(source),
    culprit: readJson(path.join(folder, 'culprit.json'), z.string().nullable()),
    patches: labels.map(({ name, kind }, index) => ({ name, kind, file: patchFile(folder, source, index) })),
  };
}

function digest({ folder }: Case): string {
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  return shortHash([...BUILDERS, ...files].map((file) => path.basename(file) + fs.readFileSync(file, 'utf8')).join());
}

/** Named so that the gate cannot tell a patch's kind from its path. */
const patchFile = (folder: string, { id }: Case, index: number) => path.join(folder, `${shortHash(id + index)}.patch`);
const shortHash = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 8);
/** Fixed dates give the same commit ids on every machine. */
const day = (count: number) => new Date(Date.UTC(2024, 0, count + 1));

async function commitReleases(source: Case, repo: string, cache: string): Promise<string[]> {
  fs.mkdirSync(repo);
  await git(repo, ['init', '-q', '--initial-branch=main']);
  const commits = [];
  for (const [index, version] of source.history.entries()) {
    const published = await release(cache, source.package, version);
    await git(repo, ['rm', '-rqf', '--ignore-unmatch', '.']);
    for (const name of source.keep ? ['package.json', ...source.keep] : ['.']) {
      fs.cpSync(path.join(published, name), path.join(repo, name), { recursive: true });
    }
    writeFile(path.join(repo, '.gitignore'), source.build ? 'node_modules\nbuilt\n' : 'node_modules\n');
    for (const [name, value] of Object.entries(source.settings)) {
      writeFile(path.join(repo, name), `${JSON.stringify(value, null, 2)}\n`);
    }
    commits.push(await commitAll(repo, `Release ${version}`, day(index)));
  }
  return commits;
}

/** Installs apart from the repository, where npm would also fetch the release's own development tools. */
async function install({ runner, testDependencies }: Case, repo: string, cache: string): Promise<void> {
  const own = readJson(path.join(repo, 'package.json'), Manifest).dependencies;
  const dependencies = { ...own, ...RUNNERS[runner].dependencies, ...testDependencies };
  if (Object.keys(dependencies).length === 0) return;
  const manifest = JSON.stringify({ dependencies });
  const installed = await cached(path.join(cache, 'dependencies', shortHash(manifest)), async (cwd) => {
    writeFile(path.join(cwd, 'package.json'), manifest);
    const flags = ['--prefer-offline', '--ignore-scripts', '--no-package-lock', '--no-audit', '--no-fund'];
    await execa('npm', ['install', ...flags], { cwd });
  });
  await execa('cp', ['-RP', path.join(installed, 'node_modules'), repo]);
}

/** The release after the newest one that passes the repro. */
async function findCulprit(source: Case, repo: string, commits: string[]): Promise<string | null> {
  const [head, ...earlier] = commits.toReversed();
  let oldestBad = head;
  for (const commit of earlier) {
    const { passed, output } = await inClone(repo, null, async (clone) => {
      await git(clone, ['checkout', '-q', commit]);
      await git(clone, ['checkout', 'main', '--', CHECKS]);
      return attempt(clone, commandsOf(source).failing);
    });
    if (passed) return oldestBad ?? null;
    const [missing] = /Cannot find (module|package) '[^./][^']*'/.exec(output) ?? [];
    if (missing) throw new InputError(`${source.id}: ${missing} in an older release. Add it to testDependencies.`);
    oldestBad = commit;
  }
  return null;
}
