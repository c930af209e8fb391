module.exports = async (load, assert) => {
  const { OAuth2Client } = load('src/index.ts');
  globalThis.fetch = async function (url) {
    if (this !== undefined && this !== globalThis) throw new TypeError('Illegal invocation');
    return Response.json(url.includes('.well-known') ? { token_endpoint: '/found' } : { access_token: url });
  };
  const settings = { server: 'https://id.example.invalid', clientId: 'app', clientSecret: 's' };
  const discovered = await new OAuth2Client({ ...settings }).password({ username: 'u', password: 'p' });
  assert.equal(discovered.accessToken, 'https://id.example.invalid/found');
  const own = new OAuth2Client({
    ...settings,
    tokenEndpoint: '/token',
    fetch: async () => Response.json({ access_token: 'own' }),
  });
  assert.equal((await own.clientCredentials()).accessToken, 'own');
};
