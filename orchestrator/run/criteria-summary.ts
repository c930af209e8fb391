import type { Bundle } from '../bundle/bundle.ts';
import { criteriaOf } from '../bundle/criteria.ts';
import { UNNAMED } from '../bundle/hidden-mask.ts';
import { isAccepted } from '../contracts/common.ts';
import type { CriteriaMap, CriterionTest } from '../contracts/criteria.ts';
import { testName } from '../contracts/independent-tests.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { Proof } from '../contracts/proof.ts';
import { mapCriteria } from '../proof/criteria.ts';

/**
 * The criteria as a patch's author may read them. The operator's tests go unnamed, and so do an agent's while they may
 * judge another patch, but for those in `told`. A run that judged no patch gives only the list.
 */
export function criteriaSummary(
  bundle: Bundle,
  proof: Proof | undefined,
  told: WrittenTest[],
): CriteriaMap | undefined {
  if (!proof) {
    // In any other run, only the clock decides whether a draft was ready.
    const list = bundle.request.until === 'repro' ? criteriaOf(bundle) : bundle.request.criteria;
    return list && mapCriteria(list, []);
  }
  const isNamed = (test: CriterionTest) =>
    told.map(testName).includes(testName(test)) || (isAccepted(proof.verdict) && test.author !== 'operator');
  const unnamed = (test: CriterionTest) => ({ ...test, tests: test.tests.map(() => `${test.file} > ${UNNAMED}`) });
  return (
    proof.criteria && {
      ...proof.criteria,
      items: proof.criteria.items.map((criterion) => ({
        ...criterion,
        tests: criterion.tests.map((test) => (isNamed(test) ? test : unnamed(test))),
      })),
    }
  );
}
