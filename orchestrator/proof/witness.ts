// A witness is a command that anyone can run from the patched tree, and see fail.
import { quote } from 'shell-quote';
import type { Witness } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Rewrites } from '../workspace/copies.ts';
import type { Finding } from './finding.ts';
import type { Review } from './review.ts';

/** `withWholeWitnesses` adds what its command needs to be run from the patched tree. */
export const witnessOf = ({ id, command, env }: Receipt, diff: string | null = null): Witness => {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quote([value])}`);
  return { command: after(variables.length > 0 ? [`export ${variables.join(' ')}`] : [], command), diff, receipt: id };
};

/** The witness of a run with some files rewritten. */
export async function witnessWith(review: Review, receipt: Receipt, rewrites: Rewrites): Promise<Witness> {
  return witnessOf(receipt, await diffTo(review, receipt.tree, rewrites));
}

/** The finding with witnesses that start from the patched tree, whatever tree and folder their commands ran in. */
export async function withWholeWitnesses(review: Review, finding: Finding): Promise<Finding> {
  const { project, settings, supplies } = review.subject.workspace;
  const complete = async (witness: Witness | null = null): Promise<Witness | null> => {
    if (!witness) return null;
    const { tree, command, exitCode } = review.readReceipt(witness.receipt);
    const { installed, steps: builds } = await supplies.describe(tree, command);
    const steps = [
      ...(project.folder ? [`cd "$(git rev-parse --show-toplevel)"/${quote([project.folder])}`] : []),
      ...[...installed, ...builds].flatMap((step) => (step.command === command ? [] : step.command)),
      ...(settings.setup && settings.setup !== command ? [grouped(settings.setup)] : []),
    ];
    return {
      ...witness,
      command: after(steps, exitCode === 0 ? negated(witness.command) : witness.command),
      diff: witness.diff ?? (await diffTo(review, tree)),
    };
  };
  const doubts = (finding.doubts ?? []).map(async ({ text, witness }) => ({ text, witness: await complete(witness) }));
  return { ...finding, witness: await complete(finding.witness), doubts: await Promise.all(doubts) };
}

/** The regression test that ReplayX added is left alone, since a submitted patch does not hold it. */
async function diffTo(review: Review, tree: string, rewrites: Rewrites = new Map()): Promise<string | null> {
  const { store } = review.subject.workspace;
  if (tree === review.candidate.tree && rewrites.size === 0) return null;
  const patched = tree === review.greenTree ? tree : review.authoredTree;
  const ran = await store.withContents(tree, new Map(rewrites));
  return ran === patched ? null : (await store.diff(patched, ran)).toString();
}

/** In a subshell, so that the reader's own shell keeps its folder and its variables. */
const after = (steps: string[], command: string): string =>
  steps.length > 0 ? `(${[...steps, grouped(command)].join(' && ')})` : command;

/** A command as one step of a list. A comment or a here-document needs its line to end. */
const grouped = (command: string): string =>
  /[#\n]/.test(command) ? `(${command}\n)` : /[;|]|(?<!&)&(?!&)/.test(command) ? `( ${command} )` : command;

/** Where a command's fault is that it passes, as with a test that no longer runs, the witness says that it must not. */
const negated = (command: string): string => `! ( ${command}${/[#\n]/.test(command) ? '\n' : ' '})`;
