import type { GateResult } from '../contracts/proof.ts';

/** To the gates a feature's tests are its repro. Its reader knows no bug, so their sentences get other words. */
export const inFeatureWords = (result: GateResult): GateResult => ({
  ...result,
  reason: reworded(result.reason),
  doubts: result.doubts.map((doubt) => ({ ...doubt, text: result.differences ? doubt.text : reworded(doubt.text) })),
  notChecked: result.notChecked.map(reworded),
});

/** Code spans quote the project, and stay as they are. */
const reworded = (text: string): string =>
  text.replace(/`[^`]*`|(?<=\b(?:[Tt]he|flaky) )repro\b(?![./-]\w)/g, (found) =>
    found === 'repro' ? 'feature test' : found,
  );
