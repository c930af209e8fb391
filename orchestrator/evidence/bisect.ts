import type { Bisect } from '../contracts/evidence.ts';
import { commitProbes } from './commit-probes.ts';
import { findBoundary } from './find-boundary.ts';
import type { SearchOptions, Seen } from './find-boundary.ts';
import { readLog, shortId } from './history.ts';
import type { LoggedCommit } from './history.ts';
import type { Subject } from './subject.ts';
import { traceRepro } from './trace.ts';

const FIRST_PARENTS = ['--first-parent', '--max-count=20000'];
const MOST_PATHS = 300;
const RECENT_COMMITS = 100;

/** Finds the commit that broke the repro, by carrying the repro back through the history. */
export async function bisect(subject: Subject): Promise<Bisect> {
  const { store } = subject.workspace;
  const probes = new Map<string, Bisect['probes'][number]>();
  const known = new Map<string, LoggedCommit>();
  const log = async (...args: string[]) => {
    const commits = await readLog(store, [...FIRST_PARENTS, ...args]);
    for (const logged of commits) known.set(logged.commit.id, logged);
    return commits;
  };
  const [runs, all, touched] = await Promise.all([
    commitProbes(subject),
    log(subject.base, '--'),
    touchingCommits(subject),
  ]);
  const probe = async (id: string): Promise<Seen> => {
    const logged = known.get(id);
    if (!logged || id === subject.base) return 'bad';
    const { seen, receipt } = await runs.probe(logged);
    probes.set(id, { commit: logged.commit, result: seen === 'different' ? 'bad' : seen, receipt });
    return seen;
  };
  const search = async (line: LoggedCommit[], options: SearchOptions = {}) => {
    const foresee = (indexes: number[]) => runs.foresee(indexes.flatMap((index) => line[index] ?? []));
    const boundary = await findBoundary(line.length, (index) => probe(line[index]?.commit.id ?? ''), {
      ...options,
      foresee,
    });
    return boundary && { good: line[boundary.good], suspects: line.slice(boundary.bad, boundary.good) };
  };

  const touching = new Set(touched ?? all.map(({ commit }) => commit.id));
  // Only the states that the loaded files have been in are probed: each is the parent of a commit that touched them.
  const states = all.filter((_, index) => index === 0 || touching.has(all[index - 1]?.commit.id ?? ''));
  const recent = all.slice(0, RECENT_COMMITS).filter(({ commit }) => touching.has(commit.id)).length;
  const searchAll = async () => {
    const coarse = (await search(states, { recent })) ?? (states.length < all.length ? await search(all) : null);
    return coarse && narrow(all, coarse, touching, probe, search);
  };
  const deployed = await deployedBetween(subject, all, probe);
  let found = deployed ? await search(deployed, { steps: [deployed.length - 1] }) : await searchAll();

  // A merge is only the door that the culprit came in by.
  for (let merge = found?.suspects[0]; found?.suspects.length === 1 && merge?.parents[1]; merge = found.suspects[0]) {
    const branch = await log('--boundary', `${merge.parents[0]}..${merge.parents[1]}`, '--');
    const inner = branch[0] && (await probe(branch[0].commit.id)) === 'bad' ? await search(branch) : null;
    if (!inner) break;
    found = inner;
  }

  await runs.settle();
  const order = [...known.keys()];
  const ordered = [...probes.values()].sort((a, b) => order.indexOf(a.commit.id) - order.indexOf(b.commit.id));
  return { ...conclude(found, ordered, all.length), probes: ordered };
}

interface Range {
  good: LoggedCommit | undefined;
  /** Newest first. The first is bad, and one of them broke the repro. */
  suspects: LoggedCommit[];
}

/** The commits that changed a file that the repro loads. Null when those files are unknown or too many. */
async function touchingCommits(subject: Subject): Promise<string[] | null> {
  const { code } = await traceRepro(subject);
  if (code.length === 0 || code.length > MOST_PATHS) return null;
  return (await subject.workspace.store.git(['rev-list', ...FIRST_PARENTS, subject.base, '--', ...code])).split('\n');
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
