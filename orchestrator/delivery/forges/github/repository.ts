import type { Repository } from '../forge.ts';
import { unlessRefused } from './api.ts';
import type { Api } from './api.ts';
import { branchesOn } from './branches.ts';
import { ciOn } from './ci.ts';
import { queueOn } from './queue.ts';
import { About, Comment, GitCommit, Issue, IssueEvent, ListedPull, Permission, Pull } from './shapes.ts';

const ISSUE_URL = /^https?:\/\/([^/]+)\/([^/]+\/[^/]+)\/issues\/(\d{1,15})\/?(?:[?#].*)?$/;
const COMMENT_LISTS = {
  review: '/pulls/{number}/reviews',
  line: '/pulls/{number}/comments',
  comment: '/issues/{number}/comments',
};

export const repositoryOn = (api: Api): Repository => ({
  about: () => api.get('', About),
  gitLogin: async () => ({ user: 'x-access-token', token: await api.token() }),
  async canWrite(username) {
    // GitHub answers 404 for a name that is no user's, such as some bots'.
    const found = await unlessRefused(api.get('/collaborators/{username}/permission', Permission, { username }), 404);
    return found?.permission === 'admin' || found?.permission === 'write';
  },
  readCommit: (commit_sha) => api.get('/git/commits/{commit_sha}', GitCommit, { commit_sha }),
  branches: branchesOn(api),
  queue: queueOn(api),
  pulls: pullsOn(api),
  issues: issuesOn(api),
  ci: ciOn(api),
});

const pullsOn = (api: Api): Repository['pulls'] => ({
  async find(branch) {
    const head = `${api.repository.split('/')[0]}:${branch}`;
    const pulls = await api.all('/pulls', ListedPull, { head, state: 'all' });
    return pulls.find(({ state }) => state === 'open') ?? pulls[0];
  },
  read: (number) => api.get('/pulls/{pull_number}', Pull, { pull_number: number }),
  save: ({ number, branch: head, baseBranch: base, title, body }) =>
    number === undefined
      ? api.write('POST /pulls', { title, body, base, head })
      : api.write('PATCH /pulls/{pull_number}', { title, body, base, pull_number: number }),
  retarget: (pull_number, base) => api.write('PATCH /pulls/{pull_number}', { pull_number, base }),
  merge: ({ number, commit, method, title, body }) =>
    api.write('PUT /pulls/{pull_number}/merge', {
      pull_number: number,
      sha: commit,
      merge_method: method,
      commit_title: `${title} (#${number})`,
      commit_message: body,
    }),
  async comments(number) {
    const all = [];
    for (const [kind, list] of Object.entries(COMMENT_LISTS)) {
      const comments = await api.all(list, Comment, { number });
      all.push(...comments.map((comment) => ({ ...comment, id: `${kind}-${comment.id}` })));
    }
    return all;
  },
});

const issuesOn = (api: Api): Repository['issues'] => ({
  parseUrl(url) {
    const [, host, repository, number] = ISSUE_URL.exec(url) ?? [];
    return host && repository ? { host, repository, number: Number(number) } : null;
  },
  list: async ({ label: labels, ...filter }) =>
    (await api.all('/issues', Issue, { ...filter, labels, direction: 'asc' })).filter(({ isPull }) => !isPull),
  read: (issue_number) => api.get('/issues/{issue_number}', Issue, { issue_number }),
  open: ({ title, body }) => api.write('POST /issues', { title, body }),
  close: (issue_number) =>
    api.write('PATCH /issues/{issue_number}', { issue_number, state: 'closed', state_reason: 'completed' }),
  async labelling(number, name) {
    const events = await api.all('/issues/{issue_number}/events', IssueEvent, { issue_number: number });
    const set = events.findLast(
      ({ event, label }) => event === 'labeled' && label?.name.toLowerCase() === name.toLowerCase(),
    );
    return set && { id: set.id, user: set.actor };
  },
  comments: (issue_number, since) => api.all('/issues/{issue_number}/comments', Comment, { issue_number, since }),
  saveComment: (issue_number, body, comment_id) =>
    comment_id === undefined
      ? api.write('POST /issues/{issue_number}/comments', { issue_number, body })
      : api.write('PATCH /issues/comments/{comment_id}', { comment_id, body }),
});
