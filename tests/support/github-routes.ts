// What a loopback GitHub holds, and how its REST API answers. Commits and branches are in a real bare repository.
import { execFileSync } from 'node:child_process';
import { checkRunsOn, jobsOf, mergeableStateOf, rulesOf, verificationOf } from './github-rules.ts';

export const [REPOSITORY, BOT] = ['acme/shop', 'replayx-bot'];

type Loose = ReturnType<typeof JSON.parse>;

export function gitHubState(bare: string, url: string) {
  let serial = 0;
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=GitHub', '-c', 'user.email=github@example.invalid', ...args], {
      cwd: bare,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  const state = {
    git,
    /** By number. A pull request is an issue too, and has `head`. */
    issues: [] as Loose[],
    comments: [] as Loose[],
    statuses: [] as Loose[],
    checkRuns: [] as Loose[],
    workflowRuns: [] as Loose[],
    permissions: { writer: 'write', reader: 'read', [BOT]: 'write' } as Record<string, string>,
    /** Unless `clean`, it overrides what the rules and checks make of a pull request, as a missing review would. */
    mergeableState: 'clean',
    /** The rules of `main`, as a ruleset or, with `isClassic`, as branch protection. `queue` is its merge method. */
    rules: { isClassic: false, checks: [] as string[], signatures: false, queue: null as string | null },
    /** An allowed-signers file, with the SSH keys that accounts have registered. */
    signers: '/dev/null',
    /** Merges as GitHub does, for the merge route and for the queue. */
    land(pull, method, ...message) {
      const [head, base] = [git('rev-parse', pull.head), git('rev-parse', pull.base)];
      git('read-tree', '--empty');
      git('read-tree', '-i', '-m', '--aggressive', git('merge-base', base, head), base, head);
      const parents = ['-p', base, ...(method === 'merge' ? ['-p', head] : [])];
      const merged = git('commit-tree', git('write-tree'), ...parents, '-m', message.join('\n\n'));
      git('update-ref', `refs/heads/${pull.base}`, merged);
      const merged_at = new Date().toISOString();
      Object.assign(state.touch(pull), {
        state: 'closed',
        merged_at,
        closed_at: merged_at,
        merge_commit_sha: merged,
        sha: head,
      });
      state.afterMerge(merged);
      return merged;
    },
    /** The button on a merged pull request, which gives those that are stacked on it its own base. */
    deleteBranch(pull) {
      git('update-ref', '-d', `refs/heads/${pull.head}`);
      for (const upper of state.pulls().filter((each) => each.base === pull.head && each.state === 'open'))
        state.touch(upper).base = pull.base;
    },
    /** Takes a pull request out of the merge queue. The reason `merged` merges it. */
    dequeue(pull, reason) {
      if (reason === 'merged') state.land(pull, state.rules.queue!.toLowerCase(), pull.title);
      Object.assign(pull, { isQueued: false, removals: [{ id: `RFMQE_${++serial}`, reason }] });
    },
    afterMerge: (_commit: string): void => undefined,
    /** Marks an issue as changed now. No two changes share a time. */
    touch: (issue) => Object.assign(issue, { updated_at: new Date(Date.now() + ++serial).toISOString() }),
    addIssue(fields) {
      const number = state.issues.length + 1;
      const html_url = `${url}/${REPOSITORY}/${fields.head ? 'pull' : 'issues'}/${number}`;
      state.issues.push(state.touch({ number, html_url, state: 'open', body: null, events: [], ...fields }));
      return state.issues.at(-1);
    },
    label(issue, name, login) {
      state.touch(issue).events.push({ id: ++serial, event: 'labeled', actor: { login }, label: { name } });
    },
    /** `list` is `comments`, `reviews` or `lines`. */
    comment(issue, login, body, { list = 'comments', ...fields } = {} as Record<string, unknown>) {
      state.comments.push(
        state.touch({ id: ++serial, on: state.touch(issue).number, list, user: { login }, body, ...fields }),
      );
      return state.comments.at(-1);
    },
    check: (head_sha, conclusion, name = 'test') => void state.checkRuns.push({ name, head_sha, conclusion }),
    addWorkflowRun(fields) {
      const id = 7000 + state.workflowRuns.length;
      const usual = { name: 'CI', workflow_id: 1, run_attempt: 1, conclusion: 'failure', head_branch: 'main', log: '' };
      const links = { html_url: `${url}/${REPOSITORY}/actions/runs/${id}`, head_repository: { full_name: REPOSITORY } };
      const start = { event: 'push', check_suite_id: id, run_started_at: '2027-01-01T00:00:00Z' };
      state.workflowRuns.push({ id, ...usual, ...start, ...links, ...fields });
      return state.workflowRuns.at(-1);
    },
    pulls: () => state.issues.filter(({ head }) => head),
  };
  return state;
}

/** Each handler takes the parameters and the body together, and gives a status and a value. */
export function gitHubRoutes(state: ReturnType<typeof gitHubState>, url: string, logsUrl: string) {
  const { git } = state;
  const issue = (number) => state.issues[number - 1];
  const asIssue = ({ number, html_url, title, body, updated_at, head, ...rest }) => {
    return { number, html_url, title, body, updated_at, state: rest.state, ...(head && { pull_request: {} }) };
  };
  const asPull = ({ head, base, sha = git('rev-parse', head), merged_at = null, merge_commit_sha = null, ...rest }) => {
    const sides = { head: { ref: head, sha }, base: { ref: base } };
    const mergeable_state = mergeableStateOf(state, sides.head.sha, base);
    return { ...rest, ...sides, node_id: `PR_${rest.number}`, merged_at, merge_commit_sha, mergeable_state };
  };
  const commentsOn = (number, list, since = '') =>
    state.comments.filter((each) => each.on === Number(number) && each.list === list && each.updated_at >= since);
  const run = (id) => state.workflowRuns.find((each) => each.id === Number(id));
  const found = (value, shape = (same) => same) => (value ? [200, shape(value)] : [404, { message: 'Not Found' }]);
  const TOO_LONG = [422, { message: 'Validation Failed: body is too long (maximum is 65536 characters)' }];

  function merge({ pull_number, sha, merge_method, commit_title, commit_message }) {
    const pull = issue(pull_number);
    if (pull.state !== 'open') return [405, { message: 'Pull Request is not mergeable' }];
    if (state.rules.queue) return [405, { message: 'Changes must be made through the merge queue' }];
    if (sha !== undefined && sha !== git('rev-parse', pull.head))
      return [409, { message: 'Head branch was modified.' }];
    return [200, { sha: state.land(pull, merge_method, commit_title, commit_message), merged: true }];
  }

  return {
    'GET ': () => [200, { default_branch: 'main', clone_url: `${url}/${REPOSITORY}.git` }],
    'GET /installation': () => [200, { id: 42 }],
    'GET /collaborators/{username}/permission': ({ username }) =>
      found(state.permissions[username], (permission) => ({ permission })),
    'GET /git/commits/{commit_sha}': ({ commit_sha }) => [
      200,
      { tree: { sha: git('rev-parse', `${commit_sha}^{tree}`) }, verification: verificationOf(state, commit_sha) },
    ],
    'GET /branches/{branch}': ({ branch }) =>
      found(git('for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`), (sha) => ({
        commit: { sha },
        protection: rulesOf(state, branch).protection,
      })),
    'GET /rules/branches/{branch}': ({ branch }) => [200, rulesOf(state, branch).ruleset],
    'GET /commits/{ref}/statuses': ({ ref }) => [200, state.statuses.filter(({ sha }) => sha === ref).reverse()],
    'GET /commits/{ref}/check-runs': ({ ref }) => [200, { check_runs: checkRunsOn(state, ref) }],
    'POST /statuses/{sha}': (status) => (state.statuses.push(status), [201, status]),

    'GET /pulls': ({ head }) => [
      200,
      state
        .pulls()
        .filter((pull) => `acme:${pull.head}` === head)
        .map(asPull),
    ],
    'POST /pulls'({ title, body, head, base }) {
      if (body.length > 65_536) return TOO_LONG;
      const exists = state.pulls().some((pull) => pull.head === head && pull.base === base && pull.state === 'open');
      return exists
        ? [422, { message: 'A pull request already exists' }]
        : [201, asPull(state.addIssue({ title, body, head, base }))];
    },
    'GET /pulls/{pull_number}': ({ pull_number }) => found(issue(pull_number), asPull),
    'PATCH /pulls/{pull_number}': ({ pull_number, ...fields }) => [
      200,
      asPull(Object.assign(state.touch(issue(pull_number)), fields)),
    ],
    'PUT /pulls/{pull_number}/merge': merge,
    'GET /pulls/{pull_number}/reviews': ({ pull_number }) => [200, commentsOn(pull_number, 'reviews')],
    'GET /pulls/{pull_number}/comments': ({ pull_number }) => [200, commentsOn(pull_number, 'lines')],

    'GET /issues'({ labels, state: wanted }) {
      const hasLabel = ({ events }) => !labels || events.some(({ label }) => label.name === labels);
      return [200, state.issues.filter((each) => hasLabel(each) && ['all', each.state].includes(wanted)).map(asIssue)];
    },
    'POST /issues': ({ title, body }) =>
      body.length > 65_536 ? TOO_LONG : [201, asIssue(state.addIssue({ title, body }))],
    'GET /issues/{issue_number}': ({ issue_number }) => found(issue(issue_number), asIssue),
    'PATCH /issues/{issue_number}': ({ issue_number, ...fields }) => [
      200,
      asIssue(Object.assign(state.touch(issue(issue_number)), fields)),
    ],
    'GET /issues/{issue_number}/events': ({ issue_number }) => [200, issue(issue_number).events],
    'GET /issues/{issue_number}/comments': ({ issue_number, since }) => [
      200,
      commentsOn(issue_number, 'comments', since),
    ],
    'POST /issues/{issue_number}/comments': ({ issue_number, body }) => [
      201,
      state.comment(issue(issue_number), BOT, body),
    ],
    'PATCH /issues/comments/{comment_id}'({ comment_id, body }) {
      return [200, Object.assign(state.touch(state.comments.find(({ id }) => id === Number(comment_id))), { body })];
    },

    'GET /actions/runs'({ head_sha, status }) {
      const runs = state.workflowRuns.filter((each) => each.head_sha === head_sha);
      return [200, { workflow_runs: runs.filter(({ conclusion }) => !status || conclusion === status).reverse() }];
    },
    'GET /actions/runs/{run_id}/jobs': ({ run_id }) => [200, { jobs: jobsOf(run(run_id)) }],
    'GET /actions/runs/{run_id}': ({ run_id }) => [200, run(run_id)],
    'GET /actions/runs/{run_id}/attempts/{attempt_number}/jobs'({ run_id }) {
      const steps = [
        { name: 'Check out', conclusion: 'success' },
        { name: 'Run the tests', conclusion: 'failure' },
      ];
      const passed = ['lint', 'types', 'docs'].map((name) => ({ id: 1, name, conclusion: 'success' }));
      return [200, { jobs: [...passed, { id: Number(run_id), name: 'test', conclusion: 'failure', steps }] }];
    },
    'GET /actions/jobs/{job_id}/logs': ({ job_id }) => [302, undefined, { location: `${logsUrl}/${job_id}` }],
    'POST /actions/runs/{run_id}/rerun-failed-jobs'({ run_id }) {
      Object.assign(run(run_id), { run_attempt: run(run_id).run_attempt + 1, conclusion: null });
      return [201, {}];
    },
  };
}
