import { expect, test } from 'vitest';
import { Kysely, PostgresDialect } from '../../dist/esm/index.js';

const db = new Kysely({ dialect: new PostgresDialect({}) }).withSchema('acme');

test('a select is in the schema', () =>
  expect(db.selectFrom('stock').selectAll().compile().sql).toBe('select * from "acme"."stock"'));
test('a join is in the schema', () =>
  expect(db.selectFrom('stock').innerJoin('delivery', 'delivery.sku', 'stock.sku').selectAll().compile().sql).toContain(
    'join "acme"."delivery" on',
  ));
test('an insert is in the schema', () =>
  expect(db.insertInto('stock').values({ sku: 1 }).compile().sql).toContain('into "acme"."stock"'));
test('a named schema wins', () =>
  expect(db.selectFrom('shared.rates').selectAll().compile().sql).toBe('select * from "shared"."rates"'));
test('a common table has no schema', () =>
  expect(
    db
      .with('low', (q) => q.selectFrom('stock').selectAll())
      .selectFrom('low')
      .selectAll()
      .compile().sql,
  ).toMatch(/from "low"$/));
