import { OperatorError } from '../contracts/errors.ts';
import { tryGit } from '../workspace/git.ts';
import type { Remote } from './remote.ts';

/**
 * Whether a commit for these branches is signed, which git does with the operator's own settings.
 * A forge could sign it too, but would need the files before anyone has approved their push.
 */
export async function signingFor(remote: Remote, branches: string[]): Promise<{ sign: boolean; isRequired: boolean }> {
  const setting = async (...args: string[]) =>
    (await tryGit(['config', ...args], { cwd: remote.dir })).stdout.toString().trim();
  const [rules, always, key] = await Promise.all([
    Promise.all(branches.map((branch) => remote.api.branches.rules(branch))),
    setting('--type=bool', '--get', 'commit.gpgSign'),
    setting('--get', 'user.signingKey'),
  ]);
  const strict = branches.find((_, index) => rules[index]?.requiresSignatures);
  if (strict && always !== 'true' && !key) {
    throw new OperatorError(
      `${strict} takes only signed commits, and git has no signing key here.`,
      `Set \`git config user.signingKey\` in the checkout, to a key that ${remote.forge.name} knows.`,
    );
  }
  return { sign: always === 'true' || strict !== undefined, isRequired: strict !== undefined };
}
