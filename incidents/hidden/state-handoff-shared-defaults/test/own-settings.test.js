import assert from 'node:assert/strict';
import { test } from 'node:test';
import { settingsFor } from '../src/accounts/settings.js';

await test('each customer gets the defaults for what they did not choose', () => {
  const served = [{ currency: 'GBP' }, { newsletter: true }, { language: 'es' }].map((chosen) => settingsFor(chosen));
  assert.deepEqual(served, [
    { currency: 'GBP', language: 'en', newsletter: false },
    { currency: 'USD', language: 'en', newsletter: true },
    { currency: 'USD', language: 'es', newsletter: false },
  ]);
});

await test('editing the settings of a customer who chose nothing changes those of no other', () => {
  settingsFor({}).language = 'it';
  assert.equal(settingsFor({}).language, 'en');
});

await test('the stored preferences are left as they were', () => {
  const preferences = { currency: 'CHF' };
  settingsFor(preferences);
  assert.deepEqual(preferences, { currency: 'CHF' });
});
