// Runs and workspaces whose base is an earlier commit of the operator's checkout.
import { Bundle } from '../bundle/bundle.ts';
import { CARRIED } from '../bundle/carried.ts';
import { holdSecrets, secretsAfter } from '../bundle/held-secrets.ts';
import { proofOf } from '../bundle/judged-patch.ts';
import { newRunId } from '../bundle/run-id.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { Commit } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Request } from '../contracts/request.ts';
import { readCommit, shortId } from '../diagnosis/history/history.ts';
import { cleanIncident } from '../intake/incident.ts';
import type { RawIncident } from '../intake/incident.ts';
import { runPipeline } from '../pipeline.ts';
import type { RunOptions } from '../run/open-run.ts';
import { restoreSecrets } from '../run/restore-secrets.ts';
import type { Project } from '../workspace/project.ts';
import type { Store } from '../workspace/store.ts';
import { Workspace } from '../workspace/workspace.ts';
import type { WorkspaceOptions } from '../workspace/workspace.ts';

export interface Past extends RunOptions {
  project: Project;
  /** The operator's settings and engine, which every run gets. */
  template: Request;
  /** For the commands outside those runs. */
  addedRunners?: WorkspaceOptions['addedRunners'];
}

export interface Finished {
  bundle: Bundle;
  summary: Summary;
}

type Asked = Partial<Omit<Request, 'incident'>> & { base: string; incident: RawIncident };

export async function inWorkspaceAt<T>(past: Past, base: string, work: (at: Workspace) => Promise<T>): Promise<T> {
  const { runId, settings } = past.template;
  const [project, secrets] = [{ ...past.project, head: base }, secretsAfter(runId)];
  await restoreSecrets(secrets, project, { settings, base }, new Map());
  const onReceipt = () => undefined;
  const workspace = await Workspace.open({ ...past, project, settings, secrets, onReceipt, installs: false });
  return work(workspace).finally(() => workspace.close());
}

/** The `carried` files are laid over the base. */
export async function runAt(past: Past, asked: Asked, carried = new Map<string, Buffer>()): Promise<Finished> {
  const { home, template, signal } = past;
  signal.throwIfAborted();
  const request = { ...template, ...asked, runId: newRunId(), incident: cleanIncident('backtest', asked.incident) };
  const secrets = secretsAfter(template.runId);
  const files = [...secrets.concealFiles(carried)].map(([file, content]) => [`${CARRIED}/${file}`, content] as const);
  holdSecrets(request.runId, secrets);
  const bundle = Bundle.create(home, request, Object.fromEntries(files));
  const summary = await runPipeline(bundle, past).catch((error: unknown) => {
    // A set-up that fails at one old commit is that run's result, and its summary says why.
    const sealed = error instanceof OperatorError && bundle.sealed && bundle.dataOf('postmortem');
    if (sealed) return sealed.summary;
    throw error;
  });
  signal.throwIfAborted();
  return { bundle, summary };
}

/** Judges a commit as a change to its parent, with its message as the report. */
export async function proveCommit(past: Past, store: Store, commit: Commit): Promise<Finished> {
  const [{ parents }, report] = await Promise.all([
    readCommit(store, commit.id),
    store.git(['log', '-1', '--format=%B', commit.id, '--']),
  ]);
  const [base] = parents;
  if (!base) throw new Error(`${commit.id} has no parent to be judged against.`);
  const incident = { title: commit.subject || shortId(commit), report };
  return proveAsMerged(past, { base, incident, submission: { kind: 'ref', ref: commit.id } }, []);
}

/** A proof leaves it to a person whether an old test may change. Merging the commit was that person's answer. */
async function proveAsMerged(past: Past, asked: Asked, acceptedChecks: string[]): Promise<Finished> {
  const proved = await runAt(past, { ...asked, acceptedChecks });
  const named = proofOf(proved.bundle, proved.summary)?.gates.flatMap(({ checksToAccept = [] }) => checksToAccept);
  const all = [...new Set([...acceptedChecks, ...(named ?? [])])];
  return all.length > acceptedChecks.length ? proveAsMerged(past, asked, all) : proved;
}
