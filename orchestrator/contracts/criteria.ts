// What "done" means for a change, and which tests say whether it is.
import * as z from 'zod';
import { AGENT_IDS } from './adapters.ts';
import { WrittenTest } from './independent-tests.ts';

/** A criterion's number is its place in `items`, from 1. */
export const Criteria = z.strictObject({
  /** An agent's list is a draft: a model's guess, whose words demand nothing. */
  author: z.enum(['report', 'operator', ...AGENT_IDS]),
  items: z.array(z.string()),
  /** The report's criteria that the operator's list leaves out. */
  struck: z.array(z.string()).optional(),
});
export type Criteria = z.infer<typeof Criteria>;

/** A test that is `overruled`, or was `shown` to the patch's author, checks nothing. */
export const CriterionTest = WrittenTest.pick({
  file: true,
  kind: true,
  stored: true,
  tests: true,
  author: true,
}).extend({ result: z.enum(['passes', 'fails', 'overruled', 'shown']) });
export type CriterionTest = z.infer<typeof CriterionTest>;

export const Criterion = z.strictObject({
  text: z.string(),
  status: z.enum(['met', 'failed', 'unchecked']),
  tests: z.array(CriterionTest),
  /** The gate that shows it in place of a test. */
  gate: z.string().optional(),
});
export type Criterion = z.infer<typeof Criterion>;

export const CriteriaMap = Criteria.extend({ items: z.array(Criterion) });
export type CriteriaMap = z.infer<typeof CriteriaMap>;

/** What two maps of one list must agree on. A summary names fewer tests than its proof. */
export const statusesOf = (map: CriteriaMap | undefined): string =>
  [map?.author, ...(map?.items.map(({ status }) => status) ?? [])].join();
