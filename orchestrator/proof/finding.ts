import type { Doubt, GateResult, Witness } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';

/** What a gate answers. */
export type Finding = Pick<
  GateResult,
  'status' | 'reason' | 'curves' | 'tests' | 'differences' | 'savedTests' | 'unrunLines' | 'checksToAccept'
> & {
  witness?: Witness | null;
  doubts?: Omit<Doubt, 'gate'>[];
  notChecked?: string[];
  receipts?: Receipt[];
};

/** Whether it stands in the way of the later stages. */
export const isBlocking = ({ status }: Pick<Finding, 'status'>): boolean =>
  status === 'refused' || status === 'inconclusive';

/** Several findings as one. The gravest decides, and those that could not be made are listed as not checked. */
export function combined(findings: Finding[]): Finding {
  const having = (wanted: Finding['status']) => findings.filter(({ status, reason }) => status === wanted && reason);
  const [deciding = having('not-checked')] = (['refused', 'inconclusive', 'passed'] as const)
    .map(having)
    .filter((found) => found.length > 0);
  const status = deciding[0]?.status ?? 'passed';
  const checksToAccept = [...new Set(deciding.flatMap((finding) => finding.checksToAccept ?? []))];
  return {
    status,
    reason: (status === 'refused' ? deciding.slice(0, 1) : deciding).map(({ reason }) => reason).join(' '),
    witness: deciding[0]?.witness,
    ...(checksToAccept.length > 0 && { checksToAccept }),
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
