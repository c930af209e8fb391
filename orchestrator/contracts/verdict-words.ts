// What every surface says beside a passed patch.
import type { Summary } from './artifacts.ts';

/** Why `passed` is not enough here, if it is not, and what would prove the patch. Empty for any other outcome. */
export function shortOfProven({ outcome, requirementMet, toProve }: Summary): string[] {
  if (outcome !== 'passed') return [];
  return [
    ...(requirementMet === false ? ['The requirement is not met: the patch must be proven, and it only passed.'] : []),
    ...(toProve ? [toProve] : []),
  ];
}
