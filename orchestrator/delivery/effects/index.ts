import type { Approval } from '../../contracts/delivery.ts';
import { targetOf } from '../context.ts';
import type { Context } from '../context.ts';
import { branchEffect } from './branch.ts';
import { forkEffect, retryEffect } from './ci.ts';
import type { Effect } from './effect.ts';
import { issueEffect } from './issue.ts';
import { mergeEffect } from './merge.ts';
import { pullRequestEffect } from './pull-request.ts';
import { restackEffect } from './restack.ts';
import { statementEffect } from './statement.ts';

export async function effectOf(context: Context, approval: Approval): Promise<Effect> {
  const { action } = approval;
  if (action.kind === 'branch') return branchEffect(context, approval, action);
  const remote = await targetOf(context, approval, action);
  switch (action.kind) {
    case 'pull-request':
      return pullRequestEffect(context, remote, approval, action);
    case 'restack':
      return restackEffect(context, remote, approval, action);
    case 'merge':
      return mergeEffect(context, remote, approval, action);
    case 'issue':
      return issueEffect(context, remote, approval, action);
    case 'retry-ci':
      return retryEffect(remote, action);
    case 'run-fork':
      return forkEffect(context, remote, action);
    case 'statement':
      return statementEffect(context, remote, approval, action);
  }
}
