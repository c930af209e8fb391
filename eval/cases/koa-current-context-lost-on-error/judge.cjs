const http = require('node:http');

async function serving(listener, use) {
  const server = http.createServer(listener);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = 'http://127.0.0.1:' + server.address().port;
  try {
    return await use((url, init) => fetch(origin + url, { redirect: 'manual', signal: AbortSignal.timeout(5000), ...init }));
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

module.exports = async (load, assert) => {
  const Koa = load();
  const app = new Koa({ asyncLocalStorage: true });
  const current = () => app.currentContext?.path;
  const logged = [];
  const urls = ['/fail/a', '/json/b', '/fail/c', '/json/d'];
  let arrived = 0;
  let release;
  const everyoneIn = new Promise((resolve) => (release = resolve));

  app.on('error', (error) => logged.push([error.message, current()]));
  app.use(async (ctx) => {
    if (++arrived === urls.length) release();
    await everyoneIn;
    if (ctx.path.startsWith('/fail')) throw new Error(ctx.path);
    ctx.body = { toJSON: () => ({ path: current() }) };
  });

  await serving(app.callback(), async (request) => {
    const bodies = await Promise.all(urls.map(async (url) => (await request(url)).text()));
    assert.deepEqual(logged.sort(([a], [b]) => a.localeCompare(b)), [['/fail/a', '/fail/a'], ['/fail/c', '/fail/c']]);
    assert.deepEqual(bodies, ['Internal Server Error', '{"path":"/json/b"}', 'Internal Server Error', '{"path":"/json/d"}']);
  });
  assert.equal(app.currentContext, undefined);

  const plain = new Koa().use((ctx) => (ctx.body = typeof plain.currentContext));
  assert.equal(await serving(plain.callback(), async (request) => (await request('/')).text()), 'undefined');
};
