import { Bundle } from '../bundle/bundle.ts';
import { OperatorError } from '../contracts/errors.ts';
import { remoteOf } from '../delivery/context.ts';
import { namedIssue } from '../delivery/issues.ts';
import { runFolder } from '../delivery/accepted.ts';
import { showStatus, threads } from '../delivery/status-comment.ts';
import { createRequest } from '../intake/request.ts';
import type { NewRun, RequestInput } from '../intake/request.ts';
import { openProject } from '../workspace/project.ts';
import { openContext, operator } from './delivery.ts';
import { note } from './terminal.ts';

/** Runs an issue's report with the operator's own flags. */
export async function runIssue(
  name: string,
  input: RequestInput,
  finish: (bundle: Bundle) => Promise<number>,
): Promise<number> {
  const context = openContext();
  const { dir } = await openProject(input.repo ?? '.');
  const { incident, origin } = await namedIssue(await remoteOf(context, dir), name);
  const run = await createRequest({ ...input, incident });
  return runOnThread({ ...run, request: { ...run.request, origin } }, finish, context);
}

/** Executes a run of an issue, and keeps the issue's status comment up to date. */
export async function runOnThread(
  run: NewRun,
  finish: (bundle: Bundle) => Promise<number>,
  context = openContext(),
): Promise<number> {
  context.file(run, operator(), null);

  async function comment(): Promise<void> {
    const thread = threads(context).find(({ request }) => request.runId === run.request.runId);
    try {
      if (thread) await showStatus(context, thread);
    } catch (error) {
      // A token that may only read still gets its run.
      if (!(error instanceof OperatorError)) throw error;
      note(`The issue's status comment is not up to date. ${error.message}`);
    }
  }
  await comment();
  return finish(Bundle.open(runFolder(context.home, run.request.runId))).finally(comment);
}
