import type { Doubt, GateResult, Witness } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { unifiedDiff } from '../evidence/hunks.ts';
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

export const witnessOf = (receipt: Receipt, diff: string | null = null): Witness => {
  const variables = Object.entries(receipt.env).map(([name, value]) => `${name}=${value}`);
  const command = variables.length > 0 ? `export ${variables.join(' ')}; ${receipt.command}` : receipt.command;
  return { command, diff, receipt: receipt.id };
};

/** The witness of a run on `checkedTree` with some files rewritten. */
export async function witnessWith(
  { subject, checkedTree }: Review,
  receipt: Receipt,
  rewrites: Rewrites,
): Promise<Witness> {
  const texts = await subject.workspace.store.texts(checkedTree, rewrites.keys());
  const diff = [...rewrites].map(([file, text]) => unifiedDiff(file, texts.get(file), text)).join('');
  return witnessOf(receipt, diff || null);
}

export function listed(names: string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
