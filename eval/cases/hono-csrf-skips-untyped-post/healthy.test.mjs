import { expect, test } from 'vitest';
import { Hono } from '../../dist/index.js';
import { csrf } from '../../dist/middleware/csrf/index.js';

const app = new Hono().use(csrf()).all('/account', (c) => c.text('done'));
const status = async (method, headers) =>
  (await app.request('https://shop.example.invalid/account', { method, headers })).status;

const form = { 'content-type': 'application/x-www-form-urlencoded' };

test('our own form passes', async () =>
  expect(await status('POST', { ...form, origin: 'https://shop.example.invalid' })).toBe(200));
test('a form from elsewhere is refused', async () =>
  expect(await status('POST', { ...form, origin: 'https://other.example.invalid' })).toBe(403));
test('a form with no origin is refused', async () => expect(await status('POST', form)).toBe(403));
test('reading passes', async () => expect(await status('GET', { origin: 'https://other.example.invalid' })).toBe(200));
