import { ANY_FORGE } from '../../contracts/adapters.ts';
import { Created } from '../../contracts/api.ts';
import { Approval, ApprovalList, Delivery, Propose, Proposed } from '../../contracts/delivery.ts';
import { route } from './route.ts';
import type { Http, Route } from './route.ts';

const idOf = (http: Http): string => http.req.param('approvalId') ?? '';

export const DELIVERY_ROUTES: Route[] = [
  route({
    method: 'get',
    path: '/runs/:runId/delivery',
    access: 'local',
    summary: "Read a run's approvals, its pull request and the review comments",
    answer: Delivery,
    handle: ({ service, runId }) => service.delivery.read(runId),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/delivery',
    access: 'operator',
    summary: 'Work out a pull request, merge, issue or statement, and ask for its approval',
    body: Propose,
    answer: Proposed,
    handle: ({ service, caller, runId, body }) => service.delivery.propose(caller, runId, body),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/delivery/refresh',
    access: 'operator',
    summary: `Read the pull request, its CI and its comments from ${ANY_FORGE} again`,
    answer: Delivery,
    handle: ({ service, runId }) => service.delivery.refresh(runId),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/revise',
    access: 'operator',
    summary: 'Send the review comments back to the fix workers, in a new run',
    answer: Created,
    handle: ({ service, caller, runId }) => service.delivery.revise(caller, runId),
  }),
  route({
    method: 'get',
    path: '/approvals',
    access: 'local',
    summary: 'List the approvals that wait for an operator or are under way',
    answer: ApprovalList,
    handle: ({ service }) => ({ approvals: service.delivery.listOpen() }),
  }),
  route({
    method: 'get',
    path: '/approvals/:approvalId',
    access: 'local',
    summary: 'Read an approval',
    answer: Approval,
    handle: ({ service, http }) => service.delivery.readApproval(idOf(http)),
  }),
  route({
    method: 'post',
    path: '/approvals/:approvalId/approve',
    access: 'operator',
    summary: 'Approve an action, once, and carry it out. `state` says how far that got',
    answer: Approval,
    handle: ({ service, caller, http }) => service.delivery.approve(caller, idOf(http)),
  }),
  route({
    method: 'post',
    path: '/approvals/:approvalId/decline',
    access: 'operator',
    summary: 'Turn an action down, or stop one that is under way',
    answer: Approval,
    handle: ({ service, caller, http }) => service.delivery.decline(caller, idOf(http)),
  }),
];
