import { commit, git, repository } from '../support/repository.ts';

const attributes = (values) =>
  Object.entries(values).map(([key, value]) => ({
    key,
    value: typeof value === 'number' ? { intValue: String(value) } : { stringValue: value },
  }));

const nanoseconds = (at) => `${Math.round(at)}000000`;
const resource = (version, service = 'library') => ({
  attributes: attributes({ 'service.name': service, 'service.version': version }),
});

export const span = (at, { path = '/books', query = '', status = 200, stack = '', milliseconds = 5 } = {}) => ({
  traceId: Math.round(at).toString(16).padStart(32, '0'),
  name: 'GET',
  kind: 2,
  startTimeUnixNano: nanoseconds(at - milliseconds),
  endTimeUnixNano: nanoseconds(at),
  attributes: attributes({
    'http.request.method': 'GET',
    'url.path': path,
    'url.query': query,
    'http.response.status_code': status,
  }),
  events: stack
    ? [{ name: 'exception', attributes: attributes({ 'exception.type': 'TypeError', 'exception.stacktrace': stack }) }]
    : [],
});
export const traces = (spans, version = '1.0.0', service?) => ({
  resourceSpans: [{ resource: resource(version, service), scopeSpans: [{ spans }] }],
});

const STACK = `TypeError: Cannot read properties of null (reading 'join')
    at describe (/srv/app/books.js:7:38)
    at Server.<anonymous> (/srv/app/server.js:14:29)`;

/** A minute of healthy traffic, then 25 seconds in which a new version throws for one book. It ends at `end`. */
export function outage(end, query = 'id=2') {
  const times = (from, to) => Array.from({ length: (to - from) / 50 }, (_, index) => end + from + index * 50);
  const failing = (at, index) => span(at, index % 2 ? { query, status: 500, stack: STACK } : { query: 'id=1' });
  return [
    traces(times(-85_000, -25_000).map((at) => span(at, { query: 'id=1' }))),
    traces(times(-25_000, 0).map(failing), '1.1.0'),
  ];
}

export const BOOKS = `const BOOKS = {
  1: { title: 'Emma', tags: ['novel', 'classic'] },
  2: { title: 'Atlas', tags: null },
};
exports.describe = function describe(id) {
  const book = BOOKS[id];
  return book.title + ' ' + book.tags.join(', ');
};
`;

/** It writes OTLP's JSON by hand, which starts faster than an SDK. */
export const SERVER = `const http = require('node:http');
const { describe } = require('./books.js');

const spans = [];
const text = (key, stringValue) => ({ key, value: { stringValue } });
setInterval(() => {
  const body = JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: spans.splice(0) }] }] });
  http.request(process.env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, { method: 'POST', headers: { 'content-type': 'application/json' } }, (answer) => answer.resume()).end(body);
}, 50);

http.createServer((request, response) => {
  const [url, events] = [new URL(request.url, 'http://library'), []];
  try {
    response.end(url.pathname === '/books' ? describe(url.searchParams.get('id')) : '');
  } catch (error) {
    events.push({ name: 'exception', attributes: [text('exception.type', error.name), text('exception.message', error.message), text('exception.stacktrace', error.stack)] });
    response.writeHead(500).end();
  }
  const now = Date.now() + '000000';
  spans.push({ kind: 2, startTimeUnixNano: now, endTimeUnixNano: now, events, status: { code: events.length * 2 } });
}).listen(process.env.PORT);
`;

/** A small service whose version 1.1.0 throws for a book with no tags. */
export function library(settings = 'start: node server.js') {
  const repo = repository({
    'server.js': SERVER,
    'books.js': BOOKS.replace("' ' + book.tags.join(', ')", "''"),
    'replayx.yaml': `commands:\n  suite: node --test\ntelemetry:\n  stepSeconds: 1\n  runs: 2\n  trials: 2\n  requests: 128\n  ${settings}\n`,
  });
  git(repo, 'tag', 'v1.0.0');
  const test = `const assert = require('node:assert');
require('node:test')('a book is shown with its tags', () => assert.equal(require('./books.js').describe(1), 'Emma novel, classic'));
`;
  const culprit = commit(repo, { 'books.js': BOOKS, 'books.test.js': test }, 'Show tags');
  commit(repo, { 'README.md': 'A library\n' }, 'Describe it');
  git(repo, 'tag', 'v1.1.0');
  return { repo, culprit };
}
