import path from 'node:path';
import { quote } from 'shell-quote';
import { deadlineAfter, remedyFor } from '../../checks/deadlines.ts';
import { detectBuild } from '../../checks/detect-build.ts';
import { shapeOf } from '../../checks/failure/stable-text.ts';
import { wasKilled, whyUnsettled } from '../../checks/outcome.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { languageOf } from '../../languages/index.ts';
import { shortened } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { fromProject } from '../../workspace/project.ts';
import { failedRebuilds } from '../delivered/supplies.ts';
import { excuseFor } from '../excuses.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Gate } from '../gate.ts';
import type { Review } from '../review.ts';
import { rewrittenChecks, withAcceptHint } from '../tests/rewritten.ts';
import { witnessOf } from '../witness.ts';

const ERROR_LINE = /^.*\berror\b.*$/gim;
const MOST_SYNTAX_CHECKS = 20;

/** The project's own build and type check still pass, on exactly the tree that would be delivered. */
export const build: Gate = {
  name: 'build',
  run,
  judge: ({ receipts, proof }) =>
    receipts.every(({ command, tree, exitCode }) => {
      const exitCodes = (isPatch: boolean) =>
        receipts.flatMap((other) =>
          other.command === command && (other.tree === proof.tree) === isPatch ? [other.exitCode] : [],
        );
      const failsOnBase = exitCodes(false).length > 0 && !exitCodes(false).includes(0);
      return tree !== proof.tree || exitCode === 0 || exitCodes(true).includes(0) || failsOnBase;
    }),
};

async function run(review: Review): Promise<Finding> {
  const { subject } = review;
  const given = subject.workspace.settings.build ?? (await detectBuild(subject.workspace, subject.base));
  const commands = [...new Set([...given, ...(await failedRebuilds(review))])];
  const findings = await Promise.all([
    ...commands.map((command) => compare(review, command)),
    ...syntaxChecks(review).map(async (command) => {
      const finding = await compare(review, command);
      return finding.status === 'refused' ? finding : NOTHING;
    }),
  ]);
  const none = commands.length === 0 ? 'The project has no build or type check besides its tests.' : '';
  return combined([...findings, { ...NOTHING, reason: none }]);
}

async function compare(review: Review, command: string): Promise<Finding> {
  const { subject, candidate } = review;
  const { workspace, base } = subject;
  const { store, settings } = workspace;
  const name = `\`${command}\``;
  const runOn = async (tree: string, number = 1, seconds = settings.budgets.commandSeconds) =>
    (await workspace.run({ label: `build.${number}`, command, tree, seconds, bare: true, keepsWrites: true })).receipt;

  const onPatch = workspace.supplies.passedBuild(candidate.tree, command) ?? (await runOn(candidate.tree));
  // The base's build only says whose fault a failure is.
  if (onPatch.exitCode === 0 && (await rewrittenScripts(review)).length === 0)
    return { status: 'passed', reason: `${name} passes.`, receipts: [onPatch] };
  const onBase = await runOn(await store.git(['rev-parse', `${base}^{tree}`]));
  const seconds = deadlineAfter(settings, onBase);
  const receipts = [onBase, onPatch];
  const killed = onPatch.exitCode !== 0 && receipts.find(wasKilled);
  if (killed) {
    const reason = `${name} ${whyUnsettled(killed)}. ${remedyFor(killed, 'commandSeconds')} \`build\` there says which commands build the project.`;
    return { status: 'inconclusive', reason, receipts };
  }
  if (onPatch.exitCode === 0) {
    const weakened = onBase.exitCode === 0 && (await underBaseScripts(review, (tree) => runOn(tree, 1, seconds)));
    if (!weakened) return { status: 'passed', reason: `${name} passes.`, receipts };
    const reason = `${name} passes only as the patch rewrites it: ${firstError(weakened)}`;
    return withAcceptHint(
      { status: 'inconclusive', reason, witness: witnessOf(weakened), receipts },
      await rewrittenScripts(review),
    );
  }
  if (onBase.exitCode !== 0) return { ...alreadyBroken(review.code, name, onBase, onPatch), receipts };

  const again = await runOn(candidate.tree, 2, seconds);
  if (again.exitCode === 0)
    return { status: 'passed', reason: `${name} passes, at the second try.`, receipts: [...receipts, again] };
  const witness = witnessOf(onPatch);
  const excuse = await excuseFor(review, onPatch, undefined, { tests: [] });
  return excuse
    ? {
        status: 'inconclusive',
        reason: `${name} fails with the patch, because ${excuse.cause}. ${excuse.next}`,
        witness,
        receipts,
      }
    : {
        status: 'refused',
        reason: `${name} passes on the base, and fails with the patch: ${firstError(onPatch)}`,
        witness,
        receipts,
      };
}

const rewrittenScripts = async (review: Review) =>
  (await rewrittenChecks(review)).filter(({ file }) => path.basename(file) === 'package.json');

/** The failing run, when the patch has changed the scripts and the base's do not pass. */
async function underBaseScripts(review: Review, runOn: (tree: string) => Promise<Receipt>): Promise<Receipt | null> {
  const scripts = await rewrittenScripts(review);
  if (scripts.length === 0) return null;
  const files = scripts.map(({ file }) => file);
  const receipt = await runOn(
    await review.subject.workspace.store.withFilesOf(review.candidate.tree, review.codeTree, files),
  );
  return receipt.exitCode === 0 ? null : receipt;
}

/** Errors that the base has too may well be the set-up's, and so may new ones like them. */
function alreadyBroken(code: CodeChange[], name: string, onBase: Receipt, onPatch: Receipt): Finding {
  const errorsIn = ({ output }: Receipt) => output.tail.match(ERROR_LINE) ?? [];
  const kindOf = (line: string) => /\bTS\d+|\[[\w-]+\]\s*$/.exec(line)?.[0] ?? shapeOf(line);
  const known = new Set(errorsIn(onBase).map(kindOf));
  const fresh = errorsIn(onPatch).find(
    (line) => !known.has(kindOf(line)) && code.some(({ file }) => line.includes(path.basename(file))),
  );
  if (fresh && onBase.output.bytes <= onBase.output.tail.length) {
    const reason = `${name} fails on the base too, and has a new error with the patch: ${shortened(fresh.trim(), 200)} Fix the base's errors, or that one.`;
    return { status: 'inconclusive', reason, witness: witnessOf(onPatch) };
  }
  return {
    status: 'not-checked',
    reason: `Whether the patch breaks ${name}: it fails on the base too (${firstError(onBase)}).`,
  };
}

function firstError({ output, exitCode }: Receipt): string {
  const lines = output.tail.split('\n').filter((line) => line.trim() && !/^(>|npm (error|ERR!))/.test(line));
  const line = lines.find((each) => /error\b/i.test(each)) ?? lines.at(-1);
  return shortened(line?.trim() ?? `It exits with code ${exitCode}.`, 200);
}

/** A project with no build is broken just the same by a file that no longer parses, although no test loads it. */
function syntaxChecks(review: Review): string[] {
  const commands = review.code.flatMap((change) => {
    const name = quote([`./${fromProject(review.subject.workspace.project, change.file)}`]);
    return (change.before.text && change.after.text && languageOf(change.file)?.checkSyntax?.(name, change)) || [];
  });
  return commands.slice(0, MOST_SYNTAX_CHECKS);
}
