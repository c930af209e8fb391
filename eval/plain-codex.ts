import path from 'node:path';
import { execa } from 'execa';
import type { RelayOptions } from './relay/answers.ts';
import type { Cost } from './relay/cost.ts';
import { relayed } from './relay/provider.ts';
import { copyProject, git } from './shell.ts';

/** `codex exec` with its default prompt and tools, in its own sandbox. Whatever it leaves changed is its patch. */
export function plainCodex(
  { id, repo, report }: { id: string; repo: string; report: string },
  scratch: string,
  options: RelayOptions,
): Promise<{ outcome: string; patch: string | null; cost: Cost }> {
  return relayed(options, { scratch, worker: 'codex', folderOf: () => path.join('plain', id) }, async (launch) => {
    const cwd = await copyProject(repo, scratch);
    const base = await git(cwd, ['rev-parse', 'HEAD']);
    await execa('codex', ['exec', '--sandbox', 'workspace-write', '-'], { ...launch, cwd, input: report });
    await git(cwd, ['add', '--all']);
    if (!(await git(cwd, ['diff', '--cached', '--name-only', base]))) return { outcome: 'unchanged', patch: null };
    const patch = path.join(scratch, 'plain.patch');
    await git(cwd, ['diff', '--cached', '--binary', `--output=${patch}`, base]);
    return { outcome: 'changed', patch };
  });
}
