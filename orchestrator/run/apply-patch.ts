import { OperatorError } from '../contracts/errors.ts';
import type { Workspace } from '../workspace/workspace.ts';

// Node's own stripping would also take the byte 0x9b out of UTF-8 letters.
const COLOUR = new RegExp(String.raw`\x1b\[[\d;]*m`, 'g');

/** What `ref` changes since it left the base's history. */
export async function diffOfRef({ store }: Workspace, base: string, ref: string): Promise<Buffer> {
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
export async function applyPatch({ store, project }: Workspace, base: string, patch: Buffer): Promise<string> {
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
