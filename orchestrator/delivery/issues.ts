// Runs that start from an issue. Its text is a report like any other: it holds no command and grants nothing.
import type { Incident } from '../contracts/incident.ts';
import type { Origin } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { cleanIncident } from '../intake/incident.ts';
import { createRequest } from '../intake/request.ts';
import { openApprovals, voidApproval } from './approvals.ts';
import { targetOf } from './context.ts';
import type { Context } from './context.ts';
import { Changed } from './errors.ts';
import type { Remote } from './github/remote.ts';
import { Comment, Issue, IssueEvent } from './github/shapes.ts';
import { checkIssue, linkOf, readIssue, threadOf } from './issue-link.ts';
import { WEBHOOK_ACTOR } from './red-ci.ts';
import { isHandled, startRun } from './start-run.ts';
import { REPLY_PREFIX } from './status-comment.ts';
import type { Thread } from './status-comment.ts';

const SETTLED_MILLISECONDS = 10_000;
const REPLY = new RegExp(`^\\s*${REPLY_PREFIX}\\s+(?=\\S)`, 'i');

/** The issue that `--issue` names, by its URL or its number. */
export async function namedIssue(remote: Remote, name: string): Promise<{ incident: Incident; origin: Origin }> {
  const { repository } = remote.target;
  const url = /^https?:\/\/([^/]+)\/([^/]+\/[^/]+)\/issues\/(\d{1,15})\/?(?:[?#].*)?$/.exec(name.trim());
  const number = url?.[3] ?? /^#?(\d{1,15})$/.exec(name.trim())?.[1];
  if (!number) throw new OperatorError('--issue: that is not the URL or the number of an issue.', 'Copy its address.');
  const elsewhere = new OperatorError(
    `--issue: that is not an issue of ${repository}.`,
    'Pass its checkout with --repo.',
  );
  if (url && url[2]?.toLowerCase() !== repository.toLowerCase()) throw elsewhere;
  const issue = await readIssue(remote, Number(number));
  if (issue.pull_request || (url && new URL(issue.html_url).host !== url[1]?.toLowerCase())) throw elsewhere;
  return reportOf(remote, issue);
}

/** Starts a run each time that someone with write access sets the label. `seen` spares unchanged issues a second look. */
export async function takeLabelled(context: Context, remote: Remote, label: string, seen: Set<string>): Promise<void> {
  for (const issue of await remote.api.all('/issues', Issue, { labels: label, state: 'open', direction: 'asc' })) {
    const version = `${issue.html_url} ${issue.updated_at}`;
    if (issue.pull_request || seen.has(version)) continue;
    const events = await remote.api.all('/issues/{issue_number}/events', IssueEvent, { issue_number: issue.number });
    const set = events.findLast(
      (each) => each.event === 'labeled' && each.label?.name.toLowerCase() === label.toLowerCase(),
    );
    if (!set) continue;
    await startFor(context, remote, `label ${issue.html_url} ${set.id}`, set.actor?.login, () =>
      reportOf(remote, issue),
    );
    remember(seen, version, issue);
  }
}

/** Goes on with the runs that asked for an answer, once someone with write access has replied. */
export async function takeReplies(
  context: Context,
  remote: Remote,
  asking: Thread[],
  seen: Set<string>,
): Promise<void> {
  const [since] = asking.map((thread) => thread.since).sort();
  for (const issue of await remote.api.all('/issues', Issue, { state: 'open', since })) {
    const thread = asking.find(({ name }) => name === threadOf(linkOf(remote, issue)));
    const version = `${thread?.request.runId} ${issue.updated_at}`;
    if (!thread || seen.has(version)) continue;
    await takeReply(context, remote, thread);
    remember(seen, version, issue);
  }
}

async function takeReply(context: Context, remote: Remote, { number, since, request }: Thread): Promise<void> {
  const comments = await remote.api.all('/issues/{issue_number}/comments', Comment, { issue_number: number, since });
  for (const { id, user, body } of comments.filter((comment) => REPLY.test(comment.body))) {
    const report = `${request.incident.report}\n\n${visible(body).replace(REPLY, '')}`;
    const next = () => ({ incident: cleanIncident('github', { ...request.incident, report }), origin: request.origin });
    const key = `reply ${remote.target.repository} ${id}`;
    if (await startFor(context, remote, key, user?.login, next, request)) return;
  }
}

/** Voids the pending approvals whose issue was edited. Approving checks it too, but would miss an edit that was undone. */
export async function voidEdited(context: Context): Promise<void> {
  for (const approval of openApprovals(context.ledger)) {
    const { id, state, action } = approval;
    if (state !== 'pending' || !('issue' in action) || !action.issue) continue;
    try {
      await checkIssue(await targetOf(context, approval, action), action.issue);
    } catch (error) {
      if (!(error instanceof Changed)) throw error;
      await voidApproval(context, WEBHOOK_ACTOR, id, error.stop);
    }
  }
}

/** Whether it started a run. Someone without write access is passed over, once and for all. */
async function startFor(
  context: Context,
  remote: Remote,
  key: string,
  login: string | undefined,
  report: () => { incident: Incident; origin?: Origin },
  parent?: Thread['request'],
): Promise<boolean> {
  const { ledger, engine } = context;
  if (isHandled(context, key)) return false;
  if (!login || !(await remote.canWrite(login))) {
    ledger.append({ type: 'handled', key });
    return false;
  }
  const { incident, origin } = report();
  const commands = parent && (parent.filing?.commands ?? parent.settings.commands);
  const run = await createRequest({ incident, commands, follows: parent?.runId, repo: remote.dir, engine });
  run.request.origin = origin;
  startRun(context, key, run, `${login}@github`, parent && { runId: parent.runId, relation: 'repro' });
  return true;
}

/** GitHub's times are in seconds, so a fresh one may yet stand for a second change. */
function remember(seen: Set<string>, version: string, { updated_at }: Issue): void {
  if (Date.now() - Date.parse(updated_at) > SETTLED_MILLISECONDS) seen.add(version);
}

function reportOf(remote: Remote, issue: Issue): { incident: Incident; origin: Origin } {
  const { number, title, body } = issue;
  const incident = cleanIncident('github', {
    id: `github-issue-${number}`,
    title,
    report: `${title}\n\n${visible(body)}`,
  });
  return { incident, origin: { issue: linkOf(remote, issue) } };
}

/** Whoever set the label never saw the text in HTML comments, so no worker does. */
const visible = (markdown: string): string => markdown.replace(/<!--[^]*?(?:-->|$)/g, '');
