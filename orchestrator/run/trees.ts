// The trees of a run live in its scratch store. They are rebuilt from the bundle, so that a resumed run has them too.
import fs from 'node:fs';
import path from 'node:path';
import { CARRIED } from '../bundle/carried.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Baseline } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import { baselineOf, runBaseline } from '../checks/baseline.ts';
import { findCheckFiles } from '../checks/files/check-files.ts';
import type { CheckFiles } from '../checks/files/check-files.ts';
import { withDataFiles } from '../checks/files/data-files.ts';
import { isManifest, isRunnerConfig } from '../checks/files/names.ts';
import { withChecksOf } from '../checks/files/swap.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { loadCommands } from '../repro/load.ts';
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

/** `receipts` are runs that show which files hold tests. */
export async function checkFilesOf(run: Run, tree: string, receipts: Receipt[] = []): Promise<CheckFiles> {
  const { request } = run.bundle;
  const given = [...Object.values(request.settings.commands), ...loadCommands(request)];
  const commands = [...given, ...receipts.map(({ command }) => command)];
  return findCheckFiles(await run.workspace(), tree, { commands, carried: carriedFiles(run), receipts });
}

/** The checks among the files of `tree` and of a patch to it. A patch cannot change what an existing file is. */
export async function checksOfPatch(run: Run, tree: string, patched: string, receipts: Receipt[]): Promise<CheckFiles> {
  const workspace = await run.workspace();
  const changes = await workspace.store.changes(tree, patched);
  const added = new Set(changes.flatMap(({ file, status }) => (status === 'added' ? file : [])));
  const rolesIn = async (on: string, files: string[]) =>
    withDataFiles(workspace, on, await checkFilesOf(run, on, receipts), { files, receipts });
  const old = changes.flatMap(({ file }) => (added.has(file) ? [] : file));
  const [before, after] = await Promise.all([rolesIn(tree, old), added.size > 0 ? rolesIn(patched, [...added]) : null]);
  const rolesOf = (file: string) => (added.has(file) && after) || before;
  return {
    has: (file) => rolesOf(file).has(file),
    isInferred: (file) => rolesOf(file).isInferred(file),
    all: before.all,
  };
}

const checksOfSubmitted = memoizeWeak(async (run: Run): Promise<CheckFiles> => {
  const [tree, patched, receipts] = await Promise.all([baseTreeOf(run), submittedTreeOf(run), baselineReceiptsOf(run)]);
  return checksOfPatch(run, tree, patched, receipts);
});

/** What the project's tests do on the base. */
export const baselinesOf = memoizeWeak(async (run: Run): Promise<Baseline[]> => {
  const known = run.bundle.dataOf('repro')?.baselines;
  if (known) return known;
  const [workspace, tree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  const given = run.bundle.request.settings.commands;
  const commands = { ...(!given.failing && run.bundle.dataOf('skill-match')?.match?.commands), ...given };
  const runs = (['healthy', 'suite'] as const).map(async (role) => {
    const command = commands[role];
    if (!command || (role === 'suite' && command === commands.healthy)) return [];
    return baselineOf(role, (await runBaseline(workspace, { role, command, tree, number: 1 })).receipt);
  });
  return (await Promise.all(runs)).flat();
});

export const baselineReceiptsOf = async (run: Run): Promise<Receipt[]> =>
  (await baselinesOf(run)).map(({ receipt }) => run.bundle.readReceipt(receipt));

/** The base with those changes to checks that the operator accepted. They are the expectation on both sides. */
export const acceptedTreeOf = memoizeWeak(async (run: Run): Promise<string> => {
  const { acceptedChecks, submission } = run.bundle.request;
  const tree = await baseTreeOf(run);
  if (!submission || acceptedChecks.length === 0) return tree;
  const [{ store }, patched, checks] = await Promise.all([
    run.workspace(),
    submittedTreeOf(run),
    checksOfSubmitted(run),
  ]);
  const changed = (await store.changes(run.bundle.request.base, patched)).map(({ file }) => file);
  const files = changed.filter((file) => acceptedChecks.includes(file));
  return withChecksOf(store, checks, { code: tree, checks: patched }, files);
});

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
  const [{ store }, base, patched] = await Promise.all([run.workspace(), acceptedTreeOf(run), submittedTreeOf(run)]);
  const [checks, changes] = await Promise.all([
    checksOfSubmitted(run),
    store.changes(run.bundle.request.base, patched),
  ]);
  const written = changes.flatMap(({ file, status }) =>
    status === 'deleted' || isRunnerConfig(file) || isManifest(file) ? [] : file,
  );
  const tree = await withChecksOf(store, checks, { code: base, checks: patched }, written);
  return { tree, files: (await store.changes(await baseTreeOf(run), tree)).map(({ file }) => file) };
});

/** The base with the test that the repro runs, where a patch or the repro worker brought one. */
export async function reproTreeOf(run: Run): Promise<string> {
  const { repro, regressionTest: test } = dataOf(run, 'repro');
  if (repro?.source === 'patch') return (await ownTestTreeOf(run)).tree;
  return test ? baseTreeWith(run, test.file, run.bundle.readFile(test.stored)) : acceptedTreeOf(run);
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
