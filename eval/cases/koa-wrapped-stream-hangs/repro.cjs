const assert = require('node:assert/strict');
const http = require('node:http');
const { Readable } = require('node:stream');
const zlib = require('node:zlib');
const Koa = require('../..');

async function serving(listener, use) {
  const server = http.createServer(listener);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = 'http://127.0.0.1:' + server.address().port;
  try {
    return await use((url, init) => fetch(origin + url, { redirect: 'manual', signal: AbortSignal.timeout(1200), ...init }));
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

const app = new Koa();
app.silent = true;
app.use(async (ctx, next) => {
  await next();
  ctx.set('Content-Encoding', 'gzip');
  ctx.body = ctx.body.pipe(zlib.createGzip());
});
app.use((ctx) => {
  ctx.body = Readable.from(['id,name\n', '1,kim\n']);
});

void serving(app.callback(), async (request) => {
  const response = await request('/export.csv');
  assert.equal(await response.text(), 'id,name\n1,kim\n');
});
