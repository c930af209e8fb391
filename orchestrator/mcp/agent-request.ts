// An agent is not the operator: it gives a report and its files, and never a command or a setting.
import { Readable } from 'node:stream';
import { OperatorError } from '../contracts/errors.ts';
import type { Kind } from '../contracts/kind.ts';
import type { EngineChoice } from '../contracts/request.ts';
import { decidesSuite } from '../intake/detect-suite.ts';
import { cleanIncident } from '../intake/incident.ts';
import type { RawIncident } from '../intake/incident.ts';
import { createRequest } from '../intake/request.ts';
import type { NewRun, RequestInput } from '../intake/request.ts';
import { readCommittedSettings, SETTINGS_FILE } from '../intake/settings.ts';
import { uncommittedChange } from '../intake/uncommitted.ts';
import type { Project } from '../workspace/project.ts';
import { detectSandbox, SANDBOX_INSTALL_STEP } from '../workspace/sandboxes/index.ts';

/** A search for the cause and a fix, on HEAD. */
export async function investigation(project: Project, engine: EngineChoice, report: RawIncident): Promise<NewRun> {
  return agentRequest(project, report, { engine });
}

/** A proof of the checkout's uncommitted work. */
export async function proofOfChanges(
  project: Project,
  engine: EngineChoice,
  { report = '', kind }: { report?: string; kind?: Kind },
): Promise<NewRun> {
  const { patch, files, notices } = await uncommittedChange(
    project,
    'Prove a change before committing it: it is judged against HEAD.',
  );
  await refuseChoiceOfSuite(project, files);
  const incident = report.trim() ? { report } : { title: "An agent's uncommitted changes", report: '' };
  const run = await agentRequest(project, incident, { engine, kind, patch: Readable.from(patch) });
  return { ...run, notices: [...notices, ...run.notices] };
}

async function agentRequest({ dir }: Project, report: RawIncident, input: RequestInput): Promise<NewRun> {
  // An investigation runs the agent's untracked tests, so it needs the sandbox as much as a proof does.
  const { confines, problem } = await detectSandbox();
  if (!confines) {
    const cause = `An agent's code runs only in a sandbox, and there is none (${problem}).`;
    throw new OperatorError(cause, `Tell the user: ${SANDBOX_INSTALL_STEP}`);
  }
  return createRequest({ ...input, incident: cleanIncident('agent', report), repo: dir, committedSettings: true });
}

/** An unconfigured suite is detected from the checkout, where the change could pick a weaker one or none. */
async function refuseChoiceOfSuite(project: Project, files: string[]): Promise<void> {
  const { suite, healthy } = (await readCommittedSettings(project)).commands;
  const deciding = files.find((file) => decidesSuite(project, file));
  if (suite || healthy || !deciding) return;
  throw new OperatorError(
    `HEAD names no test command in ${SETTINGS_FILE}, and the change touches ${deciding}, which it is detected from.`,
    `Ask the user to run \`replayx init\` and commit ${SETTINGS_FILE}.`,
  );
}
