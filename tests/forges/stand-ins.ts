// For each forge, what the contract tests need: a loopback server, and other people who act on it.
import type { ForgeId } from '../../orchestrator/contracts/adapters.ts';
import { gitHubFor } from '../delivery/support.ts';
import { REPOSITORY } from '../support/github-routes.ts';
import { signed, TOKEN, WEBHOOK_SECRET } from '../support/loopback-github.ts';

/** It becomes the checkout's origin. It knows the users `writer` and `reader`, and its pages hold three items. */
async function github(checkout: string) {
  const server = await gitHubFor(checkout);
  const issue = (number) => server.issues[number - 1];
  return {
    env: { ...server.env, GITHUB_WEBHOOK_SECRET: WEBHOOK_SECRET },
    repository: REPOSITORY,
    token: TOKEN,
    writes: server.writes,
    label: (number, label, user) => server.label(issue(number), label, user),
    review: (number, user, body, path, line) =>
      server.comment(issue(number), user, body, { list: 'lines', path, line }),
    protect: (isOn) => void (server.mergeableState = isOn ? 'blocked' : 'clean'),
    /** `main` then needs the check `test`, signed commits and a merge queue that squashes. */
    setRules: () => Object.assign(server.rules, { checks: ['test'], signatures: true, queue: 'SQUASH' }),
    check: (commit, name, result) =>
      server.check(
        commit,
        { passed: 'success', failed: 'timed_out', cancelled: 'cancelled', skipped: 'neutral', pending: null }[result],
        name,
      ),
    /** A failed run's job `test` fails in its step `Run the tests`, and goes on to clean up. */
    runCi: (commit, { passes = false, from = REPOSITORY, error = '' } = {}) =>
      server.addWorkflowRun({
        head_sha: commit,
        conclusion: passes ? 'success' : 'failure',
        head_repository: { full_name: from },
        log: `2027-01-01T00:00:00.1Z \u001b[31m${error}\u001b[0m\n##[error]Exit code 1\nPost job cleanup`,
      }).id,
    webhooks: {
      red: (id, secret?) => signed('workflow_run', { workflow_run: { id, conclusion: 'failure' } }, secret),
      issue: (number) => signed('issues', { issue: { number } }),
      other: () => signed('ping', {}),
    },
    /** The next new issue is made, and its answer lost. */
    loseAnswer: () => server.faults.push({ request: 'POST /issues', moment: 'after', answer: 'lost' }),
    lock: () => void (server.locked = true),
  };
}

export const STAND_INS: Record<ForgeId, typeof github> = { github };
