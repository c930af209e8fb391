// The trees of a run live in its scratch store. They are rebuilt from the bundle, so that a resumed run has them too.
import fs from 'node:fs';
import path from 'node:path';
import { CARRIED } from '../bundle/carried.ts';
import { OperatorError } from '../contracts/errors.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import { findCheckFiles, isRunnerConfig } from '../evidence/check-files.ts';
import type { CheckFiles } from '../evidence/check-files.ts';
import { memoizeWeak } from '../workspace/memoize.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { loadCommands } from './load-repro.ts';
import { dataOf } from './run.ts';
import type { Run } from './run.ts';

// Node's own stripping would also take the byte 0x9b out of UTF-8 letters.
const COLOUR = new RegExp(String.raw`\x1b\[[\d;]*m`, 'g');

export function carriedFiles({ bundle }: Run): string[] {
  const folder = path.join(bundle.dir, CARRIED);
  if (!fs.existsSync(folder)) return [];
  const entries = fs.readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => path.relative(folder, path.join(parentPath, name))).sort();
}

/** The base commit's tree with the carried files. */
export const baseTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const { store } = await run.workspace();
  const tree = await store.git(['rev-parse', `${run.bundle.request.base}^{tree}`]);
  return store.withContents(
    tree,
    new Map(carriedFiles(run).map((file) => [file, run.bundle.readFile(`${CARRIED}/${file}`)])),
  );
});

export async function checkFilesOf(run: Run, tree: string, more: string[] = []): Promise<CheckFiles> {
  const { request } = run.bundle;
  const commands = [...Object.values(request.settings.commands), ...loadCommands(request), ...more];
  return findCheckFiles(await run.workspace(), tree, commands, carriedFiles(run));
}

/** The base commit's tree with the submitted patch or ref. */
export const submittedTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const workspace = await run.workspace();
  const { base, submission } = run.bundle.request;
  const patch =
    submission?.kind === 'ref'
      ? await diffOfRef(workspace, base, submission.ref)
      : run.bundle.readFile(SUBMITTED_PATCH);
  const tree = await applyPatch(workspace, base, patch);
  if ((await workspace.store.changes(base, tree)).length > 0) return tree;
  throw new OperatorError('patch: it changes nothing.', 'Give a patch against HEAD.');
});

/** The base with the tests that the submitted patch adds or changes, and without the rest of it. */
export const ownTestTreeOf = memoizeWeak(async (run: Run): Promise<{ tree: string; files: string[] }> => {
  const [{ store }, base, submitted] = await Promise.all([run.workspace(), baseTreeOf(run), submittedTreeOf(run)]);
  const checks = await checkFilesOf(run, submitted);
  const changes = await store.changes(run.bundle.request.base, submitted);
  const files = changes
    .filter(({ file, status }) => status !== 'deleted' && checks.has(file) && !isRunnerConfig(file))
    .map(({ file }) => file);
  return { tree: await store.withFilesOf(base, submitted, files), files };
});

/** The base with the test that the repro runs, where a patch or the repro worker brought one. */
export async function reproTreeOf(run: Run): Promise<string> {
  const { repro, regressionTest: test } = dataOf(run, 'repro');
  if (repro?.source === 'patch') return (await ownTestTreeOf(run)).tree;
  return test ? baseTreeWith(run, test.file, run.bundle.readFile(test.stored)) : baseTreeOf(run);
}

export async function baseTreeWith(run: Run, file: string, content: string | Buffer): Promise<string> {
  const { store } = await run.workspace();
  return store.withContents(await baseTreeOf(run), new Map([[file, content]]));
}

async function diffOfRef({ store }: Workspace, base: string, ref: string): Promise<Buffer> {
  const { ok, stdout } = await store.tryGit(['merge-base', base, ref]);
  const fork = stdout.toString().trim();
  if (!ok)
    throw new OperatorError('--ref: it shares no history with HEAD.', 'In a shallow clone, fetch more history first.');
  if (fork === ref)
    throw new OperatorError(
      '--ref: HEAD already holds it, and the base is HEAD.',
      'Check out the commit that has the bug, then prove the ref.',
    );
  return store.diff(fork, ref);
}

/** Patches arrive with paths from the root or from the project's folder, and with the line ends and git settings of whoever saved them. */
async function applyPatch({ store, project }: Workspace, base: string, patch: Buffer): Promise<string> {
  const saved = patch.toString('latin1');
  const text = saved.startsWith('\u001b[') ? saved.replace(COLOUR, '') : saved;
  const savedOnWindows = /^@@ .*\r$/m.test(text);
  const ended = Buffer.from(
    (savedOnWindows ? text.replaceAll('\r\n', '\n') : text).replace(/(?<!\n)$/, '\n'),
    'latin1',
  );
  const prefix = /^diff --git (\S+) \1\r?$/m.test(text) ? ['-p0'] : [];
  const folders = [prefix, ...(project.folder ? [[...prefix, `--directory=${project.folder}`]] : [])];
  let problem = '';
  for (const flags of [...folders, ...folders.map((folder) => [...folder, '--ignore-whitespace'])]) {
    const applied = await store.withPatch(base, ended, flags);
    if ('tree' in applied) return applied.tree;
    problem ||= applied.problem;
  }
  throw new OperatorError(
    `patch: it does not apply to ${base.slice(0, 8)} (${problem.split('\n').slice(0, 3).join('; ')}).`,
    'Make it against HEAD and with paths from the root, for example with `git diff --no-relative HEAD`.',
  );
}
