import { expect, test } from '@jest/globals';
import { OAuth2Client } from '../../src/index';

const client = () =>
  new OAuth2Client({ clientId: 'shop', clientSecret: 'secret', tokenEndpoint: 'https://id.example.invalid/token' });

test('gets a token', async () => {
  globalThis.fetch = async () => Response.json({ access_token: 'abc', refresh_token: 'again' });
  expect(await client().clientCredentials()).toMatchObject({ accessToken: 'abc', refreshToken: 'again' });
});
test('sends the secret as basic authentication', async () => {
  globalThis.fetch = async (_, init) =>
    Response.json({ access_token: new Headers(init?.headers).get('Authorization') });
  expect((await client().clientCredentials()).accessToken).toBe(`Basic ${btoa('shop:secret')}`);
});
test('reports a refusal', async () => {
  globalThis.fetch = async () => Response.json({ error: 'invalid_client' }, { status: 401 });
  await expect(client().clientCredentials()).rejects.toThrow('invalid_client');
});
test('needs a refresh token to refresh', async () => {
  await expect(client().refreshToken({ accessToken: 'a', refreshToken: null, expiresAt: null })).rejects.toThrow(
    'refreshToken',
  );
});
