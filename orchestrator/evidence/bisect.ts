import path from 'node:path';
import type { Bisect } from '../contracts/evidence.ts';
import { memoize } from '../workspace/memoize.ts';
import { callsScripts, parseManifest } from '../workspace/package-scripts.ts';
import { namedPaths, referencedFiles } from './check-files.ts';
import { sameFailure } from './failure.ts';
import { findBoundary } from './find-boundary.ts';
import type { Seen } from './find-boundary.ts';
import { readLog, shortId } from './history.ts';
import type { LoggedCommit } from './history.ts';
import { isGreen } from './green.ts';
import { failureIn, settleRepro } from './subject.ts';
import type { Subject } from './subject.ts';
import { traceRepro } from './trace.ts';

const MOST_COMMITS = 20_000;
const MOST_PATHS = 300;

/** Finds the commit that broke the repro, by carrying the repro back through the history. */
export async function bisect(subject: Subject): Promise<Bisect> {
  const { store } = subject.workspace;
  const [carried, trace] = await Promise.all([filesToCarry(subject), traceRepro(subject)]);
  const probes = new Map<string, Bisect['probes'][number]>();
  const known = new Map<string, LoggedCommit>();
  const probe = memoize(async (id: string): Promise<Seen> => {
    const logged = known.get(id);
    if (!logged || id === subject.base) return 'bad';
    const { seen, receipt } = await probeCommit(subject, logged, carried);
    probes.set(id, { commit: logged.commit, result: seen === 'different' ? 'bad' : seen, receipt });
    return seen;
  });
  const log = async (...args: string[]) => {
    const commits = await readLog(store, ['--first-parent', `--max-count=${MOST_COMMITS}`, ...args]);
    for (const logged of commits) known.set(logged.commit.id, logged);
    return commits;
  };
  const search = async (line: LoggedCommit[], steps?: number[]) => {
    const boundary = await findBoundary(line.length, (index) => probe(line[index]?.commit.id ?? ''), steps);
    return boundary && { good: line[boundary.good], suspects: line.slice(boundary.bad, boundary.good) };
  };

  const all = await log(subject.base, '--');
  const paths = trace.code.length > 0 && trace.code.length <= MOST_PATHS ? trace.code : [];
  const touching = new Set(
    (paths.length > 0 ? await log(subject.base, '--', ...paths) : all).map(({ commit }) => commit.id),
  );
  // Only the states that the loaded files have been in are probed: each is the parent of a commit that touched them.
  const states = all.filter((_, index) => index === 0 || touching.has(all[index - 1]?.commit.id ?? ''));
  const searchAll = async () => {
    const coarse = (await search(states)) ?? (states.length < all.length ? await search(all) : null);
    return coarse && narrow(all, coarse, touching, probe, search);
  };
  const deployed = await deployedBetween(subject, all, probe);
  let found = deployed ? await search(deployed, [deployed.length - 1]) : await searchAll();

  // A merge is only the door that the culprit came in by.
  for (let merge = found?.suspects[0]; found?.suspects.length === 1 && merge?.parents[1]; merge = found.suspects[0]) {
    const branch = await log('--boundary', `${merge.parents[0]}..${merge.parents[1]}`, '--');
    const inner = branch[0] && (await probe(branch[0].commit.id)) === 'bad' ? await search(branch) : null;
    if (!inner) break;
    found = inner;
  }

  const order = [...known.keys()];
  const ordered = [...probes.values()].sort((a, b) => order.indexOf(a.commit.id) - order.indexOf(b.commit.id));
  return { ...conclude(found, ordered, all.length), probes: ordered };
}

interface Range {
  good: LoggedCommit | undefined;
  /** Newest first. The first is bad, and one of them broke the repro. */
  suspects: LoggedCommit[];
}

/** The commits from the deployment at the onset back to the one before, once the repro has borne both out. */
async function deployedBetween(
  { telemetry }: Subject,
  all: LoggedCommit[],
  probe: (id: string) => Promise<Seen>,
): Promise<LoggedCommit[] | null> {
  const [bad, good] = [telemetry?.after?.commit, telemetry?.before?.commit];
  const [from = -1, to = -1] = [bad, good].map((id) => all.findIndex(({ commit }) => commit.id === id));
  if (!bad || !good || from < 0 || to <= from) return null;
  const [atOnset, before] = await Promise.all([probe(bad), probe(good)]);
  return atOnset === 'bad' && before === 'good' ? all.slice(from, to + 1) : null;
}

/** Confirms a range found among some of the commits against all of them, since data and configuration break things too. */
async function narrow(
  all: LoggedCommit[],
  range: Range,
  touching: Set<string>,
  probe: (id: string) => Promise<Seen>,
  search: (line: LoggedCommit[]) => Promise<Range | null>,
): Promise<Range | null> {
  const position = (logged: LoggedCommit | undefined) => all.findIndex(({ commit }) => commit.id === logged?.commit.id);
  const line = all.slice(position(range.suspects[0]), position(range.good) + 1);
  const likely = line.at(-2);
  if (likely && touching.has(likely.commit.id) && ['bad', 'different'].includes(await probe(likely.commit.id)))
    return { good: range.good, suspects: [likely] };
  return search(line);
}

function conclude(found: Range | null, probes: Bisect['probes'], commits: number): Omit<Bisect, 'probes'> {
  const [newest, ...older] = found?.suspects ?? [];
  if (!found?.good || !newest) {
    const skipped = probes.filter(({ result }) => result === 'skipped').length;
    const summary =
      commits === 1
        ? 'There is no earlier commit to compare with. In a shallow clone, run `git fetch --unshallow` first.'
        : `No earlier commit passes the repro (${probes.length} probed, ${skipped} could not run it).`;
    return { culprit: null, lastGood: null, summary };
  }
  const lastGood = found.good.commit;
  if (older.length > 0) {
    const summary = `The repro passes at ${shortId(lastGood)} and fails at ${shortId(newest.commit)}. The ${older.length} between cannot run it.`;
    return { culprit: null, lastGood, summary };
  }
  return {
    culprit: newest.commit,
    lastGood,
    summary: `The repro passes at ${shortId(lastGood)} and fails from ${shortId(newest.commit)} on.`,
  };
}

async function probeCommit(
  subject: Subject,
  { commit, tree }: LoggedCommit,
  carried: Map<string, string>,
): Promise<{ seen: Seen; receipt: string }> {
  const { workspace, repro, failure } = subject;
  const rewrites = new Map([...carried, ...(await todaysScripts(subject, tree))]);
  const { receipt, setupFailed } = await settleRepro(subject, { label: `bisect.${shortId(commit)}`, tree, rewrites });
  if (isGreen(receipt, repro)) return { seen: 'good', receipt: receipt.id };
  const found = await failureIn(workspace, receipt, repro, subject.tree);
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

/** An old package.json may lack the script that the repro calls. */
async function todaysScripts({ workspace, tree, repro }: Subject, oldTree: string): Promise<[string, string][]> {
  if (!callsScripts(repro.command)) return [];
  const file = path.join(workspace.project.folder, 'package.json');
  const [old, today] = (await Promise.all([oldTree, tree].map((from) => workspace.store.text(from, file)))).map(
    parseManifest,
  );
  return old && today ? [[file, JSON.stringify({ ...old, scripts: today.scripts })]] : [];
}
