import * as api from '../../contracts/api.ts';
import { BacktestList } from '../../contracts/backtest.ts';
import { route } from './route.ts';
import type { Route } from './route.ts';

export const SERVER_ROUTES: Route[] = [
  route({
    method: 'get',
    path: '/session',
    access: 'share',
    summary: 'Say who the caller is',
    answer: api.Caller,
    handle: ({ caller }) => caller,
  }),
  route({
    method: 'get',
    path: '/projects',
    access: 'local',
    summary: 'List the projects and their prepared incidents',
    answer: api.ProjectList,
    handle: ({ service }) => ({ projects: service.listProjects() }),
  }),
  route({
    method: 'get',
    path: '/skills',
    access: 'local',
    summary: 'List the skills and how often each was reused',
    answer: api.SkillList,
    handle: ({ service }) => service.listSkills(),
  }),
  route({
    method: 'get',
    path: '/backtests',
    access: 'local',
    summary: "List what `replayx backtest` found in each project's history",
    answer: BacktestList,
    handle: ({ service }) => service.listBacktests(),
  }),
  route({
    method: 'get',
    path: '/analytics',
    access: 'local',
    summary: 'Total the outcomes, time to proof, rejections by gate and tokens',
    query: api.AnalyticsQuery,
    answer: api.Analytics,
    handle: ({ service, query }) => service.readAnalytics(query),
  }),
  route({
    method: 'get',
    path: '/ops',
    access: 'local',
    summary: 'Read the queue, the pauses and the health checks',
    answer: api.Ops,
    handle: ({ service }) => service.readOps(),
  }),
  route({
    method: 'get',
    path: '/audit',
    access: 'operator',
    summary: 'Read who did what, newest first',
    query: api.AuditQuery,
    answer: api.AuditList,
    handle: ({ service, caller, query }) => service.readAudit(caller, query),
  }),
  route({
    method: 'post',
    path: '/intake',
    access: 'operator',
    summary: 'Pause or resume intake, for all projects or one',
    body: api.SetIntake,
    answer: api.Ops.shape.paused,
    handle: ({ service, caller, body }) => service.setIntake(caller, body),
  }),
];
