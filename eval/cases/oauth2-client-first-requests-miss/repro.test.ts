import { expect, test } from 'vitest';
import { OAuth2Client } from '../../src/index.ts';
import { provider } from './provider.ts';

test('two first requests both get a token', async () => {
  const client = new OAuth2Client(provider().settings);
  const tokens = await Promise.all([client.clientCredentials(), client.clientCredentials()]);
  expect(tokens.map((token) => token.accessToken)).toEqual(['abc', 'abc']);
});
