const assert = require('node:assert/strict');
const { test } = require('node:test');
const http = require('node:http');
const express = require('../..');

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

function answer(setUp, url = '/', init) {
  const app = express();
  app.set('env', 'test');
  setUp(app);
  return serving(app, async (request) => {
    const response = await request(url, init);
    return [response.status, await response.text()];
  });
}
const say = (text) => (req, res) => res.send(text);
const mark = (letter) => (req, res, next) => {
  req.marks = (req.marks ?? '') + letter;
  next();
};
const marks = (req, res) => res.send(req.marks);

test('answers a plain route', async () => assert.deepEqual(await answer((app) => app.get('/', say('home'))), [200, 'home']));
test('runs route handlers in order', async () =>
  assert.deepEqual(await answer((app) => app.get('/', mark('a'), [mark('b'), mark('c')], marks)), [200, 'abc']));
test('runs forty handlers', async () =>
  assert.deepEqual(await answer((app) => app.get('/', Array(40).fill(mark('x')), marks)), [200, 'x'.repeat(40)]));
test('runs a long list of app middleware', async () =>
  assert.deepEqual(await answer((app) => app.use(Array(130).fill(mark('x')), marks)), [200, 'x'.repeat(130)]));
test('picks handlers by method', async () =>
  assert.deepEqual(await answer((app) => app.route('/').get(say('read')).put(say('write')), '/', { method: 'PUT' }), [200, 'write']));
test('leaves a route on request', async () =>
  assert.deepEqual(await answer((app) => app.get('/', (req, res, next) => next('route'), say('one')).get('/', say('two'))), [200, 'two']));
test('hands errors to the error handler of the route', async () =>
  assert.deepEqual(
    await answer((app) => app.get('/', (req, res, next) => next(new Error('no')), say('yes'), (error, req, res, _next) => res.status(422).send(error.message))),
    [422, 'no'],
  ));
test('waits for asynchronous handlers', async () =>
  assert.deepEqual(await answer((app) => app.get('/', (req, res, next) => setTimeout(next, 5), say('late'))), [200, 'late']));
test('reads path parameters', async () =>
  assert.deepEqual(await answer((app) => app.get('/rows/:id', (req, res) => res.send(req.params.id)), '/rows/7'), [200, '7']));
test('answers 404 when nothing matches', async () => assert.equal((await answer(() => {}, '/nowhere'))[0], 404));
