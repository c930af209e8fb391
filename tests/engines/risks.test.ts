// What else an edit may do, as read from the code. Each risk stands beside a look-alike that has none.
import { expect, test } from 'vitest';
import { MUTATORS } from '../../orchestrator/search/mutators/index.ts';
import { Codebase } from '../../orchestrator/languages/javascript/syntax/codebase.ts';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';

/** The risk of the mutator's first edit in `f`, which is all that the checks run. */
function riskOf(name, body, rest = '') {
  const own = `let n, table, state, cache; export async function f(a, b, c) { ${body} }`;
  const source = parseSource('a.mjs', `${own}\n${rest}`)!;
  const [codebase, isRun] = [new Codebase([source]), ({ end }) => end <= own.length];
  const { at } = MUTATORS.find((row) => row.name === name)!;
  const [edit] = source.nodes.filter(isRun).flatMap((node) => at(node, source, codebase));
  return edit!.risk!({ codebase, isRun, isInRepro: isRun }) ?? null;
}
const race = (wait, act = 'a.n--;') => `if (a.n < 1) return; ${wait} ${act}`;
const TIMER = "import { setTimeout as pause } from 'node:timers/promises';";
const HELD = (work, after = '') => `const link = await a.take(); ${work} link.release(); ${after}`;
const MEMO = (value) => `function g(id) { if (!cache.get(id)) cache.set(id, ${value}); }`;

test.each([
  ['check-again', race('await pause(1);'), TIMER, null],
  [
    'check-again',
    race('await g(b);'),
    'async function g(x) { const all = []; all.push(x); if (x > 9) throw new Odd(); }',
    null,
  ],
  ['check-again', race('await new Promise((done) => setTimeout(done, 1));'), '', null],
  ['check-again', race('await b.get(c);'), '', null],
  ['check-again', race('await b.pay();'), 'function pay() {}', /only after `b.pay\(\)`/],
  ['check-again', race('await b.join(c);'), '', /only after/],
  ['check-again', race('await b();'), '', /only after/],
  ['check-again', race('await fetch(b);'), '', /only after/],
  ['check-again', race('await g(b);'), 'async function g(x) { table.push(x); }', /only after `g\(b\)`/],
  ['check-again', race('await g(b);'), 'async function g(x) { x.paid = true; }', /only after/],
  ['check-again', race('b.tries++; await null;'), '', /only after `b.tries\+\+`/],
  ['check-again', race('await null;', 'a.n = await g();'), '', /waits again/],
  ['check-again', race('const left = a.n - 1; await null;', 'a.n = left;'), '', /read before the wait/],
  ['check-again', 'const row = await a.get(b); if (row.n < 1) return; await null; row.n--;', '', /a copy of its own/],
  ['check-again', race('await null;'), 'async function g(x) { if (!x.n) return; await null; x.n--; }', /same state/],
  ['check-again', race('await null;'), 'function g(x) { if (!x.n) return; x.n--; }', null],
  ['check-again', race('await Promise.all(table.map(b));'), '', /only after/],
  ['check-again', race("await require('./bank').take();"), '', /only after/],
  ['check-again', race('await charge(b);'), 'async function charge(card) {}', /only after/],
  ['queue-calls', race('await b.pay();'), '', null],
  ['queue-calls', 'if (table.has(a)) return; await b.pay(); table.add(a);', '', null],
  ['queue-calls', 'if (table.length > 9) return; await b.pay(); table.push(a);', '', null],
  ['queue-calls', 'if (table.some((x) => x.id === a)) return; await b.pay(); table.push(c);', '', /different things/],
  ['queue-calls', 'if (g(a).n < 1) return; await b.pay(); g(a).n--;', '', /different things/],
  ['queue-calls', race('await b();'), '', null],
  ['queue-calls', race('await b.pay();'), "app.post('/', () => f());", null],
  ['queue-calls', race('await b.pay();'), 'function g(x) { if (!x.n) return; x.n--; }', /same state/],
  [
    'queue-calls',
    race('await b.gift();'),
    'const shop = { gift: () => g() }; function g() { return f(); }',
    /for ever/,
  ],
  ['queue-calls', race('for (const hook of table) await hook();'), 'table.push(() => f());', /for ever/],
  ['queue-calls', race('await state.opened;'), '', /a later call/],
  ['queue-calls', 'if (n < 1) return; await b.pay(); n--;', '', null],
  ['queue-calls', 'if (a.n < 1 || b.n < 1) return; await c.pay(); a.n--; b.n--;', '', /different things/],
  ['return-after-answer', 'if (a) b(a); const text = String(c); b(null, text);', '', null],
  ['return-after-answer', 'if (a) b(a); n--; b(null);', '', /also skips `n--`/],
  ['add-await', 'g(a); return 1;', 'async function g(x) { x.save(); }', null],
  ['add-await', 'n++; g(a);', 'async function g(x) { x.mail(); }', /now fails with this call/],
  ['add-await', 'if (a.n < 1) return; g(a); a.n--;', 'async function g(x) {}', /puts a wait between/],
  ['add-await', 'const later = g(a); await b; return await later;', 'async function g(x) {}', /meanwhile/],
  ['add-await', 'g(a);', 'async function g(x) { while (x.open) await x.poll(); }', /waits for a loop/],
  ['release-in-finally', HELD('const row = await link.ask();', 'return row;'), '', null],
  ['release-in-finally', HELD('await link.ask();'), 'function ask() { send(); } function send(x) { x.end(); }', null],
  ['release-in-finally', HELD('await b(link);'), '', null],
  ['release-in-finally', HELD('if (b) return await link.ask();'), '', null],
  ['release-in-finally', HELD('if (b) return link.ask();'), '', /after a return/],
  ['release-in-finally', HELD('if (b) return link;'), '', /after a return/],
  ['release-in-finally', HELD('await g(link);'), 'function g(x) { x.destroy(); }', /twice/],
  ['release-in-finally', HELD("await link.ask('BEGIN'); await link.ask('COMMIT');"), '', /still open/],
  ['release-in-finally', HELD('await link.ask();', 'b();'), '', /still held/],
  ['copy-before-change', 'return Object.assign(state, a);', '', null],
  ['copy-before-change', 'return Object.assign(state, a);', 'export const g = () => state.mode;', /may rely/],
  ['copy-before-change', 'return a.sort();', 'function g(x) { return f(x); }', null],
  ['copy-before-change', 'return [a.sort()[0], a.length];', '', null],
  ['copy-before-change', 'return [a.sort()[0], a.at(-1)];', '', /may rely/],
  ['copy-before-change', 'return a.sort();', 'function g(x) { f(x.list); }', /may rely/],
  ['copy-before-change', 'return a.sort();', 'function g(x) { return [f(x), x[0]]; }', /may rely/],
  ['copy-before-change', 'return this.rows.sort();', 'function g(x) { return x.rows[0]; }', /may rely/],
  ['invalidate-cache', 'table.set(a, b);', MEMO('table.get(id) + 1'), null],
  ['invalidate-cache', 'table.set(a, b);', MEMO('connect(table.get(id))'), /run again/],
  ['invalidate-cache', 'table.set(a, b);', MEMO('table.get(id) + Math.random()'), /not come back the same/],
  ['invalidate-cache', 'table.set(a, b);', `${MEMO('table.get(id)')} function h(x) { cache.set(x, 1); }`, /also drops/],
  ['pass-argument', 'return g(a);', 'function g(a, b) {} function h() { f(1); }', null],
  ['pass-argument', 'return g(a);', 'function g(a, b) {} function h() { f(1, 2); }', /`f\(1, 2\)`/],
  ['pass-argument', 'return g(a);', 'function g(a, b) {} function h() { table.map(f); }', /table.map\(f\)/],
  ['swap-arguments', 'return g(b, a);', 'function g(a, b) {}', null],
  ['swap-arguments', 'return g(b, a);', 'function g(a, b) {} function h(a, b) { f(b, a); }', /no check runs/],
  ['other-variable', 'const trimmed = a.trim(); return g(a);', 'function h() { f(); }', /no check runs/],
  ['seconds-to-milliseconds', 'return a.exp < Date.now();', 'const g = () => ({ exp: Date.now() / 1000 });', null],
  [
    'seconds-to-milliseconds',
    'return a.exp < Date.now();',
    'const g = () => ({ exp: Date.now() + 5 });',
    /stores milli/,
  ],
  ['exclude-null', "if (typeof a === 'object') return a.id;", '', null],
  ['exclude-null', "if (typeof a === 'object') return b ? a.id : a?.name;", '', /provides for it/],
])('%s in `%s` beside `%s`', (name, body, rest, risk) => {
  expect(riskOf(name, body, rest)).toEqual(risk && expect.stringMatching(risk));
});
