// A file that is only in the operator's checkout is not delivered, so it must not stand in for the patch's code.
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { runBaseline } from '../../checks/baseline.ts';
import { sameFailure } from '../../checks/failure/failure.ts';
import { inProductFolder, isAside, isTestFile, isTestSupport } from '../../checks/files/names.ts';
import { importersOf, namedPaths, referencedFiles } from '../../checks/files/references.ts';
import { failedTests, isGreen, outcomeOf } from '../../checks/outcome.ts';
import { failureIn, runRepro } from '../../checks/subject.ts';
import type { Basis } from '../../checks/subject.ts';
import { checksOfRepro } from '../../checks/trace.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { languageOf } from '../../languages/index.ts';
import { listed } from '../../text/display.ts';
import { fromProject, isIgnored } from '../../workspace/project.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { freshRuns } from '../fresh-runs.ts';
import { hasRepro } from '../review.ts';
import type { ReproReview, Review } from '../review.ts';
import { witnessOf } from '../witness.ts';

/** An import that the patch leaves without its file, whether or not a test gets to it. */
export async function missingFiles(review: Review): Promise<Finding> {
  const { subject, candidate, code, changes } = review;
  const { workspace, base } = subject;
  const { store, project } = workspace;
  const deleted = changes.flatMap(({ file, status }) => (status === 'deleted' ? file : []));
  const users = [...code.map(({ file }) => file), ...[...(await importersOf(store, base, deleted)).values()].flat()];
  const files = [...new Set(users)].filter((file) => !isAside(fromProject(review.subject.workspace.project, file)));
  const [before, after] = await Promise.all([
    unresolved(review.subject, base, [...files, ...deleted]),
    unresolved(review.subject, candidate.tree, files),
  ]);

  for (const { user, file } of after) {
    if (before.some((old) => old.file === file) || (await isIgnored(project, file))) continue;
    const command = `ls -d ${quote([fromProject(review.subject.workspace.project, file)])}`;
    const { receipt } = await workspace.run({
      label: 'delivered',
      command,
      tree: candidate.tree,
      seconds: subject.seconds,
      bare: true,
    });
    if (outcomeOf(receipt, { tests: [] }) !== 'red') continue;
    const why = deleted.includes(file)
      ? 'which the patch deletes.'
      : 'which the patch does not hold. If you have it, add it with `git add -N`, and make the patch again.';
    return { status: 'refused', reason: `${user} loads ${file}, ${why}`, witness: witnessOf(receipt, '') };
  }
  return NOTHING;
}

/** The imports of `users` that lead to no file of `tree`. */
async function unresolved(subject: Basis, tree: string, users: string[]): Promise<{ user: string; file: string }[]> {
  const { workspace } = subject;
  const [inTree, texts] = await Promise.all([workspace.store.entries(tree), workspace.store.texts(tree, users)]);
  const onlyInCheckout = {
    has: (file: string) =>
      !inTree.has(file) && /\.\w+$/.test(file) && fs.existsSync(path.join(workspace.project.root, file)),
  };
  return [...texts].flatMap(([user, text]) =>
    (languageOf(user)?.imports?.findMissing(user, text, inTree, onlyInCheckout) ?? []).map((file) => ({ user, file })),
  );
}

/** Runs the commands without the carried files that are not the repro's own checks. */
export async function withoutCarried(review: Review): Promise<Finding> {
  const { subject, candidate, carried, greenTree, baseTree } = review;
  const { workspace, repro, base, baselines, mostSeconds: seconds } = subject;
  const { store } = workspace;
  const delivered = await store.entries(candidate.tree);
  const left = carried.filter((file) => !delivered.has(file));
  if (left.length === 0) return NOTHING;

  const named = await namedPaths(
    workspace,
    greenTree,
    [repro, ...baselines].flatMap((check) => check?.command ?? []),
  );
  const entries = left.filter((file) => named.includes(file) || isTestFile(path.basename(file)));
  const helpers = await helpersOf(review, entries, left);
  const others = left.filter((file) => !helpers.includes(file));
  const blame = (what: string, receipt: Receipt, files: string[]): Finding => ({
    status: 'inconclusive',
    reason: `${what} only with ${listed(files)}, which is in your checkout and not in the patch. Add it with \`git add -N\` and make the patch again, or commit it.`,
    witness: witnessOf(receipt, ''),
  });
  const receipts: Receipt[] = [];
  const without = (tree: string, files: string[]) => store.withFilesOf(tree, candidate.tree, files);

  if (hasRepro(review) && others.length > 0 && !(await isLoadedOnBase(review, others))) {
    const passes = (run: Receipt) => isGreen(run, review.subject.repro);
    const { receipt } = await runRepro(review.subject, {
      label: 'delivered',
      tree: await without(greenTree, others),
      seconds,
    });
    const { onPatch } = await freshRuns(review);
    if (!passes(receipt) && onPatch.every(passes)) return blame('The repro passes', receipt, others);
    if (passes(receipt)) receipts.push(receipt);
  }
  // The repro's own script is no part of the suite, and nothing else can have come to need it.
  if (left.every((file) => named.includes(file))) return { ...NOTHING, receipts };
  const pureBase = await store.withFilesOf(baseTree, base, carried);
  for (const { role, command } of baselines) {
    const runOn = async (tree: string) => (await runBaseline(workspace, { role, command, tree, number: 1 })).receipt;
    const [whole, bare] = await Promise.all([runOn(greenTree), runOn(candidate.tree)]);
    const fails = (run: Receipt) => (run.report ? failedTests(run) : run.exitCode === 0 ? [] : [`\`${command}\``]);
    const fresh = fails(bare).filter((test) => !fails(whole).includes(test));
    const before = fresh.length > 0 ? fails(await runOn(pureBase)) : [];
    const lost = fresh.filter((test) => !before.includes(test));
    if (lost.length > 0) return blame(`${listed(lost)} passes`, bare, others.length > 0 ? others : left);
  }
  return { ...NOTHING, receipts };
}

/** `entries`, and those of `left` that they load and that do not lie among the product's files. */
async function helpersOf(review: Review, entries: string[], left: string[]): Promise<string[]> {
  const { store } = review.subject.workspace;
  const isOwn = (file: string) => {
    const local = fromProject(review.subject.workspace.project, file);
    return left.includes(file) && (isTestFile(local) || isTestSupport(local) || !inProductFolder(local));
  };
  const ofRepro = await checksOfRepro(review.subject);
  const found = new Set(
    entries.filter(
      (file) =>
        ofRepro.length === 0 ||
        ofRepro.includes(file) ||
        review.subject.repro?.command.includes(fromProject(review.subject.workspace.project, file)),
    ),
  );
  for (const file of found)
    for (const next of referencedFiles(file, (await store.text(review.greenTree, file)) ?? '', { has: isOwn }))
      found.add(next);
  return [...new Set([...entries, ...found])];
}

/** What the repro needs on the base too is not missing from the patch. */
async function isLoadedOnBase(
  { subject, baseTree }: Pick<ReproReview, 'subject' | 'baseTree'>,
  files: string[],
): Promise<boolean> {
  const { workspace, repro, failure, base, tree } = subject;
  const { receipt } = await runRepro(subject, {
    label: 'delivered',
    tree: await workspace.store.withFilesOf(tree, base, files),
  });
  return isGreen(receipt, repro) || !sameFailure(await failureIn(workspace, receipt, repro, baseTree), failure);
}
