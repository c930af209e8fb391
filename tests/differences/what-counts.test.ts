import { describe, expect, test } from 'vitest';
import { hasSandbox } from '../support/programs.ts';
import { searchModule } from './search.ts';

describe.skipIf(!hasSandbox())('a change that every test passes', () => {
  test.each([
    [
      'another error',
      (patched) => `export function seats(count) {
        if (count > 8) throw new ${patched ? 'Error' : 'RangeError'}('Too many seats.');
        return count;
      }`,
      "test('two', () => assert.equal(lib.seats(2), 2));",
      {
        call: /^lib\.seats\(\d+\)$/,
        base: "throws RangeError('Too many seats.')",
        patch: "throws Error('Too many seats.')",
      },
    ],
    [
      'a changed argument',
      (patched) => `export const lowest = (prices) => ${patched ? 'prices' : '[...prices]'}.sort((a, b) => a - b)[0];`,
      "test('lowest', () => assert.equal(lib.lowest([30, 10, 20]), 10));",
      { call: /^const input = \[\d+, \d+\];\nlib\.lowest\(input\);\ninput;$/, base: /^\[/, patch: /^\[/ },
    ],
    [
      'a callback that comes twice, after a timer',
      (patched) => `export function charge(cents, done) {
        setTimeout(() => {
          if (cents === 0) ${patched ? '' : 'return '}done('nothing to pay');
          done(null);
        }, 50);
      }`,
      "test('paid', (t, done) => lib.charge(5, (problem) => { assert.equal(problem, null); done(); }));",
      { call: /lib\.charge\(0, /, base: /./, patch: /, then / },
    ],
    [
      'a lost event',
      (patched) => `import { EventEmitter } from 'node:events';
      export class Stock extends EventEmitter {
        left = 5;
        take(count) {
          this.left -= count;
          if (this.left ${patched ? '<' : '<='} 0) this.emit('empty', this.left);
        }
      }`,
      `test('empty', () => {
        const stock = new lib.Stock();
        const told = [];
        stock.on('empty', (left) => told.push(left));
        stock.take(9);
        assert.deepEqual(told, [-4]);
      });`,
      { call: /stock\.take\(5\)/, base: '[0]', patch: '[]' },
    ],
    [
      'another response',
      (patched) => `export function answer(request, response) {
        response.statusCode = ${patched ? "request.url.startsWith('/cart')" : "request.url === '/cart'"} ? 200 : 404;
        response.end();
      }`,
      `import http from 'node:http';
      test('cart', async (t) => {
        const server = http.createServer(lib.answer);
        t.after(() => server.close());
        await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
        const response = await fetch('http://127.0.0.1:' + server.address().port + '/cart');
        assert.equal(response.status, 200);
      });`,
      { call: /\+ '\/cart.+'/, base: '404', patch: '200' },
    ],
    [
      'one field beside an id and a time, in a module that keeps count',
      (patched) => `import { randomUUID } from 'node:crypto';
      let made = 0;
      export const order = (cents) => ({ id: randomUUID(), at: new Date(), number: ++made, isLarge: cents ${patched ? '>' : '>='} 700 });`,
      "test('order', () => { const made = lib.order(5); assert.ok(made); });",
      { call: 'lib.order(700).isLarge', base: 'true', patch: 'false' },
    ],
    [
      'an expiry, with the clock stopped',
      (patched) => `export const expiry = (seconds) => Date.now() + seconds${patched ? '' : ' * 1000'};`,
      "test('later', () => assert.ok(lib.expiry(60) > 0));",
      { call: 'stopClock(globalThis);\nlib.expiry(60);', base: '1704067260000', patch: '1704067200060' },
    ],
    [
      'what one call leaves behind for the next',
      (patched) => `${patched ? 'const tags = [];' : ''}
      export function tag(name) {
        ${patched ? '' : 'const tags = [];'}
        tags.push(name);
        return tags[0];
      }`,
      "test('tag', () => assert.equal(lib.tag('new'), 'new'));",
      { call: /lib\.tag\(.*\n.*lib\.tag\(/, base: /^'/, patch: /^'/ },
    ],
    [
      'a function that no test calls',
      (patched) => `export const one = () => 1;\nexport const isAdult = (age) => age ${patched ? '>' : '>='} 18;`,
      "test('one', () => assert.equal(lib.one(), 1));",
      { call: 'isAdult(18)', base: 'true', patch: 'false' },
    ],
  ])('is found by %s', async (_, code, tests, wanted) => {
    const { differences, problems } = await searchModule(code, tests);
    const matching = (value) => (typeof value === 'string' ? value : expect.stringMatching(value));
    expect(problems).toEqual([]);
    expect(differences[0]).toMatchObject({
      call: matching(wanted.call),
      base: matching(wanted.base),
      patch: matching(wanted.patch),
      file: 'lib.js',
    });
  });

  test('shows none for time, chance, stack text, names, inner state, rounding or misuse', async () => {
    const code = (patched) => `
      export const stamp = (text) => ${patched ? '`${text} ${new Date().getTime()}`' : "text + ' ' + Date.now()"};
      export const toss = () => Math.random() ${patched ? '>=' : '<'} 0.5;
      function ${patched ? 'refuse' : 'fail'}(text) { return new Error(text); }
      export const trace = (text) => ${patched ? 'refuse' : 'fail'}(text).stack;
      export const blame = (text) => \`\${text} was refused by \${${patched ? 'refuse' : 'fail'}.name}\`;
      class ${patched ? 'Basket' : 'Cart'} {
        ${patched ? 'items = new Set(); add(item) { this.items.add(item); return this; }' : 'items = []; add(item) { this.items.push(item); return this; }'}
      }
      export const cart = () => new ${patched ? 'Basket' : 'Cart'}();
      export const share = (cents, parts) => ${patched ? 'cents * (0.1 / (parts + 0.5))' : '(cents * 0.1) / (parts + 0.5)'};
      export const shout = (text) => ${patched ? 'String(text)' : 'text'}.toUpperCase();
      export const hasFree = (prices, isFree) => ${patched ? 'prices.some(isFree)' : 'prices.filter(isFree).length > 0'};`;
    const tests = `
      test('stamp', () => assert.ok(lib.stamp('a')));
      test('toss', () => assert.notEqual(lib.toss(), null));
      test('trace', () => assert.ok(lib.trace('a')));
      test('blame', () => assert.ok(lib.blame('a')));
      test('cart', () => assert.ok(lib.cart().add('pen')));
      test('share', () => assert.ok(lib.share(7, 3)));
      test('shout', () => assert.equal(lib.shout('a'), 'A'));
      test('free', () => assert.ok(lib.hasFree([0, 3], (price) => price === 0)));`;
    const looked = await searchModule(code, tests);
    expect(looked).toMatchObject({ differences: [], problems: [] });
    expect(looked.reaching).toBeGreaterThanOrEqual(8);
    expect(looked.scenarios).toBeGreaterThan(1000);
  });

  test('is still found where some inputs never end', async () => {
    const code = (patched) => `function halvings(count) {
      let steps = 0;
      for (let rest = count; rest !== 1; rest >>= 1) steps++;
      return steps;
    }
    export const rounds = (players) => halvings(players) + (players ${patched ? '>' : '>='} 4096 ? 1 : 0);`;
    const tests =
      "test('none', () => { if (globalThis.never) assert.ok(lib.rounds(8)); });\ntest('eight', () => assert.equal(lib.rounds(8), 3));";
    expect((await searchModule(code, tests)).differences).toMatchObject([{ call: 'lib.rounds(4096)' }]);
  });
});
