import * as z from 'zod';
import { ANY_AGENT, ANY_FORGE } from './adapters.ts';
import * as api from './api.ts';
import { BacktestList } from './backtest.ts';
import { Approval, ApprovalList, Delivery, Propose, Proposed } from './delivery.ts';
import { Receipt } from './receipt.ts';

/** One row gives a route's access rule, its validation, its part of the OpenAPI document and its method in the client. */
export interface Route {
  method: 'get' | 'post' | 'delete';
  /** Under `API_ROOT`. */
  path: string;
  access: api.Level;
  summary: string;
  /** A route has a query or a body, and never both. */
  query?: z.ZodType;
  body?: z.ZodType;
  /** The schema of a JSON answer, or the media type of any other. */
  answer: z.ZodType | 'text/plain' | 'text/html' | 'text/event-stream';
  /** It starts a run, so it answers 201 and takes an `Idempotency-Key`. */
  creates?: true;
}

/** A row's name is that of its method in `replayx/client`, so it is public. */
export const ROUTES = {
  listRuns: {
    method: 'get',
    path: '/runs',
    access: 'local',
    summary: 'List and search the runs, newest first',
    query: api.RunQuery,
    answer: api.RunPage,
  },
  createRun: {
    method: 'post',
    path: '/runs',
    access: 'local',
    summary: 'File a report. Only an operator may add commands',
    body: api.CreateRun,
    answer: api.Created,
    creates: true,
  },
  postToSource: {
    method: 'post',
    path: '/projects/:project/sources/:source',
    access: 'local',
    summary: "File the reports that a source of the project's plugins reads in any JSON. A repeat starts no new run",
    body: z.unknown(),
    answer: api.Filed,
  },
  readRun: {
    method: 'get',
    path: '/runs/:runId',
    access: 'share',
    summary: 'Read a run: its report, state, result and verification',
    answer: api.RunDetail,
  },
  readArtifacts: {
    method: 'get',
    path: '/runs/:runId/artifacts',
    access: 'share',
    summary: 'Read the artifact of each phase',
    answer: api.Artifacts,
  },
  followEvents: {
    method: 'get',
    path: '/runs/:runId/events',
    access: 'share',
    summary: 'Follow the events that come after `Last-Event-ID` or `after`. An event named `end` is the last',
    query: api.EventQuery,
    answer: 'text/event-stream',
  },
  readEvents: {
    method: 'get',
    path: '/runs/:runId/event-log',
    access: 'share',
    summary: 'Read the events so far',
    answer: api.EventList,
  },
  readReceipt: {
    method: 'get',
    path: '/runs/:runId/receipts/:receiptId',
    access: 'share',
    summary: 'Read the record of one command',
    answer: Receipt,
  },
  listFiles: {
    method: 'get',
    path: '/runs/:runId/files',
    access: 'share',
    summary: "List the bundle's files",
    answer: api.FileList,
  },
  readFile: {
    method: 'get',
    path: '/runs/:runId/files/:name{.+}',
    access: 'share',
    summary: 'Read a file of the bundle, byte for byte. A shared link gets it without secrets',
    answer: 'text/plain',
  },
  readSources: {
    method: 'get',
    path: '/runs/:runId/sources',
    access: 'share',
    summary: 'Read the source files that the run cites or ranks, at its base commit',
    answer: api.Sources,
  },
  exportRun: {
    method: 'get',
    path: '/runs/:runId/export',
    access: 'local',
    summary: "Download a finished run's replay as one HTML file",
    answer: 'text/html',
  },
  cancelRun: {
    method: 'post',
    path: '/runs/:runId/cancel',
    access: 'operator',
    summary: 'Cancel a run. It cleans up, and then ends `cancelled`',
    answer: api.RunDetail,
  },
  retryRun: {
    method: 'post',
    path: '/runs/:runId/retry',
    access: 'operator',
    summary: "Start a finished run again as a new one, on the project's present HEAD",
    answer: api.Created,
    creates: true,
  },
  supplyRepro: {
    method: 'post',
    path: '/runs/:runId/repro',
    access: 'operator',
    summary: 'Continue a run as a new one, with the repro that it needs or in place of a command that could not run',
    body: api.SupplyRepro,
    answer: api.Created,
    creates: true,
  },
  archiveRun: {
    method: 'post',
    path: '/runs/:runId/archive',
    access: 'operator',
    summary: 'Take a run out of the lists, or put it back',
    body: api.SetArchived,
    answer: api.RunDetail,
  },
  shareRun: {
    method: 'post',
    path: '/runs/:runId/share',
    access: 'operator',
    summary: 'Make a link that reads this run until it expires',
    body: api.CreateShare,
    answer: api.Share,
  },
  readChat: {
    method: 'get',
    path: '/runs/:runId/chat',
    access: 'local',
    summary: 'Read what was asked about a run',
    answer: api.Chat,
  },
  ask: {
    method: 'post',
    path: '/runs/:runId/chat',
    access: 'operator',
    summary: `Ask ${ANY_AGENT} about a run. It reads, and changes nothing`,
    body: api.Question,
    answer: api.ChatTurn,
  },
  readDelivery: {
    method: 'get',
    path: '/runs/:runId/delivery',
    access: 'local',
    summary: "Read a run's approvals, its pull request and the review comments",
    answer: Delivery,
  },
  proposeDelivery: {
    method: 'post',
    path: '/runs/:runId/delivery',
    access: 'operator',
    summary: 'Work out a pull request, merge, restack, issue or statement, and ask for its approval',
    body: Propose,
    answer: Proposed,
  },
  refreshDelivery: {
    method: 'post',
    path: '/runs/:runId/delivery/refresh',
    access: 'operator',
    summary: `Read the pull request, its CI and its comments from ${ANY_FORGE} again`,
    answer: Delivery,
  },
  reviseRun: {
    method: 'post',
    path: '/runs/:runId/revise',
    access: 'operator',
    summary: 'Send the review comments back to the fix workers, in a new run',
    answer: api.Created,
  },
  listApprovals: {
    method: 'get',
    path: '/approvals',
    access: 'local',
    summary: 'List the approvals that wait for an operator or are under way',
    answer: ApprovalList,
  },
  readApproval: {
    method: 'get',
    path: '/approvals/:approvalId',
    access: 'local',
    summary: 'Read an approval',
    answer: Approval,
  },
  approve: {
    method: 'post',
    path: '/approvals/:approvalId/approve',
    access: 'operator',
    summary: 'Approve an action, once, and carry it out. `state` says how far that got',
    answer: Approval,
  },
  decline: {
    method: 'post',
    path: '/approvals/:approvalId/decline',
    access: 'operator',
    summary: 'Turn an action down, or stop one that is under way',
    answer: Approval,
  },
  readCaller: {
    method: 'get',
    path: '/session',
    access: 'share',
    summary: 'Say who the caller is',
    answer: api.Caller,
  },
  listProjects: {
    method: 'get',
    path: '/projects',
    access: 'local',
    summary: 'List the projects and their prepared incidents',
    answer: api.ProjectList,
  },
  listSkills: {
    method: 'get',
    path: '/skills',
    access: 'local',
    summary: 'List the skills and how often each was reused',
    answer: api.SkillList,
  },
  listBacktests: {
    method: 'get',
    path: '/backtests',
    access: 'local',
    summary: "List what `replayx backtest` found in each project's history",
    answer: BacktestList,
  },
  readAnalytics: {
    method: 'get',
    path: '/analytics',
    access: 'local',
    summary: 'Total the outcomes, time to proof, rejections by gate and tokens',
    query: api.AnalyticsQuery,
    answer: api.Analytics,
  },
  readOps: {
    method: 'get',
    path: '/ops',
    access: 'local',
    summary: 'Read the queue, the pauses and the health checks',
    answer: api.Ops,
  },
  readAudit: {
    method: 'get',
    path: '/audit',
    access: 'operator',
    summary: 'Read who did what, newest first',
    query: api.AuditQuery,
    answer: api.AuditList,
  },
  setIntake: {
    method: 'post',
    path: '/intake',
    access: 'operator',
    summary: 'Pause or resume intake, for all projects or one',
    body: api.SetIntake,
    answer: api.Ops.shape.paused,
  },
  describeApi: {
    method: 'get',
    path: '/openapi.json',
    access: 'local',
    summary: 'Describe this API',
    answer: z.looseObject({}),
  },
} as const satisfies Record<string, Route>;

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
export type JsonRouteName = { [N in RouteName]: Routes[N]['answer'] extends string ? never : N }[RouteName];

/** The names of a path's parameters, in order. */
export type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? [Name, ...ParamNames<Tail>]
    : [Rest extends `${infer Name}{${string}` ? Name : Rest]
  : [];

export const ROUTE_LIST = Object.entries(ROUTES) as [RouteName, Route][];
