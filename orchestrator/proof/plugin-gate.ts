import { whyUnsettled } from '../checks/outcome.ts';
import type { GateRecord } from './gate.ts';

/** All that can be said of a plugin's pass without the plugin: each of its commands on the patch ran to its end. */
export const judgePluginGate = ({ receipts, proof }: GateRecord): boolean =>
  receipts.every((receipt) => receipt.tree !== proof.tree || whyUnsettled(receipt) === null);
