// Reads the output that https://abhinav.github.io/git-spice/cli/json/ documents.
import * as z from 'zod';
import { messageOf, OperatorError } from '../../contracts/errors.ts';
import { tryGit } from '../../workspace/git.ts';
import { runProgram } from '../../workspace/program.ts';

const Branch = z.object({
  name: z.string(),
  /** The trunk has none. */
  down: z.object({ name: z.string() }).optional(),
  /** Its pull request, once it has one. */
  change: z.object({ id: z.string(), url: z.string() }).optional(),
});
export type TrackedBranch = z.infer<typeof Branch>;

const NEXT =
  'Make `git-spice log short --all --json` work there, which takes release 0.18. `deliver --base` does without it.';

/** Where it is not used, git-spice would set itself up in the checkout, so this is asked first. */
export const usesGitSpice = async (cwd: string): Promise<boolean> =>
  (await tryGit(['show-ref', '--verify', '--quiet', 'refs/spice/data'], { cwd })).ok;

/** The local branches that git-spice tracks, by name. */
export async function readTracked(cwd: string): Promise<Map<string, TrackedBranch>> {
  const { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL } = process.env;
  // It gets no token. These two settings would make it call the forge, and older releases lack a flag for one.
  const offline = {
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: 'spice.log.crStatus',
    GIT_CONFIG_VALUE_0: 'false',
    GIT_CONFIG_KEY_1: 'spice.log.crComments',
    GIT_CONFIG_VALUE_1: 'false',
  };
  const options = { cwd, env: { PATH, HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, ...offline } };
  // Before 0.24 its only name was `gs`, which on most machines is Ghostscript.
  for (const program of ['git-spice', 'gs']) {
    if (!(await runProgram(program, ['--version'], options)).stdout.toString().startsWith('git-spice ')) continue;
    const { ok, stdout, stderr } = await runProgram(
      program,
      ['log', 'short', '--all', '--json', '--no-prompt'],
      options,
    );
    if (ok) return parse(stdout.toString());
    throw new OperatorError(`git-spice could not list the stack (${stderr.replace(/\s+/g, ' ').slice(0, 300)}).`, NEXT);
  }
  throw new OperatorError(`${cwd} keeps its stacks with git-spice, which is not installed.`, NEXT);
}

function parse(output: string): Map<string, TrackedBranch> {
  try {
    const lines = output.split('\n').filter((line) => line.trim());
    return new Map(lines.map((line) => Branch.parse(JSON.parse(line))).map((branch) => [branch.name, branch]));
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new OperatorError(`git-spice's list is not in its documented form (${problem.replace(/\s+/g, ' ')}).`, NEXT);
  }
}
