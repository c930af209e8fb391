import type { IssueLink } from '../contracts/delivery.ts';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Request } from '../contracts/request.ts';
import { criteriaIn } from '../intake/criteria/index.ts';
import { withoutComments } from '../text/comments.ts';
import { plainText } from '../text/plain.ts';
import { proseParts } from '../text/prose-parts.ts';
import { redact } from '../text/redact.ts';
import { ASK_AGAIN } from './context.ts';
import { Changed } from './errors.ts';
import type { Remote } from './remote.ts';
import type { Issue } from './forges/forge.ts';

export const linkOf = ({ target }: Remote, { number, title, body }: Issue): IssueLink => ({
  repository: target.repository,
  number,
  content: sha256(JSON.stringify([title, body].map(meaningOf))),
});

const TICK = /(\n[ \t>]*(?:[-*+]|\d+[.)])[ \t]+)\[[xX]\]/g;

/** What a text says, whichever boxes are ticked and however it is spaced. In code, spaces and comments matter. */
const meaningOf = (markdown: string): string[] =>
  proseParts(`\n${plainText(markdown)}`).map(({ kind, text }) =>
    kind === 'words'
      ? withoutComments(text).replace(TICK, '$1[ ]').replace(/\s+/g, ' ').trim()
      : text.replace(/(?<![ \t])[ \t]+$/gm, ''),
  );

/** Older links have the digest of the exact text. */
const isEdited = (remote: Remote, link: IssueLink, issue: Issue): boolean =>
  ![linkOf(remote, issue).content, sha256(JSON.stringify([issue.title, issue.body]))].includes(link.content);

export const threadOf = ({ repository, number }: Pick<IssueLink, 'repository' | 'number'>): string =>
  `${repository}#${number}`;

export const incidentIdOf = ({ forge }: Remote, { number }: { number: number }): string =>
  `${forge.id}-issue-${number}`;

/** A run that took a pull request over is linked to its issue too, and has a report of its own. */
export const isReportOf = (remote: Remote, link: IssueLink, { incident }: Request): boolean =>
  incident.source === remote.forge.id && incident.id === incidentIdOf(remote, link);

/** The issue as it reads now, for a new approval. None is given once it has a criterion that the run did not have. */
export async function currentLink(
  remote: Remote,
  started: IssueLink | undefined,
  request: Request,
): Promise<{ issue: IssueLink | null; issueEdited: boolean }> {
  if (started?.repository !== remote.target.repository) return { issue: null, issueEdited: false };
  const issue = await remote.api.issues.read(started.number);
  const issueEdited = isEdited(remote, started, issue);
  const known = [...(request.criteria?.items ?? []), ...(request.criteria?.struck ?? [])];
  const mayDiffer = issueEdited || !isReportOf(remote, started, request);
  const added = mayDiffer && (await criteriaIn(redact(issue.body))).find((text) => !known.includes(text));
  if (added) {
    throw new OperatorError(
      `Issue #${issue.number} has an acceptance criterion that the patch was not judged by: "${added}"`,
      `Judge it again with \`replayx prove --issue ${issue.number} --patch FILE\`. That run takes over a pull request with \`deliver --replaces RUN\`.`,
    );
  }
  return { issue: linkOf(remote, issue), issueEdited };
}

export async function checkIssue(remote: Remote, link: IssueLink | null): Promise<void> {
  if (link?.repository !== remote.target.repository) return;
  if (isEdited(remote, link, await remote.api.issues.read(link.number)))
    throw new Changed(`Issue #${link.number} was edited.`, `Read it again. ${ASK_AGAIN}`);
}
