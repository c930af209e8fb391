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

const columns = Array.from({ length: 150 }, (_, column) => column);
const checked = new Set();
const validators = columns.map((column) => (req, res, next) => {
  checked.add(column);
  next();
});

const app = express();
app.post('/import', validators, (req, res) => res.end('imported'));

void serving(app, async (request) => {
  const response = await request('/import', { method: 'POST' });
  assert.equal(await response.text(), 'imported');
  assert.deepEqual(columns.filter((column) => !checked.has(column)), []);
});
