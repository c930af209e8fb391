import type * as z from 'zod';
import type { JsonRouteName, RouteName, Routes } from '../../contracts/routes.ts';
import { once } from '../../util/memoize.ts';
import { isLoopback } from '../access/origin.ts';
import { exportName } from '../runs/export.ts';
import { streamEvents } from './event-stream.ts';
import { describeApi } from './openapi.ts';
import type { Call, Connection } from './route.ts';

type Later<T> = T | Promise<T>;

/** What each route with a JSON answer does. These need no connection, so a guest of the server can call them too. */
const HANDLERS: { [N in JsonRouteName]: (call: Call<N>) => Later<z.output<Routes[N]['answer']>> } = {
  listRuns: ({ service, query }) => service.listRuns(query),
  createRun: ({ service, caller, body, idempotencyKey }) => service.createRun(caller, body, idempotencyKey),
  postToSource: ({ service, caller, project, source, body }) => service.postToSource(caller, project, source, body),
  readRun: ({ service, runId }) => service.readRun(runId),
  readArtifacts: ({ service, runId }) => service.readArtifacts(runId),
  readEvents: ({ service, runId }) => ({ events: service.readEvents(runId) }),
  readReceipt: ({ service, runId, receiptId }) => service.readReceipt(runId, receiptId),
  listFiles: ({ service, runId }) => service.listFiles(runId),
  readSources: ({ service, runId }) => service.readSources(runId),
  cancelRun: ({ service, caller, runId }) => service.cancelRun(caller, runId),
  retryRun: ({ service, caller, runId, idempotencyKey }) => service.retryRun(caller, runId, idempotencyKey),
  supplyRepro: ({ service, caller, runId, body, idempotencyKey }) =>
    service.supplyRepro(caller, runId, body, idempotencyKey),
  archiveRun: ({ service, caller, runId, body }) => service.setArchived(caller, runId, body.archived),
  shareRun({ service, gate, audit, url, caller, runId, body }) {
    const { token, expiresAt } = gate.shares.sign(service.readRun(runId).runId, body.hours);
    audit.record(caller.name, 'run.share', { runId, detail: expiresAt });
    return { url: `${url}/replay/${runId}?share=${token}`, expiresAt, localOnly: isLoopback(new URL(url).hostname) };
  },
  readChat: ({ service, runId }) => service.readChat(runId),
  ask: ({ service, caller, runId, body }) => service.ask(caller, runId, body.question),

  readDelivery: ({ service, runId }) => service.delivery.read(runId),
  proposeDelivery: ({ service, caller, runId, body }) => service.delivery.propose(caller, runId, body),
  refreshDelivery: ({ service, runId }) => service.delivery.refresh(runId),
  reviseRun: ({ service, caller, runId }) => service.delivery.revise(caller, runId),
  listApprovals: ({ service }) => ({ approvals: service.delivery.listOpen() }),
  readApproval: ({ service, approvalId }) => service.delivery.readApproval(approvalId),
  approve: ({ service, caller, approvalId }) => service.delivery.approve(caller, approvalId),
  decline: ({ service, caller, approvalId }) => service.delivery.decline(caller, approvalId),

  readCaller: ({ caller }) => caller,
  listProjects: ({ service }) => ({ projects: service.listProjects() }),
  listSkills: ({ service }) => service.listSkills(),
  listBacktests: ({ service }) => service.listBacktests(),
  readAnalytics: ({ service, query }) => service.readAnalytics(query),
  readOps: ({ service }) => service.readOps(),
  readAudit: ({ service, caller, query }) => service.readAudit(caller, query),
  setIntake: ({ service, caller, body }) => service.setIntake(caller, body),
  describeApi: once(describeApi),
};

/** The other routes make their own response. */
const RESPONDERS: { [N in Exclude<RouteName, JsonRouteName>]: (call: Call<N> & Connection) => Later<Response> } = {
  followEvents: streamEvents,
  readFile: async ({ service, runId, name, http }) =>
    http.body(new Uint8Array(await service.readFile(runId, name)), 200, {
      'content-type': 'text/plain; charset=utf-8',
    }),
  exportRun: async ({ service, runId, http }) =>
    http.html(await service.exportRun(runId), 200, {
      'content-disposition': `attachment; filename="${exportName(runId)}"`,
    }),
};

const ALL = { ...HANDLERS, ...RESPONDERS };

/** The call must have been checked against the route's row. */
export const handle = (name: RouteName, call: object): unknown => (ALL[name] as (call: object) => unknown)(call);
