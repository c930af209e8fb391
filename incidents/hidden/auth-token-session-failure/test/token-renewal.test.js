import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createIdentity, TOKEN_LIFETIME } from '../src/accounts/identity.js';
import { createSessions, DAY } from '../src/accounts/sessions.js';

function signedIn(options) {
  let time = Date.UTC(2025, 3, 7);
  const now = () => time;
  const identity = createIdentity({ now });
  const sessions = createSessions({ identity, now });
  const id = sessions.signIn('c-2', options);
  const token = () => sessions.accessToken(id);
  return { token, customer: async () => identity.verify(await token()), wait: (duration) => (time += duration) };
}

await test('a customer who is never idle stays signed in for hours', async () => {
  const { customer, wait } = signedIn();
  for (let minute = 0; minute < 180; minute += 4) {
    assert.equal(await customer(), 'c-2');
    wait(4 * 60 * 1000);
  }
});

await test('a remembered session works on each later day', async () => {
  const { customer, wait } = signedIn({ remember: true });
  for (let day = 0; day < 29; day += 1) {
    assert.equal(await customer(), 'c-2');
    wait(DAY);
  }
});

await test('a token that is still fresh is used again', async () => {
  const { token, wait } = signedIn();
  const first = await token();
  wait(TOKEN_LIFETIME / 2);
  assert.equal(await token(), first);
});

await test('a new token does not make the session last longer', async () => {
  const { token, wait } = signedIn();
  await token();
  wait(DAY - 1000);
  await token();
  wait(1000);
  await assert.rejects(token(), { name: 'SignedOut' });
});
