import { expect, test } from 'vitest';
import { OAuth2Client } from '../../src/index.ts';
import { provider } from './provider.ts';

test('finds the token endpoint', async () => {
  expect((await new OAuth2Client(provider().settings).clientCredentials()).accessToken).toBe('abc');
});
test('looks it up once for requests in turn', async () => {
  const { asked, settings } = provider();
  const client = new OAuth2Client(settings);
  await client.clientCredentials();
  await client.clientCredentials();
  expect(asked).toEqual(['/.well-known/oauth-authorization-server', '/v2/token', '/v2/token']);
});
test('does not look up an endpoint that is set', async () => {
  const { asked, settings } = provider();
  await new OAuth2Client({ ...settings, tokenEndpoint: '/v2/token' }).clientCredentials();
  expect(asked).toEqual(['/v2/token']);
});
test('guesses an endpoint that the provider does not list', async () => {
  expect(await new OAuth2Client(provider().settings).getEndpoint('revocationEndpoint')).toBe(
    'https://id.example.invalid/revoke',
  );
});
