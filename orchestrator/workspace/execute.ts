import fs from 'node:fs';
import path from 'node:path';
import { FORMAT_VERSION } from '../contracts/common.ts';
import { sha256 } from '../contracts/digest.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { readResultFiles, readTestReport } from '../runners/reports/index.ts';
import type { AddedRunners } from '../runners/runner.ts';
import { plainText } from '../text/plain.ts';
import { mapStrings, stringsIn } from '../text/prose.ts';
import { MASK, redact, redactKnown } from '../text/redact.ts';
import type { Secrets } from '../text/secrets.ts';
import type { Command, Execution } from './command.ts';
import type { Writer } from './compiled.ts';
import type { Copy } from './copy.ts';
import type { Launcher } from './launcher.ts';
import { filesIn, watchLcovFiles } from './lcov-files.ts';
import { withScripts } from './package-scripts.ts';
import { probeEnvironment } from './probe-environment.ts';
import { runProcess } from './process.ts';
import type { Project } from './project.ts';
import { readersByFile, readRecords } from './records.ts';
import type { Removals } from './removals.ts';
import { earlierRounds, inRounds, outputsOf } from './rounds.ts';
import type { Watch } from './running.ts';
import type { Sandbox } from './sandboxes/sandbox.ts';
import { withShims } from './shims.ts';
import { withStandIns } from './stand-ins.ts';
import type { Store } from './store.ts';
import { watchWrittenResults } from './written-results.ts';

const TAIL_CHARACTERS = 32_000;
const ERROR_CHARACTERS = 8000;

export interface Machinery {
  project: Project;
  store: Store;
  sandbox: Sandbox;
  launcher: Launcher;
  scratch: string;
  removals: Removals;
  secrets: Secrets;
  signal: AbortSignal;
  /** The trees that hold nothing of a patch or a worker. */
  bases: Set<string>;
  watch: Watch;
  /** With `false`, every tree gets the checkout's packages, whatever its lockfiles name. */
  installs?: boolean;
  addedRunners?: () => Promise<AddedRunners | undefined>;
  /** The folder with a Unix socket for each service that this command may reach. */
  sockets?: string;
}

/** The files of a command's copy that may hold placeholders. */
export const concealedFiles = async (
  { store, secrets }: Machinery,
  { tree, rewrites }: Pick<Command, 'tree' | 'rewrites'>,
): Promise<Map<string, string>> => new Map([...(await store.texts(tree, secrets.files)), ...(rewrites ?? [])]);

function writerOf({ bases, launcher }: Machinery, given: Command): Writer | null {
  const { command, tree, commit, rewrites, env, watch, mayBeReused } = given;
  if (commit || rewrites?.size) return null;
  const isOperators = mayBeReused === true || Object.values(launcher.site.settings.commands).includes(command);
  return { key: JSON.stringify([tree, command, env, watch]), isTrusted: isOperators && bases.has(tree) };
}

/** Runs one command in a prepared copy and writes its receipt. */
export async function execute(machinery: Machinery, copy: Copy, id: string, command: Command): Promise<Execution> {
  const { project, sandbox, launcher, secrets, signal } = machinery;
  const dir = fs.mkdtempSync(path.join(machinery.scratch, 'job-'));
  const out = path.join(dir, 'out');
  for (const folder of ['reports', 'records']) fs.mkdirSync(path.join(out, folder), { recursive: true });
  const trials = command.watch?.job && secrets.revealJob(command.watch.job, await concealedFiles(machinery, command));
  if (trials) fs.writeFileSync(path.join(out, 'job.json'), trials);

  const commandText = await withScripts(machinery.store, command.tree, project.folder, command.command);
  const readWritten = command.bare ? null : await watchWrittenResults(machinery, copy, command.tree, commandText);
  const keepsWrites = command.keepsWrites === true || readWritten !== null || !sandbox.overlay;
  const request = { copy, dir, commandText, prepares: command.prepares === true, writer: writerOf(machinery, command) };
  const job = await launcher.jobFor(request, keepsWrites, machinery.sockets);
  const view = sandbox.viewOf(job);
  const probed = {
    ...launcher.environment(view),
    ...copy.env,
    ...probeEnvironment(machinery, view, command, commandText),
    ...secrets.environmentFor(command.command, stringsIn(launcher.site.settings.telemetry)),
    ...command.env,
  };
  const added = command.bare
    ? undefined
    : await (await machinery.addedRunners?.())?.watch({ real: out, seen: view.out }, probed);
  const env = withShims(
    withStandIns(added?.variables ?? probed, out, view),
    commandText,
    path.join(out, 'bin'),
    path.join(view.out, 'bin'),
  );
  if (keepsWrites) [copy.dirty, copy.builtFor] = [true, null];
  const readLcov = command.watch?.lines ? await watchLcovFiles(machinery.store, copy) : null;
  // Results that a runner writes into the copy, or for a plugin, would be one round's or another's.
  const rounds = readWritten || added ? undefined : command.rounds;
  const { argv, cwd } = sandbox.launch(
    job,
    rounds ? inRounds(command.command, rounds, out, view) : ['/bin/sh', '-c', command.command],
  );
  // Wherever the copy was, a receipt shows the checkout's paths.
  const known = [...launcher.secrets, ...secrets.known];
  const clean = (text: string) => redact(plainText(text).replaceAll(view.root, project.root), known);
  // A gate may have built it from the arguments that it saw a process get.
  const shown = secrets.concealCommand(command.command, { onlyHeld: true });
  const ended = machinery.watch.start(command, shown, { reports: path.join(out, 'reports'), root: view.root }, clean);
  command.talk?.open(path.join(out, 'talk'), (text) => (known.length > 0 ? redactKnown(text, known) : text));
  const [startedAt, started] = [new Date().toISOString(), performance.now()];
  const { output, ...exit } = await runProcess(argv, {
    cwd,
    env,
    outputFile: path.join(dir, 'output'),
    seconds: command.seconds,
    sooner: command.sooner,
    progressFile: (rounds ?? command.watch?.job) && path.join(out, 'progress'),
    signal,
    stopped: command.talk?.stopped,
  }).finally(() => (command.talk?.close(), ended()));
  for (const { keep } of job.caches) keep?.(exit.exitCode !== null);
  const milliseconds = Math.round(performance.now() - started);

  const outputs = rounds ? outputsOf(output.toString()) : [output.toString()];
  const text = outputs.at(-1) ?? '';
  // Twice the tail is redacted, so that the cut cannot leave half of a secret.
  const tail = clean(text.slice(-2 * TAIL_CHARACTERS)).slice(-TAIL_CHARACTERS);
  const findWritten = async (pattern: string) =>
    (await filesIn(machinery.store, copy, ['--others', '--modified', '--', pattern])).map(({ file }) => file);
  const report = command.bare
    ? null
    : (readTestReport({ outFolder: path.join(out, 'reports'), output: text, root: view.root }, [
        ...((await readWritten?.(text)) ?? []),
        ...((await added?.read(text)) ?? []),
      ]) ?? (command.keepsWrites ? await readResultFiles(findWritten, view.root) : null));
  const records = readRecords(path.join(out, 'records'), view.root);
  const receipt: Receipt = {
    formatVersion: FORMAT_VERSION,
    id,
    command: shown,
    tree: command.tree,
    rewritten: [...(command.rewrites?.keys() ?? [])],
    env: mapStrings(command.env ?? {}, (value) => redactKnown(value, secrets.known)),
    sandbox: sandbox.kind,
    ...exit,
    // With the rest of the output known, its digest would confirm a guess at a secret.
    output: { digest: sha256(tail.includes(MASK) ? tail : output), bytes: output.length, tail },
    report: report && {
      ...report,
      tests: report.tests.map((test) => ({
        ...test,
        name: clean(test.name),
        error: test.error && clean(test.error.slice(0, 2 * ERROR_CHARACTERS)).slice(0, ERROR_CHARACTERS),
      })),
    },
    ...(command.recordsReads && { reads: readersByFile(records.flat(), view.root) }),
    ...(rounds && { earlierRounds: earlierRounds({ out, root: view.root, outputs }, { ...exit, report }) }),
    startedAt,
    milliseconds,
  };
  machinery.removals.discard(dir);
  return { receipt, records, ...(readLcov && { lcov: await readLcov() }), setupFailed: false };
}
