import * as z from 'zod';
import * as api from '../../contracts/api.ts';
import { ANY_AGENT } from '../../contracts/adapters.ts';
import { Receipt } from '../../contracts/receipt.ts';
import { isLoopback } from '../access/origin.ts';
import { exportName } from '../runs/export.ts';
import { streamEvents } from './event-stream.ts';
import { route } from './route.ts';
import type { Route } from './route.ts';

export const RUN_ROUTES: Route[] = [
  route({
    method: 'get',
    path: '/runs',
    access: 'local',
    summary: 'List and search the runs, newest first',
    query: api.RunQuery,
    answer: api.RunPage,
    handle: ({ service, query }) => service.listRuns(query),
  }),
  route({
    method: 'post',
    path: '/runs',
    access: 'local',
    summary: 'File a report. Only an operator may add commands',
    body: api.CreateRun,
    answer: api.Created,
    creates: true,
    handle: ({ service, caller, body, idempotencyKey }) => service.createRun(caller, body, idempotencyKey),
  }),
  route({
    method: 'get',
    path: '/runs/:runId',
    access: 'share',
    summary: 'Read a run: its report, state, result and verification',
    answer: api.RunDetail,
    handle: ({ service, runId }) => service.readRun(runId),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/artifacts',
    access: 'share',
    summary: 'Read the artifact of each phase',
    answer: api.Artifacts,
    handle: ({ service, runId }) => service.readArtifacts(runId),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/events',
    access: 'share',
    summary: 'Follow the events that come after `Last-Event-ID` or `after`. An event named `end` is the last',
    query: z.strictObject({ after: z.coerce.number().int().min(-1).optional() }),
    answer: 'text/event-stream',
    handle: (call) => streamEvents(call, call.query.after),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/event-log',
    access: 'share',
    summary: 'Read the events so far',
    answer: api.EventList,
    handle: ({ service, runId }) => ({ events: service.readEvents(runId) }),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/receipts/:receiptId',
    access: 'share',
    summary: 'Read the record of one command',
    answer: Receipt,
    handle: ({ service, runId, http }) => service.readReceipt(runId, http.req.param('receiptId') ?? ''),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/files',
    access: 'share',
    summary: "List the bundle's files",
    answer: api.FileList,
    handle: ({ service, runId }) => service.listFiles(runId),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/files/:name{.+}',
    access: 'share',
    summary: 'Read a file of the bundle, byte for byte. A shared link gets it without secrets',
    answer: 'text/plain',
    handle: async ({ service, runId, http }) =>
      http.body(new Uint8Array(await service.readFile(runId, http.req.param('name') ?? '')), 200, {
        'content-type': 'text/plain; charset=utf-8',
      }),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/sources',
    access: 'share',
    summary: 'Read the source files that the run cites or ranks, at its base commit',
    answer: api.Sources,
    handle: ({ service, runId }) => service.readSources(runId),
  }),
  route({
    method: 'get',
    path: '/runs/:runId/export',
    access: 'local',
    summary: "Download a finished run's replay as one HTML file",
    answer: 'text/html',
    handle: async ({ service, runId, http }) =>
      http.html(await service.exportRun(runId), 200, {
        'content-disposition': `attachment; filename="${exportName(runId)}"`,
      }),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/cancel',
    access: 'operator',
    summary: 'Cancel a run. It cleans up, and then ends `cancelled`',
    answer: api.RunDetail,
    handle: ({ service, caller, runId }) => service.cancelRun(caller, runId),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/retry',
    access: 'operator',
    summary: "Start a finished run again as a new one, on the project's present HEAD",
    answer: api.Created,
    creates: true,
    handle: ({ service, caller, runId, idempotencyKey }) => service.retryRun(caller, runId, idempotencyKey),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/repro',
    access: 'operator',
    summary: 'Continue a run as a new one, with the repro that it needs or in place of a command that could not run',
    body: api.SupplyRepro,
    answer: api.Created,
    creates: true,
    handle: ({ service, caller, runId, body, idempotencyKey }) =>
      service.supplyRepro(caller, runId, body, idempotencyKey),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/archive',
    access: 'operator',
    summary: 'Take a run out of the lists, or put it back',
    body: api.SetArchived,
    answer: api.RunDetail,
    handle: ({ service, caller, runId, body }) => service.setArchived(caller, runId, body.archived),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/share',
    access: 'operator',
    summary: 'Make a link that reads this run until it expires',
    body: api.CreateShare,
    answer: api.Share,
    handle({ service, gate, audit, url, caller, runId, body }) {
      const { token, expiresAt } = gate.shares.sign(service.readRun(runId).runId, body.hours);
      audit.record(caller.name, 'run.share', { runId, detail: expiresAt });
      return { url: `${url}/replay/${runId}?share=${token}`, expiresAt, localOnly: isLoopback(new URL(url).hostname) };
    },
  }),
  route({
    method: 'get',
    path: '/runs/:runId/chat',
    access: 'local',
    summary: 'Read what was asked about a run',
    answer: api.Chat,
    handle: ({ service, runId }) => service.readChat(runId),
  }),
  route({
    method: 'post',
    path: '/runs/:runId/chat',
    access: 'operator',
    summary: `Ask ${ANY_AGENT} about a run. It reads, and changes nothing`,
    body: api.Question,
    answer: api.ChatTurn,
    handle: ({ service, caller, runId, body }) => service.ask(caller, runId, body.question),
  }),
];
