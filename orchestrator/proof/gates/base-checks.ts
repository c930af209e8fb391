import picomatch from 'picomatch';
import { describeFailure } from '../../evidence/failure.ts';
import { failedTests, isGreen } from '../../evidence/green.ts';
import { hunksBetween } from '../../evidence/hunks.ts';
import { failureIn, runRepro, settleRepro } from '../../evidence/subject.ts';
import { isRunnerConfig } from '../../evidence/check-files.ts';
import { listed, witnessOf } from '../finding.ts';
import type { Finding, Gate } from '../finding.ts';
import { localPath } from '../review.ts';
import type { Review } from '../review.ts';

const PROTECTED = [
  '**/{.github,.gitlab,.circleci,.buildkite,.ci,.husky,node_modules,vendor}/**',
  '**/{.gitlab-ci.yml,.travis.yml,azure-pipelines.yml,Jenkinsfile,CODEOWNERS,SECURITY.md,LICENSE*,AGENTS.md,CLAUDE.md,.gitattributes,.gitmodules,.env*}',
  '**/{package.json,package-lock.json,pnpm-*.yaml,yarn.lock,bun.lock*,requirements*.txt,pyproject.toml,*.lock,go.mod,go.sum,Cargo.toml,Gemfile,pom.xml,build.gradle*}',
];

/** The repro passes under the base's own checks, whatever the patch does to them. */
export const baseChecks: Gate = async (review) => {
  const { subject, checkedTree, authoredTree, checkChanges } = review;
  const doubts = await callOuts(review);
  if (checkedTree === authoredTree) {
    return {
      status: 'passed',
      reason:
        checkChanges.length > 0
          ? "The patch's only checks are the tests that it is proven by."
          : 'The patch changes no check.',
      doubts,
    };
  }

  const files = listed(checkChanges.map(({ file }) => file));
  const { receipt } = await settleRepro(subject, { label: 'base-checks', tree: checkedTree });
  if (isGreen(receipt, subject.repro))
    return {
      status: 'passed',
      reason: `The repro also passes without the patch's changes to ${files}.`,
      doubts,
      receipts: [receipt],
    };

  // The repro may hold older tests whose expectation the patch changes. That is for the next gate to judge.
  const [wasFailing, isFailing] = [
    failedTests((await runRepro(subject, { label: 'red.1' })).receipt),
    failedTests(receipt),
  ];
  if (wasFailing.length > 0 && isFailing.length > 0 && isGreen(receipt, { tests: wasFailing })) {
    const accepted = checkChanges.every(
      ({ file, status }) => status === 'added' || review.acceptedChecks.includes(file),
    );
    const reason = `The patch changes what ${listed(isFailing)} expects.${accepted ? ' The operator accepted that.' : ' Accept that with --accept-check FILE if it is right.'}`;
    return { status: accepted ? 'passed' : 'inconclusive', reason, witness: witnessOf(receipt), doubts };
  }
  const failure = describeFailure(await failureIn(subject.workspace, receipt, subject.repro));
  return {
    status: 'refused',
    reason: `The repro passes only with the patch's changes to ${files}. Under the base's checks it fails: ${failure}`,
    witness: witnessOf(receipt),
    doubts,
  };
};

/** Changes that a reviewer must see, although no run speaks against them. */
async function callOuts(review: Review): Promise<Finding['doubts']> {
  const { subject, baseTree, greenTree, changes, checkChanges } = review;
  const { store, settings } = subject.workspace;
  const [isProtected, isConfigured] = [PROTECTED, settings.protected].map((patterns) =>
    picomatch(patterns, { dot: true }),
  );
  const guarded = changes
    .map(({ file }) => file)
    .filter((file) => isProtected?.(file) || isConfigured?.(localPath(review, file)));
  const checks = checkChanges.map(({ file }) => file).filter((file) => !guarded.includes(file));
  const [before, after] = await Promise.all([store.texts(baseTree, checks), store.texts(greenTree, checks)]);
  const rewritten = checks.filter(
    (file) =>
      isRunnerConfig(file) ||
      hunksBetween(before.get(file) ?? '', after.get(file) ?? '').some(({ from, to }) => to > from),
  );
  return [
    ...(guarded.length > 0
      ? [
          `The patch changes protected files: ${listed(guarded, 10)}. Dependencies were those installed in the checkout.`,
        ]
      : []),
    ...(rewritten.length > 0
      ? [`The patch rewrites or removes existing checks, or configures their runner: ${listed(rewritten, 10)}.`]
      : []),
  ].map((text) => ({ text, witness: null }));
}
