const assert = require('node:assert/strict');
const http = require('node:http');
const express = require('../..');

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

const reports = express.Router({ mergeParams: true });
reports.all(/^\/(\w+)$/, (req, res, next) => next());
reports.get(/^\/(\w+)$/, (req, res) => res.end(JSON.stringify(req.params)));

const app = express();
app.use(/^\/(\d{4})\/(\d{2})/, reports);

void serving(app, async (request) => {
  const response = await request('/2024/05/sales');
  assert.deepEqual(await response.json(), { 0: '2024', 1: '05', 2: 'sales' });
});
