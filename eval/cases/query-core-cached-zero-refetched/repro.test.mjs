import { expect, test } from '@jest/globals';
import { QueryClient } from '../../built/index.mjs';

test('a cached count of zero is used', async () => {
  const client = new QueryClient();
  client.setQueryData(['unread'], 0);
  expect(await client.ensureQueryData({ queryKey: ['unread'], queryFn: async () => 5 })).toBe(0);
});
