// Runs that start from an issue. Its text is a report like any other: it holds no command and grants nothing.
import { Bundle } from '../bundle/bundle.ts';
import { filesOfHidden } from '../bundle/hidden.ts';
import type { Incident } from '../contracts/incident.ts';
import type { Origin } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { operatorCriteriaOf } from '../intake/criteria/index.ts';
import { cleanIncident } from '../intake/incident.ts';
import { createRequest } from '../intake/request.ts';
import { withoutComments } from '../text/comments.ts';
import { runFolder } from './accepted.ts';
import { openApprovals, voidApproval } from './approvals.ts';
import { targetOf } from './context.ts';
import type { Context } from './context.ts';
import { Changed } from './errors.ts';
import type { Remote } from './remote.ts';
import { checkIssue, incidentIdOf, linkOf, threadOf } from './issue-link.ts';
import { isHandled, startRun } from './start-run.ts';
import { REPLY_PREFIX } from './status-comment.ts';
import type { Thread } from './status-comment.ts';
import type { Issue } from './forges/forge.ts';

const SETTLED_MILLISECONDS = 10_000;
const REPLY = new RegExp(`^\\s*${REPLY_PREFIX}\\s+(?=\\S)`, 'i');

/** The issue that `--issue` names, by its URL or its number. */
export async function namedIssue(remote: Remote, name: string): Promise<{ incident: Incident; origin: Origin }> {
  const { repository } = remote.target;
  const url = remote.api.issues.parseUrl(name.trim());
  const number = url?.number ?? /^#?(\d{1,15})$/.exec(name.trim())?.[1];
  if (!number) throw new OperatorError('--issue: that is not the URL or the number of an issue.', 'Copy its address.');
  const elsewhere = new OperatorError(
    `--issue: that is not an issue of ${repository}.`,
    'Pass its checkout with --repo.',
  );
  if (url && url.repository.toLowerCase() !== repository.toLowerCase()) throw elsewhere;
  const issue = await remote.api.issues.read(Number(number));
  if (issue.isPull || (url && new URL(issue.url).host !== url.host.toLowerCase())) throw elsewhere;
  return reportOf(remote, issue);
}

/** Starts a run each time that someone with write access sets the label. `seen` spares unchanged issues a second look. */
export async function takeLabelled(context: Context, remote: Remote, label: string, seen: Set<string>): Promise<void> {
  for (const issue of await remote.api.issues.list({ label, state: 'open' })) {
    const version = `${issue.url} ${issue.updatedAt}`;
    if (seen.has(version)) continue;
    const set = await remote.api.issues.labelling(issue.number, label);
    if (!set) continue;
    await startFor(context, remote, `label ${issue.url} ${set.id}`, set.user, () => reportOf(remote, issue));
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
  for (const issue of await remote.api.issues.list({ state: 'open', since })) {
    const thread = asking.find(({ name }) => name === threadOf(linkOf(remote, issue)));
    const version = `${thread?.request.runId} ${issue.updatedAt}`;
    if (!thread || seen.has(version)) continue;
    await takeReply(context, remote, thread);
    remember(seen, version, issue);
  }
}

async function takeReply(context: Context, remote: Remote, { number, since, request }: Thread): Promise<void> {
  const comments = await remote.api.issues.comments(number, since);
  for (const { id, user, body } of comments.filter((comment) => REPLY.test(comment.body))) {
    const report = `${request.incident.report}\n\n${withoutComments(body).replace(REPLY, '')}`;
    const next = () => ({
      incident: cleanIncident(remote.forge.id, { ...request.incident, report }),
      origin: request.origin,
    });
    const key = `reply ${remote.target.repository} ${id}`;
    if (await startFor(context, remote, key, user, next, request)) return;
  }
}

/** Voids the pending approvals whose issue was edited. Approving checks it too, but would miss an edit that was undone. */
export async function voidEdited(context: Context, by: string): Promise<void> {
  for (const approval of openApprovals(context.ledger)) {
    const { id, state, action } = approval;
    if (state !== 'pending' || !('issue' in action) || !action.issue) continue;
    try {
      await checkIssue(await targetOf(context, approval, action), action.issue);
    } catch (error) {
      if (!(error instanceof Changed)) throw error;
      await voidApproval(context, by, id, error.stop);
    }
  }
}

/** Whether it started a run. Someone without write access is passed over, once and for all. */
async function startFor(
  context: Context,
  remote: Remote,
  key: string,
  login: string | null,
  report: () => { incident: Incident; origin?: Origin },
  parent?: Thread['request'],
): Promise<boolean> {
  const { ledger, engine } = context;
  if (isHandled(context, key)) return false;
  if (!login || !(await remote.api.canWrite(login))) {
    ledger.append({ type: 'handled', key });
    return false;
  }
  const { incident, origin } = report();
  const commands = parent && (parent.filing?.commands ?? parent.settings.commands);
  const criteria = parent && operatorCriteriaOf(parent);
  const run = await createRequest({ incident, commands, criteria, follows: parent?.runId, repo: remote.dir, engine });
  run.request.origin = origin;
  if (parent) Object.assign(run.files, filesOfHidden(Bundle.open(runFolder(context.home, parent.runId))));
  startRun(context, key, run, `${login}@${remote.forge.id}`, parent && { runId: parent.runId, relation: 'repro' });
  return true;
}

/** A forge's times may be in seconds, so a fresh one may yet stand for a second change. */
function remember(seen: Set<string>, version: string, { updatedAt }: Issue): void {
  if (Date.now() - Date.parse(updatedAt) > SETTLED_MILLISECONDS) seen.add(version);
}

function reportOf(remote: Remote, issue: Issue): { incident: Incident; origin: Origin } {
  const { title, body } = issue;
  const incident = cleanIncident(remote.forge.id, {
    id: incidentIdOf(remote, issue),
    title,
    // Whoever set the label never saw the text in HTML comments, so no worker does.
    report: `${title}\n\n${withoutComments(body)}`,
  });
  return { incident, origin: { issue: linkOf(remote, issue) } };
}
