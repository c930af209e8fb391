import { expect, test } from '@jest/globals';
import { QueryClient } from '../../built/index.mjs';

test('a cached count is used', async () => {
  const client = new QueryClient();
  client.setQueryData(['unread'], 3);
  expect(await client.ensureQueryData({ queryKey: ['unread'], queryFn: async () => 5 })).toBe(3);
});
test('a missing count is fetched and kept', async () => {
  const client = new QueryClient();
  expect(await client.ensureQueryData({ queryKey: ['unread'], queryFn: async () => 5 })).toBe(5);
  expect(client.getQueryData(['unread'])).toBe(5);
});
test('a failed fetch rejects', async () => {
  await expect(
    new QueryClient().fetchQuery({ queryKey: ['unread'], queryFn: () => Promise.reject(new Error('down')) }),
  ).rejects.toThrow('down');
});
