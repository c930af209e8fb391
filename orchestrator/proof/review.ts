import type { CheckFiles } from '../checks/files/check-files.ts';
import { followedChecks } from '../checks/files/followed.ts';
import type { Followed } from '../checks/files/followed.ts';
import { withChecksOf } from '../checks/files/swap.ts';
import type { AnySubject, Subject } from '../checks/subject.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Commit, Stop } from '../contracts/common.ts';
import type { Criteria } from '../contracts/criteria.ts';
import type { Difference } from '../contracts/differences.ts';
import type { Kind } from '../contracts/kind.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Candidate } from '../contracts/theory.ts';
import type { CodeChange } from '../text/hunks.ts';
import type { Change } from '../workspace/store.ts';
import { codeChanges } from './code-change.ts';
import type { TestFiles } from './independent/test-file.ts';

export interface ReviewInput {
  subject: AnySubject;
  kind: Kind;
  /** Whether the operator said so. Otherwise the kind was worked out. */
  isKindStated: boolean;
  /** Of a fix or a feature that has none. */
  whyNoRepro: Stop | null;
  candidate: Candidate;
  /** The base's tree with the carried files. It is `subject.tree` unless the repro is the patch's own test. */
  baseTree: string;
  /** `baseTree` with the changes to checks that the operator accepted. */
  acceptedTree: string;
  /** Tells checks from product among the files of the base and of a patched tree. */
  checksOf: (patched: string) => Promise<CheckFiles>;
  carried: string[];
  /** Those of the carried files that the patch's author must not see. */
  hiddenFiles: string[];
  /** What the search found, for a candidate that came from it. */
  search: (PhaseData['diagnosis']['search'] & { culprit: Commit | null }) | null;
  /** The files that the surviving theories name. */
  namedFiles: string[];
  /** Each author's hidden tests, which may still be being written. `noun` is what one is called. */
  hiddenTests: { noun: string; files: () => Promise<TestFiles> }[];
  /** The acceptance criteria. An agent's draft is known only once its hidden tests are. */
  criteria: () => Criteria | undefined;
  /** Asks for tests against this patch. Only one that has passed every other gate is worth that. */
  reviewer: {
    tests: (leads: Leads) => Promise<TestFiles & { note: string; isFinished: boolean }>;
    /** Sets it to work. What it writes is kept only if `tests` is then asked with the same leads. */
    begin: (leads: Leads) => Promise<unknown>;
  } | null;
  /** Takes work that may outlast the proof, which the run ends and waits for as it closes. */
  leaveRunning: (work: Promise<unknown>) => void;
  /** What the operator says is wrong: an agent's tests by name, and secrets by their place. */
  overruled: string[];
  /** The names of an agent's tests that the patch's author was shown. */
  shown: string[];
  readReceipt: (id: string) => Receipt;
}

/** What the earlier gates found for the reviewer to start from. */
export interface Leads {
  doubts: string[];
  differences: Difference[];
}

/** The trees that the gates run commands on. */
interface PatchTrees {
  /** The tree that would be delivered, with the carried files. */
  greenTree: string;
  /** `greenTree` without the regression test that ReplayX added. That test only runs the repro, and is nobody's change. */
  authoredTree: string;
  /** The patch's code under the base's tests, helpers and runner configuration. */
  codeTree: string;
  /** The patch's code under the checks that are red on the base. It is `codeTree` unless the repro is the patch's own. */
  checkedTree: string;
}

/** What a patch changes, with its checks told from its code. */
interface PatchChanges {
  checks: CheckFiles;
  changes: Change[];
  /** The files that `codeTree` takes from the base, whole or in part. */
  checkChanges: Change[];
  /** The checks that only follow a rename or a move. `codeTree` keeps those changes. */
  followed: Followed;
  code: CodeChange[];
}

/** One candidate, laid out for the gates. Only a gate takes all of it. */
export type Review = ReviewInput & PatchTrees & PatchChanges;

/** Of a change that a command shows: it fails on the base, and should pass with the patch. */
export type ReproReview = Omit<Review, 'subject'> & { subject: Subject };

export const hasRepro = (review: Review): review is ReproReview => review.subject.repro !== null;

export async function prepareReview(input: ReviewInput): Promise<Review> {
  const { subject, candidate, baseTree, acceptedTree, carried } = input;
  const { workspace } = subject;
  const { store } = workspace;
  const added = candidate.regressionTest?.files ?? [];
  const changes = (await store.changes(subject.base, candidate.tree)).filter(({ file }) => !added.includes(file));
  const greenTree = await store.withFilesOf(
    candidate.tree,
    baseTree,
    carried.filter((file) => !changes.some((change) => change.file === file)),
  );
  const authoredTree = await store.withFilesOf(greenTree, baseTree, added);
  const checks = await input.checksOf(authoredTree);
  const followed = await followedChecks(workspace, checks, acceptedTree, authoredTree);
  const titled = new Map([...followed.texts].flatMap(([file, text]) => (text === null ? [] : [[file, text] as const])));
  const underChecksOf = async (tree: string) => {
    const differing = await store.changedFiles(tree, authoredTree);
    const swapped = differing.filter((file) => !followed.texts.has(file));
    return store.withContents(await withChecksOf(store, checks, { code: authoredTree, checks: tree }, swapped), titled);
  };
  const codeTree = await underChecksOf(acceptedTree);
  const checkedTree = subject.tree === acceptedTree ? codeTree : await underChecksOf(subject.tree);

  const productTree = await store.withFilesOf(codeTree, acceptedTree, [...followed.texts.keys()]);
  const [checkChanges, code] = await Promise.all([
    store.changes(codeTree, authoredTree),
    codeChanges(workspace, acceptedTree, productTree),
  ]);
  return { ...input, greenTree, authoredTree, codeTree, checkedTree, checks, changes, checkChanges, followed, code };
}
