import { expect, test } from 'vitest';
import { MUTATORS } from '../../orchestrator/search/mutators/index.ts';
import { Codebase } from '../../orchestrator/languages/javascript/syntax/codebase.ts';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { applyEdits } from '../../orchestrator/text/edits.ts';

function mutations(name, code) {
  const [source, mutator] = [parseSource('a.mjs', code)!, MUTATORS.find((row) => row.name === name)!];
  return source.nodes.flatMap((node) => mutator.at(node, source, new Codebase([source])));
}
const mutants = (name, code) => mutations(name, code).map(({ edits }) => applyEdits(code, edits));
const fn = (...lines) => `export async function f(a, b) {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;

const READS = `const rows = new Map();
const cache = new Map();
function total(id) {
  if (cache.has(id)) return cache.get(id);
  cache.set(id, sum(rows.get(id)));
}
`;

const ROWS = [
  [
    'check-again',
    fn('if (a.has(b)) return;', 'await g();', 'a.add(b);'),
    [fn('if (a.has(b)) return;', 'await g();', 'if (a.has(b)) return;', 'a.add(b);')],
  ],
  ['check-again', fn('if (a.n < 1) return;', 'a.n--;', 'await g();'), []],
  [
    'queue-calls',
    fn('if (a.n < 1) return;', 'await g();', 'a.n--;'),
    [
      `const fQueues = new Map();\n${fn('const turn = Promise.allSettled([fQueues.get(a)]).then(async () => {', '  if (a.n < 1) return;', '  await g();', '  a.n--;', '});', 'fQueues.set(a, turn);', 'return turn.finally(() => fQueues.get(a) === turn && fQueues.delete(a));')}`,
    ],
  ],
  [
    'queue-calls',
    `let n;\n${fn('if (n < 1) return;', 'await g();', 'n--;')}`,
    [
      `let n;\n\nlet fQueue = Promise.resolve();\n${fn('const turn = fQueue.then(async () => {', '  if (n < 1) return;', '  await g();', '  n--;', '});', 'fQueue = Promise.allSettled([turn]);', 'return turn;')}`,
    ],
  ],
  ['add-await', fn('const c = a.save(b);', 'a.push(c);'), [fn('const c = await a.save(b);', 'a.push(c);')]],
  ['seconds-to-milliseconds', fn('return a.exp < Date.now();'), [fn('return a.exp * 1000 < Date.now();')]],
  ['default-for-null', fn('return a.tags.map(b);'), [fn('return (a.tags ?? []).map(b);')]],
  ['default-for-null', 'function f(a) { return Object.keys(a); }', ['function f(a) { return Object.keys(a || {}); }']],
  ['optional-chain', fn('return a.city;'), [fn('return a?.city;')]],
  ['keep-falsy', fn('return a || b;'), [fn('return a ?? b;')]],
  [
    'release-in-finally',
    fn('const c = await a.connect();', 'await c.query(b);', 'c.release();'),
    [fn('const c = await a.connect();', 'try {', '  await c.query(b);', '} finally {', '  c.release();', '}')],
  ],
  ['release-in-finally', fn('const c = await a.connect();', 'if (b) { c.release(); return; }', 'c.release();'), []],
  [
    'copy-before-change',
    fn('return Object.assign(a, b.sort());'),
    [fn('return Object.assign({}, a, b.sort());'), fn('return Object.assign(a, b.slice().sort());')],
  ],
  ['pass-argument', fn('return f(a.next);'), [fn('return f(a.next, b);')]],
  ['force-condition', fn('if (!a) g();'), [fn('if (!true) g();'), fn('if (!false) g();')]],
  ['skip-statement', fn('g();'), [fn(';')]],
  ['move-boundary', fn('return a < b;'), [fn('return a <= b;')]],
  ['swap-operator', fn("return (a + b) + 's';"), [fn("return (a - b) + 's';")]],
  ['off-by-one', fn('return a.slice(0, b - 1);'), [fn('return a.slice(0, b);')]],
  ['flip-value', fn('g(true, 0);'), [fn('g(false, 0);'), fn('g(true, 1);')]],
  ['return-after-answer', fn('if (a) b(a);', 'b(null, 1);'), [fn('if (a) return b(a);', 'b(null, 1);')]],
  ['exclude-null', fn("if (typeof a === 'object') g();"), [fn("if (a !== null && typeof a === 'object') g();")]],
  ['test-for-null', fn('if (!a.limit) g();'), [fn('if (a.limit == null) g();')]],
  [
    'replace-every',
    fn("return a.replace(/-/, '').replace(/ /g, '');"),
    [fn("return a.replace(/-/g, '').replace(/ /g, '');")],
  ],
  ['invalidate-cache', READS + fn('rows.set(a, b);'), [READS + fn('rows.set(a, b);', 'cache.clear();')]],
  ['invalidate-cache', READS + fn('rows.set(a, b);', 'cache.delete(a);'), []],
  [
    'bound-cache',
    READS,
    [READS.replace('  cache.set', '  if (cache.size >= 100) cache.delete(cache.keys().next().value);\n  cache.set')],
  ],
  ['pass-argument', fn('g(1, b);', 'g(2);'), [fn('g(1, b);', 'g(2, b);')]],
  ['swap-arguments', fn('return f(b, a);'), [fn('return f(a, b);')]],
  ['other-variable', fn('const c = a.trim();', 'return g(a);'), [fn('const c = a.trim();', 'return g(c);')]],
  ['other-member', fn('return a.size + b.size;'), [fn('return b.size + b.size;'), fn('return a.size + a.size;')]],
  ['drop-argument', fn('g(a, b);'), [fn('g(a);')]],
  ['skip-step', fn('return a.trim() + 1;'), [fn('return a.trim();'), fn('return a + 1;')]],
  [
    'other-literal',
    fn("return a.split(',', 5);"),
    [fn("return a.split('\\0', 5);"), fn("return a.split(',', 6);"), fn("return a.split(',', 4);")],
  ],
] as const;

test.each(ROWS)('%s (row %#)', (name, code, expected) => {
  expect(mutants(name, code)).toEqual(expected);
});

test('every mutator has a row', () => {
  expect(new Set(ROWS.map(([name]) => name))).toEqual(new Set(MUTATORS.map(({ name }) => name)));
});

test.each([
  ['seats[b].taken', 'seats[b].taken = true', 'String(b)'],
  ['seen.has(b)', 'seen.add(b)', 'b'],
  ['rows.get(b).n < 1', 'rows.get(b).n--', 'b'],
  ['this.n < 1', 'this.n--', 'this'],
  ['a.list.length > 3', 'a.list.push(b)', 'a'],
  ['item.n < 1', 'item.n--', 'item'],
])('calls that check `%s` wait only for those about the same thing', (guard, act, key) => {
  const [queued] = mutants(
    'queue-calls',
    fn('const item = a.find(b);', `if (${guard}) return;`, 'await g();', `${act};`),
  );
  expect(queued).toContain(`fQueues.get(${key})`);
  expect(queued.indexOf('const item') < queued.indexOf('const turn')).toBe(key === 'item');
});

test('an edit with a rationale says what else it may do', () => {
  const unexamined = ROWS.filter(([name, code]) =>
    mutations(name, code).some(({ rationale, risk }) => rationale && !risk),
  );
  expect(unexamined).toEqual([]);
});

test('state that a factory holds gets a queue for each product of that factory', () => {
  const shop = `function shop(n) {\n  return async function buy() {\n    if (n < 1) return;\n    await g();\n    n--;\n  };\n}\n`;
  expect(mutants('queue-calls', shop)[0]).toMatch(
    /^function shop\(n\) \{\n {2}let buyQueue = Promise.resolve\(\);\n {2}return async/,
  );
});
