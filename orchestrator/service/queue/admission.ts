import { Bundle } from '../../bundle/bundle.ts';
import { filesOfHidden } from '../../bundle/hidden.ts';
import type { Caller, Created, CreateRun, Operator, SupplyRepro } from '../../contracts/api.ts';
import { commandWanted } from '../../contracts/command-wanted.ts';
import type { Origin } from '../../contracts/delivery.ts';
import { sha256 } from '../../contracts/digest.ts';
import type { Incident } from '../../contracts/incident.ts';
import type { EngineChoice, Filing } from '../../contracts/request.ts';
import type { Ledger } from '../../delivery/ledger.ts';
import { joinThread } from '../../delivery/start-run.ts';
import { concealCommands, mergeCommands, refuseCredentials } from '../../intake/commands.ts';
import { operatorCriteriaOf } from '../../intake/criteria/index.ts';
import { cleanIncident } from '../../intake/incident.ts';
import { createRequest } from '../../intake/request.ts';
import type { NewRun } from '../../intake/request.ts';
import { Secrets } from '../../text/secrets.ts';
import { needsOperator } from '../access/rules.ts';
import type { AuditTrail } from '../audit.ts';
import { chooseProject } from '../projects.ts';
import type { ServedIncident, ServedProject } from '../projects.ts';
import { asUnavailable, Refusal } from '../refusal.ts';
import type { RunIndex } from '../runs/run-index.ts';
import type { Runs } from '../runs/runs.ts';
import type { Queue } from './queue.ts';

interface Parts {
  home: string;
  engine: EngineChoice;
  /** The most runs that may wait. */
  depth: number;
  projects: ServedProject[];
  index: RunIndex;
  runs: Runs;
  queue: Queue;
  audit: AuditTrail;
  ledger: Ledger;
}

/** What any source of reports hands in. */
interface Application extends Pick<Filing, 'by' | 'commands' | 'parent'> {
  project: ServedProject;
  incident: Incident;
  /** A commit on HEAD's history, in place of HEAD. */
  base?: string;
  origin?: Origin;
  /** From the operator's incident file, or from the run that this one follows. */
  hidden?: ServedIncident['hidden'];
  /** The operator's, from the run that this one follows. */
  criteria?: string[];
}

/** Takes in new runs: checks them, puts them on disk, and only then answers. */
export class Admission {
  readonly #byKey = new Map<string, { runId: string; content: string }>();
  /** The reports whose refusal is on record. Alerts that wait are offered again every few seconds. */
  readonly #refused = new Set<string>();

  constructor(private readonly parts: Parts) {
    for (const { row, filing } of parts.index.all()) this.#remember(row.runId, filing?.idempotency ?? null);
  }

  async create(caller: Caller, input: CreateRun, key?: string): Promise<Created> {
    if (caller.kind === 'share') throw needsOperator('Filing a report');
    if (input.commands && caller.kind !== 'operator') throw needsOperator('Supplying commands');
    const project = chooseProject(this.parts.projects, input.project);
    const report = reportOf(project, input);
    const by = caller.kind === 'operator' ? caller.name : 'local';
    const commands = mergeCommands(input.commands, report.commands);
    return this.#admit({ ...report, by, project, commands, parent: null }, key);
  }

  async file(by: string, name: string | undefined, incident: Incident, key: string, base?: string): Promise<Created> {
    const project = chooseProject(this.parts.projects, name);
    return this.#admit({ by, project, incident, base, commands: {}, parent: null }, key);
  }

  /** A retry, or with `repro` a continuation. The sealed run stays as it is. */
  async follow({ name }: Operator, runId: string, repro: SupplyRepro | null, key?: string): Promise<Created> {
    const { runs, projects } = this.parts;
    const { project, summary } = runs.readFor(repro ? 'repro' : 'retry', runId);
    const wanted = commandWanted(summary);
    if (repro && wanted && !repro.commands[wanted])
      throw new Refusal('invalid', `commands.${wanted}: must be given.`, 'Give the command that the run needs.');
    const bundle = runs.openTrusted(runId);
    const { incident, filing, settings, origin } = bundle.request;
    const commands = mergeCommands(repro?.commands, filing?.commands ?? settings.commands);
    const parent = { runId, relation: repro ? 'repro' : 'retry' } as const;
    return this.#admit(
      {
        by: name,
        project: chooseProject(projects, project ?? undefined),
        incident,
        commands,
        parent,
        origin,
        hidden: filesOfHidden(bundle),
        criteria: operatorCriteriaOf(bundle.request),
      },
      key,
    );
  }

  /** Queues a run that delivery or the demo has prepared. Pauses and the queue's limit apply to it too. */
  adopt(run: NewRun, by: string, parent: Filing['parent']): void {
    const { repo, settings } = run.request;
    const project = this.parts.projects.find(({ dir }) => dir === repo);
    if (!project) throw new Refusal('conflict', `This server does not serve ${repo}.`, 'Add it with --project.');
    this.#demandRoom(project, by, run.request.incident);
    this.#enqueue(run, {
      project: project.name,
      by,
      commands: parent ? settings.commands : {},
      parent,
      idempotency: null,
    });
  }

  async #admit(application: Application, key: string | undefined): Promise<Created> {
    const { engine } = this.parts;
    const { by, project, incident, commands, parent } = application;
    refuseCredentials({ commands });
    // The digest is stored, and must not confirm a guess at a secret.
    const concealed = concealCommands({ commands }, new Secrets()).commands;
    const content = sha256(JSON.stringify([project.name, incident, concealed, parent]));
    const idempotency = key === undefined ? null : { key: sha256(`${by}\n${key}`), content };

    const earlier = this.#answered(idempotency);
    if (earlier) return earlier;
    // A first refusal waits for the request, whose title is without the project's secrets.
    if (this.#refused.has(this.#refusalKey(project, by, incident))) this.#demandRoom(project, by, incident);
    const { request, files } = await createRequest({
      incident,
      commands,
      criteria: application.criteria,
      follows: parent?.runId,
      repo: project.dir,
      engine,
    }).catch(asUnavailable);
    // Others may have come in meanwhile. From here to the answer nothing waits.
    const meanwhile = this.#answered(idempotency);
    if (meanwhile) return meanwhile;
    this.#demandRoom(project, by, request.incident);

    const { base = request.base, origin, hidden } = application;
    const own = Object.fromEntries(Object.entries(request.settings.commands).filter(([role]) => role in commands));
    const filing = { project: project.name, by, commands: own, parent, idempotency };
    return this.#enqueue({ request: { ...request, base, origin }, files: { ...files, ...hidden } }, filing);
  }

  #enqueue({ request, files }: Omit<NewRun, 'notices'>, filing: Filing): Created {
    const { home, index, queue, audit, ledger } = this.parts;
    const { runId } = request;
    joinThread(ledger, request, filing.by);
    Bundle.create(home, { ...request, filing }, files);
    this.#remember(runId, filing.idempotency);
    index.get(runId);
    queue.add(runId);
    audit.recordRun(filing.by, runId, filing.parent, filing.project);
    return created(runId);
  }

  /** The earlier answer to a repeated request. */
  #answered(idempotency: Filing['idempotency']): Created | null {
    const earlier = idempotency && this.#byKey.get(idempotency.key);
    if (!earlier || !this.parts.index.get(earlier.runId)) return null;
    if (earlier.content === idempotency.content) return created(earlier.runId);
    const cause = `Idempotency-Key: it started run ${earlier.runId}, from a different request.`;
    throw new Refusal('conflict', cause, 'Use a new key for each new request.');
  }

  /** Refuses a report during a pause or while the queue is full, and records that once. */
  #demandRoom(project: ServedProject, by: string, incident: Incident): void {
    const [refusal, key] = [this.#whyNoRoom(project), this.#refusalKey(project, by, incident)];
    if (!refusal) return void this.#refused.delete(key);
    const detail = `${refusal.stop.cause} The report: ${incident.title}`;
    if (!this.#refused.has(key)) this.parts.audit.record(by, 'intake.refuse', { detail });
    this.#refused.add(key);
    throw refusal;
  }

  #refusalKey({ name }: ServedProject, by: string, { id }: Incident): string {
    return [this.parts.audit.pauses, name, by, id].join(' ');
  }

  #whyNoRoom({ name }: ServedProject): Refusal | null {
    const { queue, audit, depth } = this.parts;
    if (audit.isPaused(name))
      return new Refusal(
        'paused',
        `Intake is paused for ${name}.`,
        'Send it again once an operator has resumed intake.',
      );
    if (queue.waiting.length < depth) return null;
    return new Refusal('queue_full', `The queue is full: ${depth} waiting is its limit.`, 'Send it again in a minute.');
  }

  #remember(runId: string, idempotency: Filing['idempotency']): void {
    if (idempotency) this.#byKey.set(idempotency.key, { runId, content: idempotency.content });
  }
}

export const created = (runId: string): Created => ({ runId, livePath: `/live/${runId}` });

function reportOf(project: ServedProject, input: CreateRun): ServedIncident {
  const { incidentId, text, title, logs } = input;
  if (incidentId === undefined) {
    if (text !== undefined) return { incident: cleanIncident('manual', { report: text, title, logs }), commands: {} };
    throw new Refusal('invalid', 'text: must be given.', 'Say what goes wrong, or give an incidentId.');
  }
  if ((text ?? title ?? logs) !== undefined) {
    throw new Refusal('invalid', 'incidentId: a report was given too.', 'Give one of the two.');
  }
  const prepared = project.incidents.find(({ incident }) => incident.id === incidentId);
  if (prepared) return prepared;
  const cause = `incidentId: ${project.name} has no incident "${incidentId}".`;
  throw new Refusal('not_found', cause, 'The list of projects names their incidents.');
}
