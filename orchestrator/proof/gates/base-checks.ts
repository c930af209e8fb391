import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import picomatch from 'picomatch';
import { remedyFor } from '../../checks/deadlines.ts';
import { describeFailure } from '../../checks/failure/failure.ts';
import { isManifest, isRunnerConfig } from '../../checks/files/names.ts';
import { failedTests, isGreen, isRealTest, outcomeOf, whyUnsettled } from '../../checks/outcome.ts';
import { failureIn } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import type { Failure } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { testId } from '../../runners/reports/report.ts';
import { listed } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { parseManifest } from '../../workspace/package-scripts.ts';
import { fromProject } from '../../workspace/project.ts';
import { addedText, removedText } from '../code-change.ts';
import type { Finding } from '../finding.ts';
import { freshRuns, underBaseChecks } from '../fresh-runs.ts';
import { labelled } from '../gate.ts';
import type { Gate } from '../gate.ts';
import { hasRepro } from '../review.ts';
import type { Review } from '../review.ts';
import { rewrittenChecks, withAcceptHint } from '../tests/rewritten.ts';
import { witnessOf } from '../witness.ts';

const isProtected = picomatch(
  [
    // oxlint-disable-next-line replayx/vendors -- a CI folder's name
    '**/{.github,.gitlab,.circleci,.buildkite,.ci,.husky,node_modules,vendor}/**',
    // oxlint-disable-next-line replayx/vendors -- a policy file's name
    '**/{.gitlab-ci.yml,.travis.yml,azure-pipelines.yml,Jenkinsfile,CODEOWNERS,SECURITY.md,LICENSE*,AGENTS.md,CLAUDE.md,.gitattributes,.gitmodules,.env*}',
  ],
  { dot: true },
);

/** The repro passes under the base's own checks, whatever the patch does to them. */
export const baseChecks: Gate = {
  name: 'base-checks',
  isMandatory: true,
  run,
  judge: ({ receipts, repro }) =>
    labelled(receipts, 'base-checks').every((receipt) => repro && isGreen(receipt, repro)),
};

async function run(review: Review): Promise<Finding> {
  const { checkedTree, authoredTree, checkChanges } = review;
  const doubts = await callOuts(review);
  if (!hasRepro(review) && checkChanges.length > 0) {
    const reason = `The suite is also run without the patch's changes to ${listed(checkChanges.map(({ file }) => file))}.`;
    return { status: 'passed', reason, doubts };
  }
  if (!hasRepro(review) || checkedTree === authoredTree) {
    return {
      status: 'passed',
      reason:
        checkChanges.length > 0
          ? 'The patch adds or changes only the tests that fail without it.'
          : 'The patch changes no existing test and no test set-up.',
      doubts,
    };
  }

  const { subject } = review;
  const files = listed(checkChanges.map(({ file }) => file));
  const [{ onPatch, onBase }, receipt] = await Promise.all([freshRuns(review), underBaseChecks(review)]);
  const shared = { doubts, receipts: [receipt] };
  const outcome = outcomeOf(receipt, subject.repro);
  if (outcome === 'green')
    return { status: 'passed', reason: `The repro also passes without the patch's changes to ${files}.`, ...shared };
  if (onPatch.some((run) => outcomeOf(run, subject.repro) !== 'green'))
    return {
      status: 'not-checked',
      reason: "The base's own checks: the repro does not pass with the patch's.",
      ...shared,
    };
  const witness = witnessOf(receipt);
  if (outcome === 'unsettled') {
    const reason = `Under the base's own checks the repro ${whyUnsettled(receipt)}. ${remedyFor(receipt, 'reproSeconds')}`;
    return { status: 'inconclusive', reason, witness, ...shared };
  }

  const failure = await failureIn(subject.workspace, receipt, subject.repro);
  const rewrites = await rewrittenChecks(review);
  const reason = `The repro passes only with the patch's changes to ${files}. Under the base's checks it fails: ${describeFailure(failure)}`;
  const inferred = rewrites.map(({ file }) => file).filter(review.checks.isInferred);
  if (inferred.length > 0) {
    const asProduct = `If ${listed(inferred)} belongs to the product, say so in replayx.yaml: \`checks: ['!${fromProject(review.subject.workspace.project, inferred[0] ?? '')}']\`.`;
    const hinted = withAcceptHint({ status: 'inconclusive', reason: `${reason}.`, witness, ...shared }, rewrites);
    return { ...hinted, reason: `${hinted.reason} ${asProduct}` };
  }
  if (rewrites.length === 0 || !isPastTheBug(subject, onBase[0], receipt, failure))
    return { status: 'refused', reason, witness, ...shared };
  const failing = receipt.report?.tests.filter(({ status }) => status === 'failed') ?? [];
  const what = failing.length > 0 ? listed(failing.map(testId)) : `the repro (${describeFailure(failure)})`;
  return withAcceptHint(
    { status: 'inconclusive', reason: `The patch changes what ${what} expects.`, witness, ...shared },
    rewrites,
    failing.map(({ file }) => file),
  );
}

/** The patch's code has changed the result, and the repro now fails on an expectation that the patch changes too. */
function isPastTheBug({ failure: was }: Subject, onBase: Receipt | undefined, run: Receipt, is: Failure): boolean {
  const tests = onBase ? failedTests(onBase).filter(isRealTest) : [];
  if (is.kind === 'assertion' && is.message !== was.message) return true;
  if (tests.length > 0) return isGreen(run, { tests });
  const [before, after] = [was.frames[0], is.frames[0]];
  return is.kind === 'assertion' && after !== undefined && (before?.file !== after.file || before.line < after.line);
}

/** Changes that a reviewer must see, although no run speaks against them. */
async function callOuts(review: Review): Promise<Finding['doubts']> {
  const { subject, changes, code, baseTree, acceptedTree } = review;
  const { store, settings } = subject.workspace;
  const plugins = settings.plugins?.filter((module) => module.startsWith('.')) ?? [];
  const isListed = picomatch([...settings.protected, ...plugins], { dot: true });
  const guarded = changes
    .map(({ file }) => file)
    .filter((file) => isProtected(file) || isListed(fromProject(review.subject.workspace.project, file)));
  const packages = code.filter(changesPackages).map(({ file }) => file);
  const rewritten = [
    ...(await rewrittenChecks(review)).filter(({ dropsAssertion }) => dropsAssertion),
    ...review.checkChanges.filter(({ file }) => isRunnerConfig(file)),
  ].map(({ file }) => file);
  const accepted = await store.changedFiles(baseTree, acceptedTree);
  const texts = {
    'The patch changes protected files': guarded,
    'The commands ran with the packages of your checkout, and the patch changes': packages,
    'The patch changes or removes existing assertions, or configures their runner': [...new Set(rewritten)],
    'Tests follow the patch to new names or files, and code outside the project may still use': review.followed.gone,
    'The operator accepted the changes to': accepted,
  };
  return Object.entries(texts)
    .filter(([, files]) => files.length > 0)
    .map(([text, files]) => ({ text: `${text}: ${listed(files, 10)}.`, witness: null }));
}

/** A manifest also holds the project's own version and entry points, which install nothing. */
function changesPackages(change: CodeChange): boolean {
  const { file, before, after } = change;
  if (!isManifest(file)) return false;
  if (path.basename(file) === 'package.json') {
    const [was, is] = [before, after].map(({ text }) =>
      Object.entries(parseManifest(text) ?? {}).filter(([key]) =>
        /dependencies$|^(overrides|resolutions|pnpm)$/i.test(key),
      ),
    );
    return !isDeepStrictEqual(was, is);
  }
  const lines = `${removedText(change)}\n${addedText(change)}`.split('\n').filter((line) => line.trim());
  return lines.length > 4 || !lines.every((line) => /^\s*"?version"? ?[:=]/.test(line));
}
