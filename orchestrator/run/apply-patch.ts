import { OperatorError } from '../contracts/errors.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { asGitPatch } from './plain-diff/git-patch.ts';

// Node's own stripping would also take the byte 0x9b out of UTF-8 letters.
const COLOUR = new RegExp(String.raw`\x1b\[[\d;]*m`, 'g');
const COLOURED = new RegExp(String.raw`^\x1b\[[\d;]*m@@ |^\x1b\[[\d;]*mdiff `, 'm');
const WITHOUT_PREFIX =
  /^diff --git (?:(.+) \1$|(.+) .+\n(?:(?:old|new) mode .*\n)*similarity .*\n(?:rename|copy) from \2$)/m;
const ONLY_GIT_APPLIES = /^(?:rename from|copy from|old mode|new file mode (?!100644)|GIT binary patch)/m;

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

/** Patches arrive from any tool and folder, and with the line ends and git settings of whoever saved them. */
export async function applyPatch(
  workspace: Pick<Workspace, 'store' | 'project'>,
  base: string,
  saved: Buffer,
  { isFromRoot = false } = {},
): Promise<string> {
  let problem = '';
  for await (const { patch, flags } of readingsOf(workspace, base, saved, isFromRoot)) {
    const applied = await workspace.store.withPatch(base, patch, flags);
    if ('tree' in applied) return applied.tree;
    problem ||= applied.problem;
  }
  throw new OperatorError(
    `patch: it does not apply to ${base.slice(0, 8)} (${problem.split('\n').slice(0, 3).join('; ')}).`,
    'Make it against HEAD and with paths from the root, for example with `git diff --no-relative HEAD`.',
  );
}

/** The ways to hand a patch to git, the most literal first. */
async function* readingsOf(
  workspace: Pick<Workspace, 'store' | 'project'>,
  base: string,
  saved: Buffer,
  isFromRoot: boolean,
): AsyncGenerator<{ patch: Buffer; flags: string[] }> {
  const bytes = saved.toString('latin1');
  const plain = COLOURED.test(bytes) ? bytes.replace(COLOUR, '') : bytes;
  const savedOnWindows = /^@@ .*\r$/m.test(plain);
  const text = (savedOnWindows ? plain.replace(/\r\n|\r$/g, '\n') : plain).replace(/(?<!\n)$/, '\n');
  const patch = Buffer.from(text, 'latin1');
  if (!/^diff --git /m.test(text)) {
    const rewritten = await asGitPatch(workspace, base, patch);
    yield rewritten;
    yield { ...rewritten, flags: [...rewritten.flags, '--ignore-whitespace'] };
    return;
  }
  const { folder } = workspace.project;
  const prefix = WITHOUT_PREFIX.test(text) ? ['-p0'] : [];
  const folders = [prefix, ...(folder && !isFromRoot ? [[...prefix, `--directory=${folder}`]] : [])];
  for (const more of [[], ['--ignore-whitespace']])
    for (const flags of folders) yield { patch, flags: [...flags, ...more] };
  // `--no-index`, and `--relative` in some other folder, give paths as plain `diff` does.
  if (isFromRoot || ONLY_GIT_APPLIES.test(text)) return;
  const entries = await workspace.store.entries(base);
  const fitsRoot = [...text.matchAll(/^--- (?:a\/)?([^\t\n]+)/gm)].some(([, file = '']) => entries.has(file));
  if (!fitsRoot) yield await asGitPatch(workspace, base, patch);
}
