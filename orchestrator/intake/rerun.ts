import path from 'node:path';
import type { Bundle } from '../bundle/bundle.ts';
import { CARRIED, readCarried } from '../bundle/carried.ts';
import { holdSecrets, secretsAfter } from '../bundle/held-secrets.ts';
import { filesOfHidden } from '../bundle/hidden.ts';
import { judgedPatch } from '../bundle/judged-patch.ts';
import { newRunId } from '../bundle/run-id.ts';
import { filesOfTestSets } from '../bundle/test-sets.ts';
import { isPrivate } from '../checks/carried-files.ts';
import { reproIn } from '../contracts/artifacts.ts';
import { OperatorError } from '../contracts/errors.ts';
import { isOwnTest } from '../contracts/evidence.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import type { Request } from '../contracts/request.ts';
import { restoreSecrets } from '../run/restore-secrets.ts';
import { lentPart } from '../skills/lend.ts';
import { tryGit } from '../workspace/git.ts';
import { openProject } from '../workspace/project.ts';
import type { Project } from '../workspace/project.ts';
import { concealCommands, refuseCredentials } from './commands.ts';
import { cleanIncident, withoutValues } from './incident.ts';
import { pluginsOfRerun } from './plugins.ts';
import type { NewRun } from './request.ts';
import { readSettings } from './settings.ts';

interface RerunInput {
  /** Another clone. Without it, the run's own repository. */
  repo?: string;
  /** Whether this home's own key sealed the bundle. */
  ownKey: boolean;
  noSandbox: boolean;
}

/** A request to prove an intact bundle's patch again. */
export async function createRerun(bundle: Bundle, { repo, ownKey, noSandbox }: RerunInput): Promise<NewRun> {
  const judged = judgedPatch(bundle);
  const found = bundle.dataOf('repro');
  if (!judged || !found) {
    throw new OperatorError(
      `--rerun: run ${bundle.request.runId} has no proof of a winning or submitted patch.`,
      'Leave out --rerun, or start again with `replayx run`.',
    );
  }
  const [repro, { regressionTest }] = [reproIn(found), found];
  const { project, base } = await openCloneFor(bundle, repo);
  const { incident, settings } = bundle.request;
  // These four open this machine to the commands, so only its own operator may set them.
  const { env, copy, services, readable } = ownKey ? settings : await readSettings(project);
  // A test that the patch brought is found again; as a given command it would pass for the incident's own repro.
  const isFoundAgain =
    !repro || isOwnTest(repro.source) || (bundle.dataOf('intake')?.reproducesByHidden === true && !regressionTest);
  const commands = isFoundAgain ? settings.commands : { ...settings.commands, failing: repro.command };
  const patch = bundle.readFile(judged.patch);
  const { plugins, pluginGrant } = await pluginsOfRerun(bundle.request, {
    project,
    base,
    patch,
    isNamed: repo !== undefined,
    ownKey,
  });
  const given = { ...settings, commands, env, copy, services, readable, plugins };
  refuseCredentials(given);
  const [secrets, carried] = [secretsAfter(bundle.request.runId), readCarried(bundle)];
  if (!ownKey)
    await refusePrivate(
      project,
      [...carried].filter(([, stored]) => secrets.lacksFor(stored)).map(([file]) => file),
    );
  await restoreSecrets(secrets, project, { settings: given, base }, carried);
  // A bundle of release 0.1.0 has its secrets and its skill's title in full, and the new one must not.
  const stored = concealCommands(given, secrets);
  const skill = repro?.knownFailure ? bundle.dataOf('skill-match')?.match : null;
  const title =
    repro && skill && lentPart({ ...skill, commands: { failing: secrets.concealCommand(repro.command) } }).title;
  const request: Request = {
    ...bundle.request,
    runId: newRunId(),
    // A borrowed repro proves the known failure, and not the report that resembles it.
    incident: title ? cleanIncident('cli', { title, report: '' }) : withoutValues(incident, secrets.known),
    repo: project.dir,
    base,
    settings: stored,
    failingTests: isFoundAgain ? [] : repro.tests,
    // The tests that an agent wrote are run again as they are. No model is asked for others.
    engine: 'embedded',
    submission: { kind: 'patch' },
    until: null,
    noSandbox,
    pluginGrant,
    afresh: true,
    filing: undefined,
  };
  const files: NewRun['files'] = { ...filesOfTestSets(bundle), [SUBMITTED_PATCH]: patch };
  for (const [file, content] of secrets.concealFiles(carried, patch.toString())) files[`${CARRIED}/${file}`] = content;
  Object.assign(files, filesOfHidden(bundle));
  if (repro?.source === 'hidden' && regressionTest)
    files[`${CARRIED}/${regressionTest.file}`] = bundle.readFile(regressionTest.stored);
  holdSecrets(request.runId, secrets);
  return { request, files, notices: [] };
}

/** Someone else's bundle could name any file as one that it lacks. It gets only those that a run here would carry. */
async function refusePrivate(project: Project, files: string[]): Promise<void> {
  for (const file of files) {
    if (!(await isPrivate(project, file))) continue;
    throw new OperatorError(
      `--rerun: someone else's bundle asks for ${file}, which is kept private in this checkout.`,
      'If its commands may read that file, put it into a clone that does not ignore it, and pass that with --repo.',
    );
  }
}

/** The run's project folder in its own repository or in another clone, which must hold the base commit. */
export async function openCloneFor(bundle: Bundle, repo?: string): Promise<{ project: Project; base: string }> {
  const intake = bundle.dataOf('intake');
  if (!intake) throw new Error(`${bundle.dir} has no base commit.`);
  const { root } = await openProject(repo ?? bundle.request.repo);
  const base = intake.base.id;
  const project = await openProject(path.join(root, intake.folder));
  if (project.root !== root || !(await tryGit(['cat-file', '-e', `${base}^{commit}`], { cwd: root })).ok) {
    throw new OperatorError(
      `repo: ${root} does not hold the run's project at its base commit ${base}.`,
      'Fetch that commit, or pass a clone that has it with --repo.',
    );
  }
  return { project, base };
}
