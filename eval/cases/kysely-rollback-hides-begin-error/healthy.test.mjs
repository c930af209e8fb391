import { expect, test } from 'vitest';
import { database } from './database.mjs';

test('commits and returns the result', async () => {
  const { db, calls } = database();
  expect(await db.transaction().execute(async () => 'saved')).toBe('saved');
  expect(calls).toEqual(['begin', 'commit']);
});
test('rolls back when the work fails', async () => {
  const { db, calls } = database();
  await expect(db.transaction().execute(() => Promise.reject(new Error('no stock')))).rejects.toThrow('no stock');
  expect(calls).toEqual(['begin', 'rollback']);
});
test('refuses an unknown isolation level', async () => {
  await expect(
    database()
      .db.transaction()
      .setIsolationLevel('loose')
      .execute(async () => 1),
  ).rejects.toThrow('isolation level');
});
