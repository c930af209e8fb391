// Projects in which a suggested edit passes every check. `gap` says why it must stay a candidate, and `patch` what is accepted.
import fs from 'node:fs';
import { expect } from 'vitest';
import { artifact, CHECKS, cli, FEW_RUNS } from '../support/cli.ts';
import { repository } from '../support/repository.ts';

export async function expectEnding({
  files,
  patch,
  gap,
  cause,
}: { files: object } & Partial<Record<'patch' | 'gap' | 'cause', RegExp>>) {
  const result = await cli(repository(files)).json('run', ...CHECKS);
  const gates = artifact(result, '07-review').data?.proofs.flatMap((proof) => proof.gates) ?? [];
  const reasons = gates.flatMap(({ status, reason }) => (status === 'passed' ? [] : reason)).join('\n');
  expect(result.outcome, reasons).toBe(patch ? 'passed' : 'diagnosed');
  if (patch) expect(fs.readFileSync(result.patch, 'utf8')).toMatch(patch);
  if (gap) expect([reasons, result.candidate]).toEqual([expect.stringMatching(gap), expect.any(String)]);
  if (cause) expect(JSON.stringify(artifact(result, '04-diagnosis').data.search.mutants)).toMatch(cause);
}

const HEAD = "const assert = require('node:assert/strict');\nconst lib = require('./lib.js');\n";
const project = (lib, repro, check, more = {}) => ({
  'replayx.yaml': FEW_RUNS,
  'lib.js': lib,
  'repro.js': `${HEAD}(async () => {\n${repro}\n})();\n`,
  'lib.test.js': `${HEAD}require('node:test').test('works', async () => {\n${check}\n});\n`,
  ...more,
});

const booking = (wait, after = '') => `const pause = () => new Promise((done) => setTimeout(done, 1));
async function book(hall, guest, admission) {
  if (hall.free < 1) throw new Error('full');
  ${wait}
  hall.free -= 1;${after}
  return guest;
}
module.exports = { book };
`;
const DESK = 'const admission = { bill: async () => {} };';
const RUSH = `${DESK} const hall = { free: 1 };
await Promise.allSettled([lib.book(hall, 'ann', admission), lib.book(hall, 'bo', admission)]);
assert.equal(hall.free, 0);`;
const ONE_GUEST = `${DESK} const hall = { free: 1 };
assert.equal(await lib.book(hall, 'ann', admission), 'ann');
await assert.rejects(lib.book(hall, 'bo', admission), /full/);`;
const race = (lib, more?) => project(lib, RUSH, ONE_GUEST, more);

const ROWS = `function cell(text, separator) {
  return text + (separator || ',');
}
function row(text, separator) {
  return cell(text);
}
module.exports = { cell, row };
`;
const rows = (more) =>
  project(ROWS, "assert.equal(lib.row('a', ';'), 'a;');", "assert.equal(lib.row('a'), 'a,');", more);

const ranking = (more = {}) =>
  project(
    'exports.lowest = (marks) => {\n  return marks.sort()[0];\n};\n',
    'const marks = [2, 1]; lib.lowest(marks); assert.deepEqual(marks, [2, 1]);',
    'assert.equal(lib.lowest([2, 1]), 1);',
    more,
  );

const pooled = (work, helpers = '') =>
  project(
    `${helpers}exports.read = async (pool, id) => {
  const link = pool.take();
  const row = await ${work};
  pool.release(link);
  return row;
};
`,
    `let out = 0;
const pool = { take: () => (out++, { ask: () => Promise.reject(new Error('gone')) }), release: () => out-- };
await assert.rejects(lib.read(pool, 1));
assert.equal(out, 0);`,
    'assert.equal(await lib.read({ take: () => ({ ask: async () => 5 }), release() {} }, 1), 5);',
  );

const cached = (make) =>
  project(
    `const names = new Map([[1, 'a']]);
const cache = new Map();
exports.label = (id, printer) => {
  if (cache.has(id)) return cache.get(id);
  cache.set(id, ${make});
  return cache.get(id);
};
exports.rename = (id, name) => {
  names.set(id, name);
};
`,
    "const printer = { print: (name) => `<${name}>` }; lib.label(1, printer); lib.rename(1, 'b'); assert.equal(lib.label(1, printer), '<b>');",
    "lib.rename(2, 'c'); assert.equal(lib.label(2, { print: (name) => `<${name}>` }), '<c>');",
  );

const answering = (cleanUp) =>
  project(
    `exports.load = (error, lock, done) => {
  if (error) done(error);${cleanUp}
  done(null, 1);
};
`,
    "let answers = 0; lib.load('lost', { unlock() {} }, () => answers++); assert.equal(answers, 1);",
    'let value; lib.load(null, { unlock() {} }, (_, given) => (value = given)); assert.equal(value, 1);',
  );

const mailing = (check) =>
  project(
    `function close(order, mailer, copyTo) {
  if (copyTo) mailer.send(copyTo);
  return copyTo ? 'copied' : 'closed';
}
exports.finish = (order, mailer, copyTo) => {
  return close(order, mailer);
};
`,
    "assert.equal(lib.finish({}, { send() {} }, 'ann'), 'copied');",
    `assert.equal(lib.finish({}, { send() {} }), 'closed'); ${check}`,
  );

const inSuite = mailing('');
inSuite['lib.test.js'] +=
  `require('node:test').test('copies', () => assert.equal(lib.finish({}, { send() {} }, 'ann'), 'copied'));\n`;

export const CASES = {
  'a race past a payment is queued': {
    files: race(booking('await admission.bill(guest);')),
    patch: /bookQueues\.get\(hall\)/,
  },
  'a race whose function calls itself': {
    files: race(
      booking('await admission.bill(guest);', '\n  if (guest.friend) await book(hall, guest.friend, admission);'),
    ),
    gap: /would wait for that call for ever/,
  },
  'an argument that sends mail in a passing test': {
    files: mailing("lib.finish({}, { send() {} }, 'bo');"),
    gap: /the count of `mailer.send` is 1 with it and 0 with the base/,
  },
  'an argument that sends mail only in the test that shows the bug': { files: inSuite, patch: /mailer, copyTo\)/ },
  'the same fault in a file that the repro does not load': {
    files: rows({
      'title.js': "const { cell } = require('./lib.js');\nexports.title = (text, separator) => cell(text.trim());\n",
    }),
    cause: /also wanted at title.js:2/,
  },
  'a race past a mere pause is checked again': {
    files: race(booking('await pause();')),
    patch: /^\+ {2}if \(hall.free < 1\)/m,
  },
  'a race past a payment that the repro does not reach is queued': {
    files: race(booking('await pause();\n  if (guest.card) await admission.bill(guest);')),
    patch: /bookQueues/,
  },
  'a race with another seller': {
    files: race(booking('await admission.bill(guest);'), {
      'door.js': 'exports.admit = (room) => {\n  if (room.free === 0) return false;\n  room.free--;\n};\n',
    }),
    gap: /door.js:2 guards the same state/,
  },
  'an argument that nobody else fills': { files: rows({}), patch: /cell\(text, separator\)/ },
  'an argument that `map` fills with an index': {
    files: rows({ 'table.js': "const { row } = require('./lib.js');\nexports.table = (texts) => texts.map(row);\n" }),
    gap: /texts.map\(row\)/,
  },
  'an argument that changes a result which a passing test does not look at': {
    files: project(ROWS, "assert.equal(lib.row('a', ';'), 'a;');", "assert.ok(lib.row('a', 7));"),
    gap: /the count of `return \('a,'\)` is 0 with it and 1 with the base/,
  },
  'a copy that nobody misses': { files: ranking(), patch: /marks.slice\(\).sort/ },
  'a copy that a caller misses': {
    files: ranking({
      'chart.js': "const lib = require('./lib.js');\nexports.chart = (all) => [lib.lowest(all), all.at(-1)];\n",
    }),
    gap: /chart.js:2 may rely on the change/,
  },
  'a release on the way out': { files: pooled('link.ask(id)'), patch: /finally/ },
  'a release that a helper makes too': {
    files: pooled(
      'ask(pool, link, id)',
      "function ask(pool, link, id) {\n  if (id < 0) {\n    pool.release(link);\n    throw new Error('bad id');\n  }\n  return link.ask(id);\n}\n",
    ),
    gap: /would then happen twice/,
  },
  'a release within a transaction': { files: pooled("link.ask('BEGIN; SELECT ' + id)"), gap: /still open/ },
  'emptying a cache of plain values': { files: cached('`<${names.get(id)}>`'), patch: /cache.clear/ },
  'emptying a cache that keeps work from being done twice': {
    files: cached('printer.print(names.get(id))'),
    gap: /would now run again/,
  },
  'a return that skips the second answer': { files: answering(''), patch: /return done\(error\)/ },
  'a return that skips an unlock too': { files: answering('\n  lock.unlock();'), gap: /also skips `lock.unlock\(\)`/ },
};
