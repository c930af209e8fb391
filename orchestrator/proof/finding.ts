import { quote } from 'shell-quote';
import type { Doubt, GateResult, Witness } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Rewrites } from '../workspace/copies.ts';
import type { Review } from './review.ts';

/** What a gate answers. */
export type Finding = Pick<GateResult, 'status' | 'reason' | 'curves'> & {
  witness?: Witness | null;
  doubts?: Omit<Doubt, 'gate'>[];
  notChecked?: string[];
  receipts?: Receipt[];
};

export type Gate = (review: Review) => Promise<Finding>;

/** Several findings as one. The gravest decides, and those that could not be made are listed as not checked. */
export function combined(findings: Finding[]): Finding {
  const having = (wanted: Finding['status']) => findings.filter(({ status, reason }) => status === wanted && reason);
  const [deciding = having('not-checked')] = (['refused', 'inconclusive', 'passed'] as const)
    .map(having)
    .filter((found) => found.length > 0);
  const status = deciding[0]?.status ?? 'passed';
  return {
    status,
    reason: (status === 'refused' ? deciding.slice(0, 1) : deciding).map(({ reason }) => reason).join(' '),
    witness: deciding[0]?.witness,
    doubts: findings.flatMap(({ doubts = [] }) => doubts),
    notChecked: [
      ...findings.flatMap(({ notChecked = [] }) => notChecked),
      ...(status === 'not-checked' ? [] : having('not-checked').map(({ reason }) => reason)),
    ],
    receipts: findings.flatMap(({ receipts = [] }) => receipts),
  };
}

export const NOTHING: Finding = { status: 'passed', reason: '' };

export const doubt = (text: string, witness: Witness | null = null): Finding => ({
  ...NOTHING,
  doubts: [{ text, witness }],
});

/** `reproducible` adds what its command needs to be run from the patched tree. */
export const witnessOf = ({ id, command, env }: Receipt, diff: string | null = null): Witness => {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${quote([value])}`);
  return { command: after(variables.length > 0 ? [`export ${variables.join(' ')}`] : [], command), diff, receipt: id };
};

/** The witness of a run with some files rewritten. */
export async function witnessWith(review: Review, receipt: Receipt, rewrites: Rewrites): Promise<Witness> {
  return witnessOf(receipt, await diffTo(review, receipt.tree, rewrites));
}

/** The finding with witnesses that start from the patched tree, whatever tree and folder their commands ran in. */
export async function reproducible(review: Review, finding: Finding): Promise<Finding> {
  const { project, settings } = review.subject.workspace;
  const complete = async (witness: Witness | null = null): Promise<Witness | null> => {
    if (!witness) return null;
    const { tree, command } = review.readReceipt(witness.receipt);
    const steps = [
      ...(project.folder ? [`cd "$(git rev-parse --show-toplevel)"/${quote([project.folder])}`] : []),
      ...(settings.setup && settings.setup !== command ? [grouped(settings.setup)] : []),
    ];
    return { ...witness, command: after(steps, witness.command), diff: witness.diff ?? (await diffTo(review, tree)) };
  };
  const doubts = (finding.doubts ?? []).map(async ({ text, witness }) => ({ text, witness: await complete(witness) }));
  return { ...finding, witness: await complete(finding.witness), doubts: await Promise.all(doubts) };
}

/** The regression test that ReplayX added is left alone, since a submitted patch does not hold it. */
async function diffTo(review: Review, tree: string, rewrites: Rewrites = new Map()): Promise<string | null> {
  const { store } = review.subject.workspace;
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

export function listed(names: string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
