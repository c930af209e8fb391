// The worker that reads a patch and tries to break it. It argues only by writing tests.
import { isDeepStrictEqual } from 'node:util';
import { readTestSets, REVIEW_SET, writeTestSet } from '../../bundle/test-sets.ts';
import type { Difference } from '../../contracts/differences.ts';
import type { TestSet } from '../../contracts/independent-tests.ts';
import type { Candidate } from '../../contracts/theory.ts';
import { tryFile } from '../../proof/independent/try-file.ts';
import type { Leads, ReviewInput } from '../../proof/review.ts';
import { redact } from '../../text/redact.ts';
import { Draft } from '../../workers/draft.ts';
import { writeTests } from '../../workers/write-tests.ts';
import type { Written } from '../../workers/write-tests.ts';
import { nameOf } from '../candidate.ts';
import { workersOf } from '../engines.ts';
import { dataOf } from '../run.ts';
import type { Run } from '../run.ts';
import { carriedFiles, withoutHidden } from '../trees.ts';
import { readKeptSets } from './kept-sets.ts';
import { adoptSet, benchOf, draftSet, filesIn, testFilesOf, writerBriefOf } from './writers.ts';

const CONTEXT_LINES = 12;

/** A patch meets its own reviewer's tests, and those written against the run's earlier patches. A rerun has only the latter. */
export function reviewerOf(run: Run, candidate: Candidate): ReviewInput['reviewer'] {
  const [workers, { bundle }] = [workersOf(run), run];
  if (!workers && readTestSets(bundle, REVIEW_SET).size === 0) return null;
  const name = `${REVIEW_SET}-${candidate.tree.slice(0, 12)}`;
  const worker = `review.${nameOf(candidate)}`;
  let latest: { leads: Leads; set: Promise<TestSet> } | undefined;
  const draftFor = (leads: Leads): Promise<TestSet> => {
    if (latest && isDeepStrictEqual(latest.leads, leads)) return latest.set;
    const write = () => review(run, worker, candidate, leads);
    // One that began before the suite raised a doubt ends first, since the next takes its name.
    latest = { leads, set: Promise.allSettled([latest?.set]).then(() => draftSet(run, { name, worker, write })) };
    return latest.set;
  };
  const tests = async (leads: Leads) => {
    const own = workers ? await adoptSet(run, name, await draftFor(leads), { isWorthKeeping: true }) : null;
    if (workers) await addEarlierFindings(run);
    const sets = readTestSets(bundle, REVIEW_SET);
    // On a new base the patch has another tree, and the reviews of the old one stand.
    const { note = '', isFinished = [...sets.values()].every((set) => set.isFinished) } = own ?? sets.get(name) ?? {};
    return { files: [...sets].flatMap(([set, tests]) => testFilesOf(set, tests)), notes: [], note, isFinished };
  };
  return { tests, begin: async (leads) => workers && draftFor(leads) };
}

/** What stopped a patch in an earlier run stops its successor too, where a person's words demand it. */
async function addEarlierFindings(run: Run): Promise<void> {
  const known = readTestSets(run.bundle, REVIEW_SET);
  for (const [name, set] of readKeptSets(run.home, (await writerBriefOf(run)).key)) {
    const files = set.files.filter(({ claims }) => claims.length > 0 && claims.every(({ demand }) => demand));
    if (name.startsWith(REVIEW_SET) && !known.has(name) && files.length > 0)
      writeTestSet(run.bundle, name, { ...set, files });
  }
}

async function review(
  run: Run,
  name: string,
  candidate: Candidate,
  leads: Leads,
): Promise<Pick<TestSet, 'note' | 'files'>> {
  const [workspace, brief, bench] = await Promise.all([run.workspace(), writerBriefOf(run), benchOf(run)]);
  const { store } = workspace;
  const base = brief.sources.tree;
  const kept = carriedFiles(run).filter((file) => !candidate.changedFiles.includes(file));
  const patch = await withoutHidden(run, await store.withFilesOf(candidate.tree, base, kept));
  const diff = await store.git(['diff-tree', '-p', '--find-renames', `--unified=${CONTEXT_LINES}`, base, patch]);
  // Doubts quote the repro and differences vary the tests, and no worker may see the operator's hidden tests.
  const { doubts, differences } = dataOf(run, 'intake').reproducesByHidden ? { doubts: [], differences: [] } : leads;
  const judge = async (tests: Written['tests']) => {
    const files = testFilesOf(REVIEW_SET, { author: run.workers.agent.id, files: filesIn(tests) });
    const tried = await Promise.all(files.map((file) => tryFile(bench, file, { base, patch })));
    if (tried.some((one) => one.tests.some(({ failure }) => failure))) return null;
    return tried.flatMap(({ dropped, unsettled }) => unsettled ?? dropped).join('\n') || null;
  };
  const { tests, note, problem } = await writeTests(run.workers, {
    ...brief,
    name,
    role: 'challenger',
    task: 'review',
    own: {
      Patch: redact(diff),
      "ReplayX's doubts about it": doubts.join('\n'),
      'Calls whose result it changes': redact(differences.map(describeDifference).join('\n\n')),
    },
    draft: new Draft(workspace, patch, base),
    judge,
  });
  if (problem && tests.length === 0) throw new Error(`Its tests could not be taken. ${problem}`);
  return { note, files: filesIn(tests) };
}

const describeDifference = ({ call, base, patch, file, line, isExplained }: Difference): string =>
  `${call}\nOn the base: ${base}\nWith the patch: ${patch}\nAt ${file}:${line}. ${isExplained ? 'The report or its tests explain it.' : 'Nothing explains it.'}`;
