import path from 'node:path';
import type { Readable } from 'node:stream';
import { holdSecrets, secretsAfter } from '../bundle/held-secrets.ts';
import { newRunId } from '../bundle/run-id.ts';
import { FORMAT_VERSION } from '../contracts/common.ts';
import type { Phase } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import { Commands } from '../contracts/incident.ts';
import type { Incident } from '../contracts/incident.ts';
import type { Kind } from '../contracts/kind.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import type { EngineChoice, Request, Submission } from '../contracts/request.ts';
import type { Requirement } from '../contracts/settings.ts';
import { restoreSecrets } from '../run/restore-secrets.ts';
import { decodeLoosely, readBytes, readInside } from '../text/read-file.ts';
import { redact, redactKnown } from '../text/redact.ts';
import { openProject } from '../workspace/project.ts';
import type { Project } from '../workspace/project.ts';
import { concealCommands, mergeCommands, refuseCredentials } from './commands.ts';
import { chooseCriteria } from './criteria/index.ts';
import { detectSuite } from './detect-suite.ts';
import { validate } from './document.ts';
import { readHiddenFolder } from './hidden.ts';
import { MOST_REPORT_MEGABYTES, readIncidentFile } from './incident-file.ts';
import { cleanIncident, withoutValues } from './incident.ts';
import type { RawIncident } from './incident.ts';
import { committedPlugins, pluginNotices, settingsDiffOf, withGrant } from './plugins.ts';
import {
  budgetsOfEnvironment,
  mayChangeSettings,
  readCommittedSettings,
  readSettings,
  SETTINGS_FILE,
} from './settings.ts';
import { readPatch, resolveRef } from './submission.ts';
import { uncommittedChange } from './uncommitted.ts';

/** What the operator gave. With `patch`, `ref` or `uncommitted`, the run judges that change. */
export interface RequestInput {
  incidentFile?: string;
  text?: string | Readable;
  /** A report that is already clean, in place of the two above. */
  incident?: Incident;
  /** Recorded OTLP files, or the folder of a run that telemetry opened, in place of a report. */
  telemetry?: string[];
  repo?: string;
  commands?: Commands;
  /** The run that `commands` were taken from, whose secrets they may need. */
  follows?: string;
  engine?: EngineChoice;
  /** A file's path, or a stream. */
  patch?: string | Readable;
  ref?: string;
  uncommitted?: boolean;
  kind?: Kind;
  acceptedChecks?: string[];
  /** A folder of hidden tests. */
  hidden?: string;
  overruled?: string[];
  /** The operator's acceptance criteria, in place of the report's. */
  criteria?: string[];
  until?: Phase;
  require?: Requirement;
  noSandbox?: boolean;
  /** Reads `replayx.yaml` from HEAD, as someone other than the operator edits the checkout. */
  committedSettings?: boolean;
}

/** `request` and `files` are for `Bundle.create`. `notices` tell the operator what was chosen for them. */
export interface NewRun {
  request: Request;
  files: Record<string, Uint8Array>;
  notices: string[];
}

/** Checks all of the operator's input. Nothing is stored and none of the project's commands is run. */
export async function createRequest(input: RequestInput): Promise<NewRun> {
  if (input.incidentFile !== undefined && input.text !== undefined) {
    throw new OperatorError('--text: an incident file was given too.', 'Give the report in one of them.');
  }
  if (input.telemetry && (input.incidentFile ?? input.text) !== undefined) {
    throw new OperatorError('--telemetry: a report was given too.', 'Give one of the two.');
  }
  const flags = validate('--', input.commands ?? {}, Commands);
  if (input.kind === 'refactor' && (flags.failing ?? input.telemetry)) {
    throw new OperatorError(
      `--kind: a refactor changes no behaviour, and ${flags.failing ? '--failing' : '--telemetry'} shows a fault that the change should mend.`,
      'Leave out one of the two. Give a command that passes on both sides with --healthy.',
    );
  }
  const file = input.incidentFile === undefined ? undefined : await readIncidentFile(input.incidentFile);
  const project = await openProject(input.repo ?? file?.repo ?? '.');
  const work = input.uncommitted
    ? await uncommittedChange(project, 'Give a committed change with --ref REF, or a diff with --patch FILE.')
    : undefined;
  const patch = input.patch === undefined ? work?.patch : await readPatch(input.patch);
  const submission: Submission | null = patch ? patchSubmission(input) : await refSubmission(project, input.ref);
  const hiddenFolder = input.hidden ?? file?.hidden;
  const hiddenField = input.hidden === undefined ? `${input.incidentFile}: hidden` : undefined;
  const hidden = hiddenFolder === undefined ? {} : readHiddenFolder(hiddenFolder, project, hiddenField);
  const notices = [...(work?.notices ?? [])];

  // The patch may be the checkout's own uncommitted work, and it must not choose the commands that judge it.
  const namesSettings = patch && mayChangeSettings(project, patch);
  if (namesSettings) notices.push(`The patch names ${SETTINGS_FILE}, so that file is read from HEAD.`);
  const configured = await (namesSettings || input.committedSettings
    ? readCommittedSettings(project)
    : readSettings(project));
  const suspect =
    submission?.kind === 'ref' ? await settingsDiffOf(project, submission.ref) : (work ?? namesSettings) && patch;
  if (suspect && !input.committedSettings) configured.plugins = await committedPlugins(project, suspect);
  notices.push(...(await pluginNotices(project, configured)));
  const given = {
    ...configured,
    budgets: { ...budgetsOfEnvironment(), ...configured.budgets },
    commands: mergeCommands(flags, file?.commands, configured.commands),
    ...(input.require && { require: input.require }),
  };
  // A configured repro is that of some bug, which a refactor leaves as it is.
  if (input.kind === 'refactor') delete given.commands.failing;
  refuseCredentials(given);
  const secrets = secretsAfter(input.follows);
  await restoreSecrets(secrets, project, { settings: given, base: project.head }, new Map());
  for (const name of given.env) secrets.noteVariable(name, process.env[name]);
  for (const name of given.copy) {
    const content = readInside(project.root, path.join(project.folder, name));
    if (content) secrets.noteFile(name, content);
  }
  const settings = concealCommands(given, secrets);

  const recorded =
    input.telemetry &&
    (await (await import('./telemetry/recording.ts')).readRecording(input.telemetry, project, settings));
  notices.push(...(recorded?.notices ?? []));
  const incident =
    input.incident ??
    recorded?.incident ??
    cleanIncident(
      file ? 'file' : 'cli',
      file ?? (await readText(input.text)) ?? describe(settings.commands, submission),
    );
  const suite = (settings.commands.suite ?? settings.commands.healthy) ? null : await detectSuite(project);
  if (suite) {
    settings.commands = { ...settings.commands, suite };
    notices.push(
      `No test command is configured, so the suite is \`${suite}\`. Change it with --suite or \`replayx init\`.`,
    );
  }

  const stored = withoutValues(incident, secrets.known);
  const own = input.criteria?.map((text) => redactKnown(text, secrets.known));
  const criteria = await chooseCriteria(stored.report, own);
  const request: Request = {
    formatVersion: FORMAT_VERSION,
    runId: newRunId(),
    incident: stored,
    ...(criteria && { criteria }),
    repo: project.dir,
    base: project.head,
    settings,
    failingTests: [],
    engine: input.engine ?? 'auto',
    submission,
    ...(input.kind && { kind: input.kind }),
    acceptedChecks: (input.acceptedChecks ?? []).map((check) => fromRoot(project, check)),
    ...(input.overruled && { overruled: input.overruled }),
    ...(hiddenFolder !== undefined && { hiddenFolder: path.resolve(hiddenFolder) }),
    until: input.until ?? null,
    noSandbox: input.noSandbox ?? false,
    ...withGrant(project, settings),
  };
  holdSecrets(request.runId, secrets);
  return { request, files: { ...hidden, ...(patch && { [SUBMITTED_PATCH]: patch }) }, notices };
}

const patchSubmission = ({ patch }: RequestInput): Submission =>
  typeof patch === 'string' ? { kind: 'patch', name: redact(path.basename(patch)) } : { kind: 'patch' };

async function refSubmission(project: Project, ref: string | undefined): Promise<Submission | null> {
  return ref === undefined ? null : { kind: 'ref', ref: await resolveRef(project, ref), name: redact(ref) };
}

async function readText(text: RequestInput['text']): Promise<RawIncident | undefined> {
  if (text === undefined) return undefined;
  if (typeof text === 'string') return { report: text };
  return { report: decodeLoosely(await readBytes('--text', text, MOST_REPORT_MEGABYTES)) };
}

/** The incident of a run that was given no report. */
function describe({ failing, suite }: Commands, submission: Submission | null): RawIncident {
  if (submission && !failing) return { title: 'A submitted patch', report: '' };
  const command = failing ?? suite;
  if (command) return { title: `\`${command}\` fails`, report: '' };
  throw new OperatorError(
    'report: there is no bug to work on.',
    'Give an incident file, a report with --text, or a command that fails with --failing.',
  );
}

function fromRoot({ root }: Project, check: string): string {
  const relative = path.relative(root, path.resolve(root, check));
  if (relative && relative.split(path.sep)[0] !== '..') return relative;
  throw new OperatorError(`--accept-check: ${check} is not a file in ${root}.`, 'Give its path from that folder.');
}
