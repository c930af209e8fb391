import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { execa } from 'execa';

export const CHECK_MILLISECONDS = 180_000;

const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_AUTHOR_NAME: 'Release',
  GIT_AUTHOR_EMAIL: 'release@example.invalid',
  GIT_COMMITTER_NAME: 'Release',
  GIT_COMMITTER_EMAIL: 'release@example.invalid',
};

export async function git(cwd: string, args: string[], env: Record<string, string> = {}): Promise<string> {
  return (await execa('git', args, { cwd, env: { ...GIT_ENV, ...env } })).stdout;
}

export async function commitAll(repo: string, subject: string, when: Date): Promise<string> {
  const date = when.toISOString();
  // Files of two releases can agree in size and time, which the index would take for no change.
  await git(repo, ['read-tree', '--empty']);
  await git(repo, ['add', '--all']);
  await git(repo, ['commit', '-q', '--allow-empty', '-m', subject], {
    GIT_AUTHOR_DATE: date,
    GIT_COMMITTER_DATE: date,
  });
  return git(repo, ['rev-parse', 'HEAD']);
}

/** Runs a command whose failure is an answer. Running out of time is none: a busy machine must not change a label. */
export async function attempt(
  cwd: string,
  command: string,
  env: Record<string, string> = {},
): Promise<{ passed: boolean; output: string }> {
  // `timeout` signals the whole process group, so a runner's workers end with it.
  const { failed, all, durationMs } = await execa(
    'timeout',
    ['-s', 'KILL', `${CHECK_MILLISECONDS / 1000}`, 'sh', '-c', command],
    {
      cwd,
      // pnpm's NODE_PATH would lend this checkout's packages to the case.
      env: { ...GIT_ENV, NODE_PATH: '', ...env },
      stdin: 'ignore',
      all: true,
      reject: false,
    },
  );
  if (durationMs >= CHECK_MILLISECONDS) throw new Error(`"${command}" ran out of time. Try on an idle machine.`);
  return { passed: !failed, output: all };
}

/** The gate that most tools use: every command exits 0. */
export async function allPass(cwd: string, commands: string[]): Promise<boolean> {
  for (const command of commands) {
    if (!(await attempt(cwd, command)).passed) return false;
  }
  return true;
}

export async function inScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-eval-')));
  try {
    return await use(folder);
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** Lends a clone with `patch` applied, so that evaluations can share a cached repository. */
export function inClone<T>(repo: string, patch: string | null, use: (clone: string) => Promise<T>): Promise<T> {
  return inScratch(async (clone) => {
    await git(clone, ['clone', '-q', repo, '.']);
    const dependencies = path.join(repo, 'node_modules');
    if (fs.existsSync(dependencies)) fs.symlinkSync(dependencies, path.join(clone, 'node_modules'));
    if (patch) await git(clone, ['apply', '--whitespace=nowarn', patch]);
    return use(clone);
  });
}

/** The repository with its dependencies, at a path that does not name its case. Runs of one scratch folder share it. */
export async function copyProject(repo: string, scratch: string): Promise<string> {
  const project = path.join(scratch, 'project');
  if (!fs.existsSync(project)) await execa('cp', ['-RPp', repo, project]);
  return project;
}

export function writeFile(name: string, text: string): void {
  fs.mkdirSync(path.dirname(name), { recursive: true });
  fs.writeFileSync(name, text);
}
