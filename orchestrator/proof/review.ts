import path from 'node:path';
import type { CheckFiles } from '../checks/files/check-files.ts';
import { withChecksOf } from '../checks/files/swap.ts';
import { sourcesOf } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Commit } from '../contracts/common.ts';
import type { WrittenTest } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Candidate } from '../contracts/theory.ts';
import { Source } from '../languages/javascript/syntax/source.ts';
import type { Node } from '../languages/javascript/syntax/source.ts';
import { hunksBetween } from '../text/hunks.ts';
import type { Hunk } from '../text/hunks.ts';
import { Text } from '../text/text.ts';
import type { Change } from '../workspace/store.ts';

/** A changed file that is not a check. A file that is absent or binary has an empty text. */
export interface CodeChange {
  file: string;
  before: Text;
  after: Text;
  hunks: Hunk[];
}

/** Tests that an agent wrote, with their text and its name. `notes` say why there are none, or no more. */
export interface WrittenSet {
  tests: (WrittenTest & { text: string; author: string })[];
  notes: string[];
}

export interface ReviewInput {
  subject: Subject;
  candidate: Candidate;
  /** The base's tree with the carried files. It is `subject.tree` unless the repro is the patch's own test. */
  baseTree: string;
  /** `baseTree` with the changes to checks that the operator accepted. */
  acceptedTree: string;
  /** Tells checks from product among the files of the base and of a patched tree. */
  checksOf: (patched: string) => Promise<CheckFiles>;
  carried: string[];
  acceptedChecks: string[];
  /** What the search found, for a candidate that came from it. */
  search: (PhaseData['diagnosis']['search'] & { culprit: Commit | null }) | null;
  /** The repro worker's tests, which the patch's author never saw. */
  heldBack: WrittenSet | null;
  /** Asks the challenger for tests against this patch. Only a patch that has passed every other gate is worth that. */
  counterTests: (() => Promise<WrittenSet>) | null;
  readReceipt: (id: string) => Receipt;
}

/** One candidate, laid out for the gates. */
export interface Review extends ReviewInput {
  checks: CheckFiles;
  /** The tree that would be delivered, with the carried files. */
  greenTree: string;
  /** `greenTree` without the regression test that ReplayX added. That test only runs the repro, and is nobody's change. */
  authoredTree: string;
  /** The patch's code under the base's tests, helpers and runner configuration. */
  codeTree: string;
  /** The patch's code under the checks that are red on the base. It is `codeTree` unless the repro is the patch's own. */
  checkedTree: string;
  changes: Change[];
  /** The files that `codeTree` takes from the base, whole or in part. */
  checkChanges: Change[];
  code: CodeChange[];
}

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
  const underChecksOf = async (tree: string) => {
    const differing = (await store.changes(tree, authoredTree)).map(({ file }) => file);
    return withChecksOf(store, checks, { code: authoredTree, checks: tree }, differing);
  };
  const codeTree = await underChecksOf(acceptedTree);
  const checkedTree = subject.tree === acceptedTree ? codeTree : await underChecksOf(subject.tree);

  const changed = await store.changes(acceptedTree, codeTree);
  // A file that was moved is compared with what it was, or all of its code would count as new.
  const moves = changed.some(({ status }) => status === 'deleted')
    ? await store.renames(acceptedTree, codeTree)
    : new Map<string, string>();
  const entries = await store.entries(acceptedTree);
  const movedTree = await store.withEntries(
    acceptedTree,
    new Map([...moves].map(([to, from]) => [to, entries.get(from)])),
  );
  const files = changed.map(({ file }) => file).filter((file) => ![...moves.values()].includes(file));
  const versions = async (tree: string) => {
    const [texts, sources] = [await store.texts(tree, files), await sourcesOf(workspace, tree, files)];
    return (file: string) => sources.find((source) => source.file === file) ?? new Text(file, texts.get(file) ?? '');
  };
  const [before, after] = await Promise.all([versions(movedTree), versions(codeTree)]);
  const code = files.map((file) => ({
    file,
    before: before(file),
    after: after(file),
    hunks: hunksBetween(before(file).text, after(file).text),
  }));
  return {
    ...input,
    checks,
    greenTree,
    authoredTree,
    codeTree,
    checkedTree,
    changes,
    checkChanges: await store.changes(codeTree, authoredTree),
    code,
  };
}

export const addedText = ({ after, hunks }: CodeChange): string =>
  hunks.map(({ newFrom, newTo }) => after.text.slice(after.startOf(newFrom), after.startOf(newTo))).join('');

export const removedText = ({ before, hunks }: CodeChange): string =>
  hunks.map(({ from, to }) => before.text.slice(before.startOf(from), before.startOf(to))).join('');

const isAddedLine = ({ hunks }: CodeChange, line: number): boolean =>
  hunks.some(({ newFrom, newTo }) => newFrom <= line && line < newTo);

/** The syntax that starts on the lines which the patch wrote. */
export function addedNodes(code: CodeChange[]): { change: CodeChange; source: Source; node: Node }[] {
  return code.flatMap((change) => {
    const source = change.after;
    if (!(source instanceof Source)) return [];
    return source.nodes
      .filter((node) => node.parent && isAddedLine(change, source.lineOf(node.start)))
      .map((node) => ({ change, source, node }));
  });
}

export const placeOf = (text: Text, node: Node): string => `${text.file}:${text.lineOf(node.start)}`;

export const localPath = ({ subject }: Review, file: string): string =>
  path.relative(subject.workspace.project.folder, file);
