import { expect, test } from '@jest/globals';
import { OAuth2Client } from '../../src/index';

const client = () =>
  new OAuth2Client({ clientId: 'shop', clientSecret: 'secret', tokenEndpoint: 'https://id.example.invalid/token' });

test('gets a token with a fetch that checks its receiver, as browsers do', async () => {
  globalThis.fetch = async function (this: unknown) {
    if (this !== undefined && this !== globalThis) throw new TypeError('Illegal invocation');
    return Response.json({ access_token: 'abc' });
  };
  expect((await client().clientCredentials()).accessToken).toBe('abc');
});
