import type { Criteria } from '../contracts/criteria.ts';
import type { Bundle } from './bundle.ts';
import { HIDDEN_SET, readTestSets } from './test-sets.ts';

/** A run's acceptance criteria: a person's, or else those that came with an agent's hidden tests. */
export function criteriaOf(bundle: Bundle): Criteria | undefined {
  if (bundle.request.criteria) return bundle.request.criteria;
  const set = readTestSets(bundle, HIDDEN_SET).get(HIDDEN_SET);
  return set?.criteria && { author: set.author, items: set.criteria };
}
