import { expect, test } from 'vitest';
import { database } from './database.mjs';

test('the reason a transaction could not start reaches the caller', async () => {
  const { db } = database({ begin: 'database is locked', rollback: 'cannot rollback - no transaction is active' });
  await expect(db.transaction().execute(async () => 'saved')).rejects.toThrow('database is locked');
});
