import { expect, test } from 'vitest';
import { Kysely, PostgresDialect } from '../../dist/esm/index.js';

const db = new Kysely({ dialect: new PostgresDialect({}) }).withSchema('acme');

test('the source of a merge is in the schema', () => {
  const merge = db.mergeInto('stock').using('delivery', 'delivery.sku', 'stock.sku').whenMatched().thenDelete();
  expect(merge.compile().sql).toContain('using "acme"."delivery" on');
});
