import { OperatorError } from '../contracts/errors.ts';
import { redact } from '../text/redact.ts';
import { tryGit } from './git.ts';
import type { Project } from './project.ts';

/** Brings a commit into a worker's clone from its origin. No branch and no file of the work tree changes. */
export async function fetchMissing({ root }: Project, commit: string): Promise<void> {
  const options = { cwd: root, env: { GIT_TERMINAL_PROMPT: '0' } };
  if ((await tryGit(['cat-file', '-e', `${commit}^{tree}`], options)).ok) return;
  const { ok, stderr } = await tryGit(
    ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', 'origin', commit],
    options,
  );
  if (ok) return;
  throw new OperatorError(
    redact(
      `The worker's clone ${root} lacks commit ${commit.slice(0, 8)}, and cannot fetch it (${stderr.split('\n')[0]}).`,
    ),
    "Push the commit to that clone's origin, and retry the run.",
  );
}
