import type { IssueLink } from '../contracts/delivery.ts';
import { sha256 } from '../contracts/digest.ts';
import { ASK_AGAIN } from './context.ts';
import { Changed } from './errors.ts';
import type { Remote } from './remote.ts';
import type { Issue } from './forges/forge.ts';

export const linkOf = ({ target }: Remote, { number, title, body }: Issue): IssueLink => ({
  repository: target.repository,
  number,
  content: sha256(JSON.stringify([title, body])),
});

export const threadOf = ({ repository, number }: Pick<IssueLink, 'repository' | 'number'>): string =>
  `${repository}#${number}`;

/** The issue as it reads now, for a new approval. */
export async function currentLink(
  remote: Remote,
  started: IssueLink | undefined,
): Promise<{ issue: IssueLink | null; issueEdited: boolean }> {
  if (started?.repository !== remote.target.repository) return { issue: null, issueEdited: false };
  const issue = linkOf(remote, await remote.api.issues.read(started.number));
  return { issue, issueEdited: issue.content !== started.content };
}

export async function checkIssue(remote: Remote, link: IssueLink | null): Promise<void> {
  if (link && (await currentLink(remote, link)).issueEdited) {
    throw new Changed(`Issue #${link.number} was edited.`, `Read it again. ${ASK_AGAIN}`);
  }
}
