import type {
  Analytics,
  AnalyticsQuery,
  Artifacts,
  AuditList,
  AuditQuery,
  Caller,
  Chat,
  ChatTurn,
  Created,
  CreateRun,
  Filed,
  FileList,
  Operator,
  Ops,
  ProjectInfo,
  RunDetail,
  RunPage,
  RunQuery,
  SetIntake,
  SkillList,
  Sources,
  SupplyRepro,
} from '../contracts/api.ts';
import type { BacktestList } from '../contracts/backtest.ts';
import type { RunEvent } from '../contracts/events.ts';
import type { Incident } from '../contracts/incident.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { NewRun } from '../intake/request.ts';
import type { Deliveries } from './delivery/deliveries.ts';

/**
 * The one API that every client calls. Each method names its route under `/api/replayx`.
 *
 * The hand-over to the dashboard, which Next serves from the same process:
 * - A server component finds this object at `globalThis[Symbol.for('replayx')]`, at request time and never during
 *   the build. It imports only types from here, as Next would bundle a second copy of anything else.
 * - Its caller is the JSON in the request header `CALLER_HEADER`, which the server always overwrites.
 * - Access is decided before Next sees a request, and Next sees only GET and HEAD. Someone unknown gets the server's
 *   own sign-in form. A shared link reaches `/replay/RUN` and `/live/RUN` of its run, and the static files.
 * - Pages only read. The browser changes things over HTTP, with JSON bodies and the cookie that signing in sets:
 *   `POST /session` with `{ token }`, `DELETE /session`, and `GET /session` for the `Caller`.
 *   `POST /runs/:runId/share` with `{ hours? }` answers a `Share`.
 * - A refusal is thrown as an error with `code` (an `ErrorCode`) and `stop`. Over HTTP it is an `ApiError`.
 */
export interface Service {
  /** Approvals, pull requests and merges. */
  delivery: Deliveries;
  /** What to type for `replayx` on this machine, for the commands that pages show. It has no route. */
  invocation: string;

  /** The service as this caller may read it: a shared link gets less of a run than its folder holds. */
  seenBy(caller: Caller): Service;

  /** `GET /runs` */
  listRuns(query: RunQuery): RunPage;
  /** The id of the run that a run id names, or of an incident's newest run. Null when there is none. */
  findRun(name: string): string | null;
  /** `GET /runs/:runId`. A damaged run is an answer, not an error. */
  readRun(runId: string): RunDetail;
  /** `GET /runs/:runId/artifacts` */
  readArtifacts(runId: string): Artifacts;
  /** `GET /runs/:runId/event-log`, as `{ events }`. It ends before the first line that cannot be read. */
  readEvents(runId: string): RunEvent[];
  /**
   * `GET /runs/:runId/events`, as server-sent events: each is an unnamed message whose id is its sequence, starting
   * after `Last-Event-ID` or `?after=`. `run.finished` comes once the run is sealed. An event named `end` comes last.
   */
  followEvents(runId: string, after: number, signal: AbortSignal): AsyncIterable<RunEvent>;
  /** `GET /runs/:runId/receipts/:receiptId` */
  readReceipt(runId: string, receiptId: string): Receipt;
  /** `GET /runs/:runId/files` */
  listFiles(runId: string): FileList;
  /** `GET /runs/:runId/files/NAME`, always as plain text. */
  readFile(runId: string, name: string): Promise<Buffer>;
  /** `GET /runs/:runId/sources` */
  readSources(runId: string): Promise<Sources>;
  /** `GET /runs/:runId/export`: the page that `replayx export` writes. Not for a shared link. */
  exportRun(runId: string): Promise<string>;
  /** `GET /runs/:runId/chat`. Not for a shared link. */
  readChat(runId: string): Promise<Chat>;

  /** `GET /projects`, as `{ projects }` */
  listProjects(): ProjectInfo[];
  /** `GET /skills` */
  listSkills(): Promise<SkillList>;
  /** `GET /backtests` */
  listBacktests(): BacktestList;
  /** `GET /analytics` */
  readAnalytics(query: AnalyticsQuery): Analytics;
  /** `GET /ops` */
  readOps(): Promise<Ops>;
  /** `GET /audit` */
  readAudit(operator: Operator, query: AuditQuery): AuditList;

  /** `POST /runs`, with an optional `Idempotency-Key` header. The run is on disk when this returns. */
  createRun(caller: Caller, input: CreateRun, idempotencyKey?: string): Promise<Created>;
  /** Files what a source of the project's plugins reads in the payload. */
  postToSource(caller: Caller, project: string, source: string, payload: unknown): Promise<Filed>;
  /** For a client inside the server, which knows its sender. It has no route, and takes no commands. */
  fileIncident(
    by: string,
    project: string | undefined,
    incident: Incident,
    key: string,
    base?: string,
  ): Promise<Created>;
  /** For the command that started the server, which speaks for the operator. It has no route. */
  fileRun(by: string, run: NewRun): void;
  /** `POST /runs/:runId/cancel`. The run then cleans up and ends `cancelled`. */
  cancelRun(operator: Operator, runId: string): RunDetail;
  /** `POST /runs/:runId/retry`. A new run of the same report and commands, on the project's present HEAD. */
  retryRun(operator: Operator, runId: string, idempotencyKey?: string): Promise<Created>;
  /** `POST /runs/:runId/repro`. Continues a run that needs a repro or a corrected command, as a new one. */
  supplyRepro(operator: Operator, runId: string, input: SupplyRepro, idempotencyKey?: string): Promise<Created>;
  /** `POST /runs/:runId/archive` with `{ archived }` */
  setArchived(operator: Operator, runId: string, archived: boolean): RunDetail;
  /** `POST /runs/:runId/chat` with `{ question }` */
  ask(operator: Operator, runId: string, question: string): Promise<ChatTurn>;
  /** `POST /intake`. Runs that are already queued go on. */
  setIntake(operator: Operator, input: SetIntake): Ops['paused'];
}
