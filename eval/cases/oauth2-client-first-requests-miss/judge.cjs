module.exports = async (load, assert) => {
  const { setTimeout } = require('node:timers/promises');
  const { OAuth2Client } = load('src/index.ts');
  let lookups = 0;
  const fetch = async () => {
    lookups += 1;
    await setTimeout(150);
    return Response.json({ token_endpoint: '/t', introspection_endpoint: '/i' });
  };
  const client = new OAuth2Client({ server: 'https://id.example.invalid', clientId: 'app', fetch });
  const path = async (name) => new URL(await client.getEndpoint(name)).pathname;
  assert.deepEqual(await Promise.all(['tokenEndpoint', 'introspectionEndpoint', 'tokenEndpoint'].map(path)), [
    '/t',
    '/i',
    '/t',
  ]);
  assert.equal(await path('revocationEndpoint'), '/revoke');
  assert.equal(lookups, 1);
};
