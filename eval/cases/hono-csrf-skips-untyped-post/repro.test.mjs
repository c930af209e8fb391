import { expect, test } from 'vitest';
import { Hono } from '../../dist/index.js';
import { csrf } from '../../dist/middleware/csrf/index.js';

const app = new Hono().use(csrf()).all('/account', (c) => c.text('done'));
const status = async (method, headers) =>
  (await app.request('https://shop.example.invalid/account', { method, headers })).status;

test('a post from elsewhere with no content type is refused', async () => {
  expect(await status('POST', { origin: 'https://other.example.invalid' })).toBe(403);
});
