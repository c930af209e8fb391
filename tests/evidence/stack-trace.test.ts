import fc from 'fast-check';
import { expect, test } from 'vitest';
import { framesIn } from '../../orchestrator/checks/failure/stack-trace.ts';

const FILES = [
  'src/cart.js',
  'src/new/total.js',
  'src/events.js',
  'index.js',
  'bin/shop',
  'my café/menu (old).js',
  'app/[id]/page.js',
  'app/(shop)/page.js',
  'packages/a/lib/util.ts',
  'packages/b/lib/util.ts',

  'shop/cart.py',
  'shop/views.py',
  'cart/cart.go',
  'src/main/java/com/shop/Cart.java',
  'lib/cart.rb',
  'src/cart.rs',
];
const read = (text, where?) =>
  framesIn(text, FILES, where).map((frame) => `${frame.file}:${frame.line} ${frame.function}`);

const TRACE = 'TypeError: no\n    at Cart.add (/app/src/cart.js:12:5)\n    at async /app/src/new/total.js:3:1';

test.each([
  ['clean', TRACE],
  ['coloured', TRACE.replaceAll('/app/', '\x1b[90m/app/\x1b[39m')],
  ['coloured, without the escape character', TRACE.replaceAll('/app/', '[90m/app/[39m')],
  ['from Windows', TRACE.replaceAll('/app', 'C:/new').replaceAll('/', '\\').replaceAll('\n', '\r\n')],
  ['as file URLs', TRACE.replaceAll('/app', 'file:///my%20app')],
  ['with queries', TRACE.replaceAll('/app', 'http://localhost:3000').replaceAll('.js', '.js?t=17&v=a')],
  ['from webpack', TRACE.replaceAll('/app', 'webpack-internal:///(rsc)/.')],
  ['quoted', TRACE.replace(/^/gm, '> ')],
  ['with log prefixes', TRACE.replace(/^/gm, '2025-01-02T10:11:12.123Z web.1 | [error] ')],
  ['inside JSON', JSON.stringify({ level: 50, stack: TRACE })],
  ['inside JSON from Windows', JSON.stringify({ stack: TRACE.replaceAll('/', '\\') })],
  ['on one line', TRACE.replace(/\s+/g, ' ')],
  ['twice', `${TRACE}\n${TRACE}`],
])('a trace pasted %s', (_, text) =>
  expect(read(text)).toEqual(['src/cart.js:12 Cart.add', 'src/new/total.js:3 null']),
);

const PYTHON =
  'Traceback (most recent call last):\n  File "/srv/shop/views.py", line 9, in show\n    total()\n  File "/srv/shop/cart.py", line 2, in total\nKeyError: 1';

test.each([
  ['add@https://shop.example/src/cart.js:12:5', ['src/cart.js:12 add']],
  [' ❯ add src/cart.js:12:5\n ❯ index.js:1:1', ['src/cart.js:12 add', 'index.js:1 null']],
  ["location: '/x/index.js:1:1'\nstack: |-\n  add (/x/src/cart.js:12:5)", ['src/cart.js:12 add', 'index.js:1 null']],
  ['/x/src/cart.js:12\n  boom\n  ^\n    at new Cart (/x/src/cart.js:12:5)', ['src/cart.js:12 Cart']],
  ['at Object.<anonymous> (/x/bin/shop:4:1)', ['bin/shop:4 null']],
  ['at f (/Users/a b/my cafe\u0301/menu (old).js:1:2)', ['my café/menu (old).js:1 f']],
  [
    'at f (file:///x/app/%5Bid%5D/page.js:1:2)\nat g (app/(shop)/page.js:3:4)',
    ['app/[id]/page.js:1 f', 'app/(shop)/page.js:3 g'],
  ],
  ['at f (/x/b/lib/util.ts:1:2)\nat g (/x/lib/util.ts:3:4)', ['packages/b/lib/util.ts:1 f']],
  [PYTHON, ['shop/cart.py:2 total', 'shop/views.py:9 show']],
  [JSON.stringify({ trace: PYTHON }), ['shop/cart.py:2 total', 'shop/views.py:9 show']],
  ['shop/views.py:9: in show\nshop/cart.py:2: KeyError', ['shop/cart.py:2 null', 'shop/views.py:9 show']],
  ['example.com/shop/cart.(*Cart).Add(0x0)\n\t/build/cart/cart.go:7 +0x1d', ['cart/cart.go:7 cart.(*Cart).Add']],
  [
    '\tat org.lib.Cart.add(Cart.java:1)\n\tat com.shop.Cart.add(Cart.java:8)',
    ['src/main/java/com/shop/Cart.java:8 Cart.add'],
  ],
  ["/srv/lib/cart.rb:3:in 'Cart#add': no (RuntimeError)", ['lib/cart.rb:3 Cart#add']],
  ['   2: shop::add\n             at ./src/cart.rs:4:5', ['src/cart.rs:4 shop::add']],
])('%j', (text, frames) => expect(read(text)).toEqual(frames));

test.each([
  'at f (/app/node_modules/left/index.js:1:2)',
  'at f (C:\\app\\node_modules\\left\\src\\cart.js:1:2)',
  'at emit (node:events:5:6)\nat emit (events.js:315:20)',
  'File "/usr/lib/python3.11/site-packages/shop/cart.py", line 2, in total',
  'at f (/app/dist/cart.js:1:2)',
  'at f (/app/src/minicart.js:1:2)',
  'at 10:11:12 on http://index.js:8080',
])('%j has no frame of ours', (text) => expect(read(text)).toEqual([]));

test('in our own run, paths are exact', () => {
  const where = { root: '/node_modules/my shop', folder: 'packages/a' };
  const text =
    'at f (lib/util.ts:1:1)\nat g (../b/lib/util.ts:2:1)\nat h (file:///node_modules/my%20shop/index.js:3:1)\nat i (/tmp/x/index.js:4:1)';
  expect(read(text, where)).toEqual(['packages/a/lib/util.ts:1 f', 'packages/b/lib/util.ts:2 g', 'index.js:3 h']);
});

test('any file is found under any root', () => {
  const name = fc.stringMatching(/^[a-cé][a-c ()[\]é_-]{0,6}$/);
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const found = (root, file, line) => {
    expect(framesIn(`    at f (/${root}/${file}.js:${line}:1)`, [`${file}.js`])).toEqual([
      { file: `${file}.js`, line, function: 'f' },
    ]);
  };
  fc.assert(fc.property(path, path, fc.integer({ min: 1, max: 99_999 }), found), { seed: 1 });
});

test('a long trace in a large repository is read quickly', () => {
  const files = Array.from({ length: 100_000 }, (_, index) => `src/${index}/index.js`);
  const trace = files.slice(0, 5000).map((file) => `at f (/app/${file}:1:1)`);
  const started = performance.now();
  expect(framesIn(trace.join('\n'), files)).toHaveLength(5000);
  expect(performance.now() - started).toBeLessThan(5000);
});
