module.exports = async (load, assert) => {
  const { Hono } = load('dist/index.js');
  const { csrf } = load('dist/middleware/csrf/index.js');
  const app = new Hono().use(csrf({ origin: 'https://app.example.invalid' })).all('*', (c) => c.text('done'));
  const status = async (method, headers) => (await app.request('/', { method, headers })).status;
  const origin = 'https://third.example.invalid';
  assert.equal(await status('POST', { origin }), 403);
  assert.equal(await status('DELETE', { origin }), 403);
  assert.equal(await status('POST', {}), 403);
  assert.equal(await status('POST', { origin: 'https://app.example.invalid' }), 200);
  // Browsers ask first before they send JSON to another origin.
  assert.equal(await status('POST', { origin, 'content-type': 'application/json' }), 200);
};
