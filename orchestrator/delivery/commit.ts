// Commits are made with git's plumbing, which touches no file, index or HEAD of the checkout.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Bundle } from '../bundle/bundle.ts';
import { EVENTS_FILE } from '../bundle/files.ts';
import { OperatorError } from '../contracts/errors.ts';
import { RunEvent } from '../contracts/events.ts';
import { entriesOf, git, tryGit } from '../workspace/git.ts';
import type { Accepted } from './accepted.ts';
import { commitMessage } from './texts.ts';

/** The commit of a run's judged tree. `cwd` is the top folder of a clone that holds the run's base. */
export async function commitAccepted(
  cwd: string,
  accepted: Accepted,
  parents: string[],
  sign = false,
): Promise<string> {
  const { bundle, patch, proof } = accepted;
  const applied = await applyPatch(cwd, bundle.request.base, bundle.readFile(patch));
  if (applied.tree !== proof.tree) {
    throw new OperatorError(
      `The patch does not give the judged tree ${proof.tree}.`,
      'Prove it again with `replayx prove`.',
    );
  }
  return commitTree(cwd, bundle, proof.tree, parents, commitMessage(accepted), sign);
}

/** It is dated by the run, so that making it again gives the same commit, unless it is signed. */
export async function commitTree(
  cwd: string,
  bundle: Bundle,
  tree: string,
  parents: string[],
  message: string,
  sign = false,
): Promise<string> {
  const [first = ''] = bundle.readFile(EVENTS_FILE).toString().split('\n', 1);
  const date = `${Math.floor(Date.parse(RunEvent.parse(JSON.parse(first)).at) / 1000)} +0000`;
  const identity = (await hasIdentity(cwd)) ? [] : ['-c', 'user.name=ReplayX', '-c', 'user.email=replayx@localhost'];
  const args = [...identity, 'commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])];
  const options = { cwd, input: `${message}\n`, env: { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date } };
  if (!sign) return git(args, options);
  const { ok, stdout, stderr } = await tryGit([...args, '--gpg-sign'], options);
  if (ok) return stdout.toString().trim();
  throw new OperatorError(
    `git could not sign the commit (${stderr.trim().replace(/\s+/g, ' ').slice(0, 300)}).`,
    'Make `git commit -S` work in the checkout, with no prompt if a server delivers.',
  );
}

export const hasIdentity = async (cwd: string): Promise<boolean> =>
  (await tryGit(['var', 'GIT_COMMITTER_IDENT'], { cwd })).ok;

/** The commit of a local branch, or null. */
export async function localBranch(cwd: string, branch: string): Promise<string | null> {
  const { ok, stdout } = await tryGit(['rev-parse', '--verify', '--quiet', `refs/heads/${branch}`], { cwd });
  return ok ? stdout.toString().trim() : null;
}

/** Fails if the branch exists. */
export async function createBranch(cwd: string, branch: string, commit: string): Promise<void> {
  const { ok, stderr } = await tryGit(['branch', '--no-track', '--', branch, commit], { cwd });
  if (!ok)
    throw new OperatorError(`--branch: ${stderr.split('\n')[0]?.replace(/^fatal: /, '')}.`, 'Give another name.');
}

export const hasCommit = async (cwd: string, commit: string): Promise<boolean> =>
  (await tryGit(['cat-file', '-e', `${commit}^{commit}`], { cwd })).ok;

export const isAncestor = async (cwd: string, older: string, newer: string): Promise<boolean> =>
  (await tryGit(['merge-base', '--is-ancestor', older, newer], { cwd })).ok;

/** The tree of `commit` with the patch, or what stands in its way. `flags` are those of `git apply`. */
export async function applyPatch(
  cwd: string,
  commit: string,
  patch: Uint8Array,
  flags: string[] = [],
): Promise<{ tree: string | null; problem: string }> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-apply-'));
  const options = { cwd, env: { GIT_INDEX_FILE: path.join(folder, 'index') } };
  // A split index would leave its shared half in the repository.
  const whole = ['-c', 'core.splitIndex=false'];
  try {
    await git([...whole, 'read-tree', commit], options);
    const { ok, stderr } = await tryGit([...whole, 'apply', '--cached', '--whitespace=nowarn', ...flags], {
      ...options,
      input: patch,
    });
    if (ok) return { tree: await git([...whole, 'write-tree'], options), problem: '' };
    const unmerged = entriesOf(await git(['ls-files', '--unmerged', '-z'], options));
    const files = [...new Set(unmerged.map((entry) => entry.slice(entry.indexOf('\t') + 1)))];
    return { tree: null, problem: files.join(', ') || (stderr.split('\n')[0] ?? '') };
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}
