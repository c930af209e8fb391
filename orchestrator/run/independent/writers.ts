// What the workers that write tests have in common.
import { readTestSets, storedAs, writeTestSet } from '../../bundle/test-sets.ts';
import { isTestFile } from '../../checks/files/names.ts';
import { FORMAT_VERSION } from '../../contracts/common.ts';
import { workerSettingsOf } from '../../contracts/settings.ts';
import { sha256 } from '../../contracts/digest.ts';
import type { TestSet } from '../../contracts/independent-tests.ts';
import { SUBMITTED_PATCH } from '../../contracts/request.ts';
import { gatherPacket } from '../../diagnosis/leads.ts';
import type { Bench } from '../../proof/independent/run-file.ts';
import type { TestFile } from '../../proof/independent/test-file.ts';
import { plural } from '../../text/display.ts';
import { redact } from '../../text/redact.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { criteriaFacts, reportFacts } from '../../workers/facts.ts';
import { promptFile } from '../../workers/prompt.ts';
import type { Commission, Written } from '../../workers/write-tests.ts';
import { baselinesOf } from '../baselines.ts';
import { checkFilesOf } from '../check-files.ts';
import { kindOf, runWorker } from '../run.ts';
import type { Run } from '../run.ts';
import { reportText } from '../subject.ts';
import { submittedTreeOf } from '../submitted-trees.ts';
import { baseTreeOf, withoutHidden } from '../trees.ts';
import { keepSet, readKeptSets } from './kept-sets.ts';

interface WriterBrief extends Pick<Commission, 'shared' | 'sources' | 'kind'> {
  /** Whether anything says what the bug is. */
  hasBug: boolean;
  /** The same for every patch to this report and base. */
  key: string;
}

export function writerBriefOf(run: Run): Promise<WriterBrief> {
  // A patch whose kind is open is first taken for a fix, so that an agent can try to reproduce its bug.
  return (kindOf(run) === 'fix' ? briefOfFix : briefOfOther)(run);
}

const [briefOfFix, briefOfOther] = [memoizeWeak(newBrief), memoizeWeak(newBrief)];

async function newBrief(run: Run): Promise<WriterBrief> {
  const kind = kindOf(run);
  const { incident, criteria, base, settings } = run.bundle.request;
  const [workspace, tree] = await Promise.all([
    run.workspace(),
    baseTreeOf(run).then((all) => withoutHidden(run, all)),
  ]);
  const given = reportText(incident);
  const report = given || (await commitMessages(run));
  // A feature's own tests show the names to call it by, which its description may leave open.
  const standIns = given && kind !== 'feature' ? {} : await standInsFor(run);
  const packet = await gatherPacket(
    workspace,
    base,
    [report, ...Object.values(standIns)].join('\n'),
    await checkFilesOf(run, tree),
  );
  const shared = { ...(await reportFacts(workspace, tree, report, packet)), ...criteriaFacts(criteria), ...standIns };
  const tasks = ['hidden-tests', 'criteria', 'draft-criteria', 'review'];
  const prompts = ['rules', 'tests', ...tasks, ...(kind === 'fix' ? [] : [kind])].map(promptFile);
  const { model, effort, roles } = workerSettingsOf(settings, run.workers.agent.id);
  return {
    kind,
    shared,
    sources: { report, criteria, tree },
    hasBug: Boolean(report || criteria || settings.commands.failing || Object.values(standIns).some(Boolean)),
    key: sha256(JSON.stringify([run.workers.agent.id, model, effort, roles, prompts, tree, report, shared])),
  };
}

async function commitMessages(run: Run): Promise<string> {
  const { submission, base } = run.bundle.request;
  const { store } = await run.workspace();
  if (!submission) return '';
  if (submission.kind === 'ref') return redact(await store.git(['log', '--format=%B', `${base}..${submission.ref}`]));
  const mails = run.bundle
    .readFile(SUBMITTED_PATCH)
    .toString()
    .matchAll(/^Subject: (?:\[PATCH.*?\] )?([^]*?)^---\r?$/gm);
  return redact([...mails].map(([, message]) => message).join('\n'));
}

/** What else tells of the bug, when there is no report. */
async function standInsFor(run: Run): Promise<Record<string, string>> {
  const { submission, base, settings } = run.bundle.request;
  if (!submission) {
    const failed = settings.commands.failing
      ? []
      : (await baselinesOf(run)).flatMap(({ tests }) => tests?.failed ?? []);
    return { 'Tests that fail now': failed.join('\n') };
  }
  const [{ store }, patched] = await Promise.all([run.workspace(), submittedTreeOf(run)]);
  const tests = (await store.changedFiles(base, patched)).filter(isTestFile);
  const diff = await store.diff(base, await store.withFilesOf(base, patched, tests));
  return { 'The tests that come with a patch, which are not in your files': redact(diff.toString()) };
}

export const benchOf = async (run: Run): Promise<Bench> => ({
  workspace: await run.workspace(),
  baselines: await baselinesOf(run),
  readReceipt: (id) => run.bundle.readReceipt(id),
});

/** A worker's files as a set has them. A file that it labelled as a regression test is another case of the bug. */
export const filesIn = (tests: Written['tests'], excluded?: Map<string, string[]>): TestSet['files'] =>
  tests.map((test) => ({
    ...test,
    kind: test.kind === 'regression' ? 'sibling' : test.kind,
    excluded: excluded?.get(test.file) ?? null,
  }));

export const testFilesOf = (name: string, { author, files }: Pick<TestSet, 'author' | 'files'>): TestFile[] =>
  files.map(({ text, ...test }) => ({
    ...test,
    author,
    stored: storedAs(name, test),
    overlay: new Map([[test.file, text]]),
  }));

interface Order {
  /** The set's name in the bundle and in the home. */
  name: string;
  worker: string;
  write: () => Promise<Pick<TestSet, 'note' | 'files' | 'criteria'>>;
}

/** The set that this run or an earlier one has, or else a new one, which is not yet stored. */
export async function draftSet(run: Run, { name, worker, write }: Order): Promise<TestSet> {
  const { bundle, home, workers } = run;
  const { key } = await writerBriefOf(run);
  const own = readTestSets(bundle, name).get(name);
  if (own?.isFinished) return own;
  const head = { formatVersion: FORMAT_VERSION, author: workers.agent.id, runId: bundle.request.runId } as const;
  return (
    readKeptSets(home, key).get(name) ??
    (await runWorker<TestSet>(run, worker, async () => ({ ...head, ...(await write()), isFinished: true }), {
      onFailure: (reason) => ({
        ...head,
        note: workers.isClosed ? 'It was not needed.' : reason,
        isFinished: false,
        files: [],
      }),
      text: ({ files, note }) => (files.length > 0 ? `It wrote ${plural(files.length, 'test file')}.` : note),
    }))
  );
}

/** Makes a set this run's. Later runs get one that `isWorthKeeping` in place of a new one. */
export async function adoptSet(
  run: Run,
  name: string,
  set: TestSet,
  { isWorthKeeping }: { isWorthKeeping: boolean },
): Promise<TestSet> {
  const { bundle, home, workers } = run;
  const { key } = await writerBriefOf(run);
  if (workers.isClosed || readTestSets(bundle, name).get(name)?.isFinished) return set;
  if (set.isFinished && isWorthKeeping) keepSet(home, key, name, set);
  writeTestSet(bundle, name, set);
  return set;
}
