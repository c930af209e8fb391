import type { Bisect } from '../../contracts/evidence.ts';
import { commitProbes } from './commit-probes.ts';
import { findBoundary } from './find-boundary.ts';
import type { SearchOptions, Seen } from './find-boundary.ts';
import { FIRST_PARENTS, readLog, shortId } from './history.ts';
import type { LoggedCommit } from './history.ts';
import { authoringCommits, touchingCommits } from './likely-commits.ts';
import type { Subject } from '../../checks/subject.ts';

const RECENT_COMMITS = 100;
/** Up to this many older commits are probed as quickly as they could be ruled out. */
const FEW_COMMITS = 8;
const NEWEST_CHANGES = 3;

/** Finds the commit that broke the repro, by carrying the repro back through the history. */
export async function bisect(subject: Subject): Promise<Bisect> {
  const { store } = subject.workspace;
  const probes = new Map<string, Bisect['probes'][number]>();
  const known = new Map<string, LoggedCommit>();
  const withBug = new Set<string>();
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
    if (seen === 'bad') withBug.add(id);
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

  /** Where the code may have worked until its data changed: at its newest changes, and at the oldest that can show the bug. */
  const brokenByData = (touching: Set<string>): number[] => {
    const changes = all.flatMap(({ commit }, index) => (index > 0 && touching.has(commit.id) ? index : []));
    const oldestBad = all.findLastIndex(({ commit }) => withBug.has(commit.id));
    const first = changes.find((index) => index >= oldestBad) ?? all.length - 1;
    return [...new Set([...changes.slice(0, NEWEST_CHANGES), first])].filter((index) => index > 0);
  };

  /** Probes the parents of the commits in the first set, and narrows what it finds with each further one. */
  const searchAmong = async (line: LoggedCommit[], sets: Set<string>[]): Promise<Range | null> => {
    const [likely, ...wider] = sets;
    const isWhole = line === all;
    const states = line.filter((_, index) => index === 0 || (likely?.has(line[index - 1]?.commit.id ?? '') ?? true));
    const oldest = line.at(-1);
    if (!isWhole && oldest && !states.includes(oldest)) states.push(oldest);
    const recent = line.slice(0, RECENT_COMMITS).filter(({ commit }) => likely?.has(commit.id) ?? true).length;
    const coarse = await search(states, isWhole ? { recent } : { steps: [states.length - 1] });
    if (states.length === line.length) return coarse;
    if (!coarse && isWhole && likely && wider.length === 0) return search(line, { steps: brokenByData(likely) });
    if (!coarse) return searchAmong(line, wider);
    // Data and configuration break things too, so the likely commit itself must be seen to fail.
    const position = (logged: LoggedCommit | undefined) => line.findIndex((each) => each === logged);
    const between = line.slice(position(coarse.suspects[0]), position(coarse.good) + 1);
    const first = between.at(-2);
    if (first && likely?.has(first.commit.id) && ['bad', 'different'].includes(await probe(first.commit.id)))
      return { good: coarse.good, suspects: [first] };
    return searchAmong(between, wider);
  };
  const searchAll = async () => searchAmong(all, await likelySets(subject, all, touched));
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

/** The commits to suspect, the fewest first. Of the old ones, those whose lines still run come before the rest. */
async function likelySets(subject: Subject, all: LoggedCommit[], touched: string[] | null): Promise<Set<string>[]> {
  if (!touched) return [];
  const newest = new Set(all.slice(0, RECENT_COMMITS).map(({ commit }) => commit.id));
  const recent = touched.filter((id) => newest.has(id));
  const authors = touched.length - recent.length > FEW_COMMITS ? await authoringCommits(subject) : null;
  return [...(authors ? [new Set([...recent, ...authors])] : []), new Set(touched)];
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
