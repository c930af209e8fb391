import path from 'node:path';
import { callsScripts, parseManifest } from '../../workspace/package-scripts.ts';
import { withInlineChecks } from '../../checks/files/inline.ts';
import { namedPaths, referencedFiles } from '../../checks/files/references.ts';
import { sameFailure } from '../../checks/failure/failure.ts';
import type { Seen } from './find-boundary.ts';
import { failedTests, isGreen, isRealTest, whyUnsettled } from '../../checks/outcome.ts';
import { shortId } from './history.ts';
import type { LoggedCommit } from './history.ts';
import { failureIn, settleRepro } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';

interface Probed {
  seen: Seen;
  receipt: string;
}

interface CommitProbes {
  /** Runs the repro on a commit, once. */
  probe: (logged: LoggedCommit) => Promise<Probed>;
  /** Starts as many of these as can run beside the first. Only `probe` tells what they found. */
  foresee: (commits: LoggedCommit[]) => void;
  /** Waits for those that nobody asked about. */
  settle: () => Promise<unknown>;
}

export async function commitProbes(given: Subject): Promise<CommitProbes> {
  const subject = byFailingTests(given);
  const carried = await filesToCarry(subject);
  const started = new Map<string, Promise<Probed>>();
  // A wrong guess costs too much where a probe is a whole load, or the many runs of a flaky repro.
  const width = subject.telemetry || subject.failureRate < 1 ? 0 : subject.workspace.cores;
  const probe = (logged: LoggedCommit) => {
    const probed = started.get(logged.commit.id) ?? probeCommit(subject, logged, carried);
    started.set(logged.commit.id, probed);
    return probed;
  };
  return {
    probe,
    foresee(commits) {
      if (!started.has(commits[0]?.commit.id ?? '')) void Promise.allSettled(commits.slice(0, width).map(probe));
    },
    settle: () => Promise.allSettled(started.values()),
  };
}

/** The command's other tests fail on any commit that is older than what they test. */
function byFailingTests(subject: Subject): Subject {
  const { repro, steadyRuns = [] } = subject;
  const [tests = [], ...others] = steadyRuns.map((run) => (run.report?.complete ? failedTests(run) : []));
  const areSteady = tests.every((test) => isRealTest(test) && others.every((failed) => failed.includes(test)));
  return repro.tests.length === 0 && areSteady ? { ...subject, repro: { ...repro, tests } } : subject;
}

async function probeCommit(
  subject: Subject,
  { commit, tree }: LoggedCommit,
  carried: Map<string, string>,
): Promise<Probed> {
  const { workspace, repro, failure } = subject;
  const rewrites = new Map([
    ...carried,
    ...(await todaysInlineTests(subject, tree)),
    ...(await todaysScripts(subject, tree)),
  ]);
  const { receipt, setupFailed } = await settleRepro(subject, {
    label: `bisect.${shortId(commit)}`,
    tree,
    commit: commit.id,
    rewrites,
  });
  const isCutShort = whyUnsettled(receipt) !== null;
  if (!isCutShort && isGreen(receipt, repro)) return { seen: 'good', receipt: receipt.id };
  const found = await failureIn(workspace, receipt, repro, subject.tree);
  if (isCutShort) {
    // It says something only where the bug itself is a run that never ends.
    const hangsToo =
      receipt.killed === 'deadline'
        ? failure.kind === 'timeout'
        : receipt.killed === 'output-cap' && sameFailure(found, failure);
    return { seen: hangsToo && !setupFailed ? 'bad' : 'skipped', receipt: receipt.id };
  }
  const cannotRun = setupFailed || found.kind === 'cannot-run' || /is not a (function|constructor)/.test(found.message);
  return { seen: sameFailure(found, failure) ? 'bad' : cannotRun ? 'skipped' : 'different', receipt: receipt.id };
}

/** The check files that the repro loads or names, and the data that they name. */
async function filesToCarry(subject: Subject): Promise<Map<string, string>> {
  const { workspace, tree, checks, repro } = subject;
  const { checks: loaded } = await traceRepro(subject);
  const all = new Set(checks.all);
  const named = (await namedPaths(workspace, tree, [repro.command])).filter((file) => all.has(file));
  const texts = await workspace.store.texts(tree, loaded.length > 0 ? [...loaded, ...named] : all);
  const data = [...texts].flatMap(([file, text]) => referencedFiles(file, text, all));
  return new Map([...texts, ...(await workspace.store.texts(tree, data))]);
}

/** A failing test that stands inside a module is put into that module's older version. */
async function todaysInlineTests(subject: Subject, oldTree: string): Promise<[string, string][]> {
  const { workspace, tree, checks, failure, steadyRuns = [] } = subject;
  const failed = steadyRuns.flatMap(({ report }) => report?.tests.filter(({ status }) => status === 'failed') ?? []);
  const files = [...failed, ...failure.frames].flatMap(({ file }) => (file && !checks.has(file) ? file : []));
  const [old, today] = await Promise.all([workspace.store.texts(oldTree, files), workspace.store.texts(tree, files)]);
  return [...old].flatMap(([file, text]) => {
    const merged = withInlineChecks(file, text, today.get(file) ?? text);
    return merged === text ? [] : [[file, merged]];
  });
}

/** An old package.json may lack the script that the repro calls. */
async function todaysScripts({ workspace, tree, repro }: Subject, oldTree: string): Promise<[string, string][]> {
  if (!callsScripts(repro.command)) return [];
  const file = path.join(workspace.project.folder, 'package.json');
  const [old, today] = (await Promise.all([oldTree, tree].map((from) => workspace.store.text(from, file)))).map(
    parseManifest,
  );
  return old && today ? [[file, JSON.stringify({ ...old, scripts: today.scripts })]] : [];
}
