const assert = require('node:assert/strict');
const http = require('node:http');
const Koa = require('../..');

async function serving(listener, use) {
  const server = http.createServer(listener);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = 'http://127.0.0.1:' + server.address().port;
  try {
    return await use((url, init) => fetch(origin + url, { redirect: 'manual', signal: AbortSignal.timeout(1500), ...init }));
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

const app = new Koa({ asyncLocalStorage: true });
const lines = [];
const log = (message) => lines.push(app.currentContext?.state.requestId + ' ' + message);

app.on('error', (error) => log(error.message));
app.use(async (ctx) => {
  ctx.state.requestId = 'r-17';
  log('charging');
  throw new Error('card declined');
});

void serving(app.callback(), async (request) => {
  assert.equal((await request('/pay')).status, 500);
  assert.deepEqual(lines, ['r-17 charging', 'r-17 card declined']);
});
