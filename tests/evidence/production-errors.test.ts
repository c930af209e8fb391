import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unwrapLogs } from '../../orchestrator/checks/failure/log-records.ts';
import { gatherPacket } from '../../orchestrator/diagnosis/leads.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Store } from '../../orchestrator/workspace/store.ts';
import { artifact, cli } from '../support/cli.ts';
import { commit, repository, scratch, write } from '../support/repository.ts';

/** Reads reports against the repository's present HEAD. `top` gives the top frame, with a `?` for a guess. */
async function reader(repo) {
  const project = await openProject(repo);
  const store = new Store(project, scratch());
  const packet = (report) => gatherPacket({ store, project }, project.head, report, new Set());
  const top = async (report) => {
    const { topFrame: frame, leads } = await packet(report);
    if (frame) expect(leads[0]).toMatchObject({ file: frame.file, line: frame.line });
    return frame ? `${frame.file}:${frame.line}${frame.isGuess ? '?' : ''}` : null;
  };
  return { packet, top };
}

const LABEL = `interface Address {
  city: string;
}

// What the carrier prints.
export function label(address: Address) {
  const prefix = 'To: ';
  return prefix + address.city.trim();
}

export function sender(name: string) {
  return name.trim();
}
`;
const PARCELS = {
  '.gitignore': 'dist\n',
  'package.json': '{ "name": "@post/parcels" }',
  'src/ship/label.ts': LABEL,
  'src/admin/label.ts': 'export const title = (text: string) => {\n  return text;\n};\n',
  'src/index.ts': "import { label } from './ship/label';\nlabel(JSON.parse('{\"city\":null}'));\n",
  'src/weigh.js': "exports.weigh = (parcel) => {\n  if (parcel.grams > 9) throw new Error('parcel too heavy');\n};\n",
  'src/logger.js':
    "exports.failed = (err, req) => log({ level: 'error', time, hostname, msg: 'request failed', err, stack, url: req.url });\n",
};
const NULL_CITY = "TypeError: Cannot read properties of null (reading 'trim')";
const at = (place, name = 'label') =>
  `${NULL_CITY}\n    at ${name} (${place})\n    at run (/app/node_modules/web/src/logger.js:1:9)`;
const STACK = at('/app/src/ship/label.ts:8:32');
const record = (err, level = 50) =>
  JSON.stringify({ level, time: 1, hostname: 'a', err, req: { url: '/' }, msg: 'request failed' });
const docker = (log) => JSON.stringify({ log: `${log}\n`, stream: 'stderr', time: '2027-01-02T10:11:12Z' });

test('the top frame is found in any wrapping, and the logger is no lead', async () => {
  const { top, packet } = await reader(repository(PARCELS));
  const line = record({ stack: STACK });
  const warning = record({ stack: 'Error: slow\n    at failed (/app/src/logger.js:1:2)' }, 40);
  for (const report of [
    line,
    docker(docker(line)),
    JSON.stringify(line),
    STACK.split('\n').map(docker).join('\n'),
    `${warning}\nweb-7f9c 2027-01-02T10:11:12Z ${line}`,
    line.slice(0, line.indexOf('at run')),
    line.slice(line.indexOf('Cannot')),
    JSON.stringify({ errorType: 'TypeError', errorMessage: 'no', trace: STACK.split('\n') }, null, 2),
    record({ message: NULL_CITY, frames: [{ file: '/app/src/ship/label.ts', line: 8, function: 'label' }] }),
    `level=error caller=logger.js:1 msg="request failed" stack=${JSON.stringify(STACK)}`,
    `Jan  2 10:11:12 web node[7]: ${STACK.replaceAll('\n', '#012')}`,
    line.replaceAll('"', '&quot;').replaceAll("'", '&#39;').replaceAll('/', '&#x2F;'),
    STACK.replace(/^/gm, '&gt; ').replace('label.ts:8', '<http://label.ts:8|label.ts:8>'),
    record({ stack: at('C:\\new\\src\\ship\\label.ts:8:32') }),
    at('webpack://parcels/./src/ship/label.ts:8:32'),
    at('/app/label.ts:8:32'),
    at('/srv/node_modules/@post/parcels/src/ship/label.ts:8:32'),
    `Error: no label\n    at failed (/app/src/logger.js:1:2)\ncaused by: ${STACK}`,
  ])
    expect(await top(report), report).toBe('src/ship/label.ts:8');
  expect(await top(at('/app/node_modules/other/src/ship/label.ts:8:32'))).toBeNull();
  expect(await top(at('/var/runtime/index.mjs:2:1'))).toBeNull();
  const { leads } = await packet(record({ message: 'parcel too heavy' }));
  expect(leads[0]).toMatchObject({ file: 'src/weigh.js', line: 2 });
  expect(leads.map(({ file }) => file)).not.toContain('src/logger.js');
  expect(unwrapLogs('Posting {"grams":0} fails').said).toContain('grams');
});

test('a built frame goes by its source map, and is a guess without one that fits', async () => {
  const repo = repository(PARCELS);
  function crash(options) {
    fs.rmSync(path.join(repo, 'dist'), { recursive: true, force: true });
    buildSync({ absWorkingDir: repo, entryPoints: ['src/index.ts'], outdir: 'dist', bundle: true, ...options });
    const { stderr } = spawnSync(process.execPath, ['dist/index.js'], { cwd: repo, encoding: 'utf8' });
    return stderr.replaceAll(repo, '/app');
  }
  const { top } = await reader(repo);
  expect(await top(crash({}))).toBe('src/ship/label.ts:8?');
  expect(await top(at('file:///app/dist/ship/label.js:3:9'))).toBe('src/ship/label.ts:8?');
  expect(await top(at('https://cdn.example/assets/label-B4x9kQ2a.js:1:900', 'e'))).toBe('src/ship/label.ts:8?');
  expect(await top(at('/app/dist/other.js:3:9', 'unknown'))).toBeNull();
  expect(await top(crash({ sourcemap: 'inline', minify: true }))).toBe('src/ship/label.ts:8');
  const released = crash({ sourcemap: true });
  expect(await top(released.replaceAll('/app/dist', '/var/task'))).toBe('src/ship/label.ts:8');

  commit(repo, { 'src/ship/label.ts': LABEL.replace('  const', "  console.log('a');\n  console.log('b');\n  const") });
  const later = await reader(repo);
  expect(await later.top(released), 'the map is older than the source').toBe('src/ship/label.ts:10');
  crash({ sourcemap: true });
  expect(await later.top(released), 'the map is newer than the release').toBe('src/ship/label.ts:10?');
});

test('a line that only resembles the failing one is not taken for it', async () => {
  const route =
    'exports.route = (order) => {\n  const city = order.from?.city;\n  log(city);\n  return order.to.city;\n};\n';
  const { top } = await reader(
    repository({
      'src/route.js': route,
      'src/build/plan.js': route,
      'a/twin.js': route,
      'b/twin.js': route,
      'src/index.js': 'start();\n',
    }),
  );
  const stack = (place, member = 'city') =>
    `TypeError: Cannot read properties of null (reading '${member}')\n    at exports.route (/app/${place}:9)`;
  expect(await top(stack('src/route.js:2'))).toBe('src/route.js:4?');
  expect(await top(stack('src/route.js:3', 'town'))).toBe('src/route.js:3?');
  expect(await top(stack('dist/route.js:3'))).toBe('src/route.js:4?');
  expect(await top(stack('src/build/plan.js:4'))).toBe('src/build/plan.js:4');
  expect(await top(stack('b/twin.js:4'))).toBe('b/twin.js:4');
  expect(await top(stack('twin.js:4'))).toBe('a/twin.js:4?');
  expect(await top('Error: no\n    at /app/dist/index.js:4000:9')).toBeNull();
});

test('each language leads past its libraries and its handlers', async () => {
  const cart = 'def total(cart):\n    """Adds\nup."""\n    return cart["price"]\n';
  const { top } = await reader(
    repository({
      'src/shop/__init__.py': '',
      'src/shop/cart.py': cart,
      'src/shop/models.py': 'class Order:\n    pass\n',
      'src/shop/requests/api.py': 'def get():\n    pass\n',
      'go.mod': 'module example.com/shop\n',
      'server.go': 'package main\n\nfunc recovered() {\n\tlog(recover())\n}\n',
      'cart/cart.go': 'package cart\n\nfunc (c *Cart) First() int {\n\treturn c.items[0]\n}\n',
      'src/main/java/shop/Cart.java': 'class Cart {\n  int add(int a,\n      int b) {\n    return a / b;\n  }\n}\n',
      'src/main/java/shop/Web.java': 'class Web {\n  void serve() {\n    throw wrap(e);\n  }\n}\n',
      'lib/cart.rb': 'def total(cart)\n  cart.fetch(:price)\nend\n\ndef fetch\nend\n',
      'src/lib.rs': 'pub fn first(items: &[u8]) -> u8 {\n    items[0]\n}\n',
      'src/cart.c': 'int first(int *items)\n{\n  return items[0];\n}\n',
    }),
  );
  const traceback = (folder, line = 4) =>
    `Traceback (most recent call last):\n  File "${folder}/shop/cart.py", line ${line}, in total\n    return cart["price"]\n  File "${folder}/requests/models.py", line 2, in json\n    return loads()\n  File "/venv/site-packages/requests/api.py", line 2, in get\nKeyError: 'price'`;
  const frames = [
    { filename: '/app/shop/models.py', lineno: 2, name: 'Order' },
    { filename: '/app/shop/cart.py', lineno: 4, name: 'total' },
  ];
  const recovered =
    'main.recovered\n\texample.com/shop/server.go:4\nruntime.gopanic\n\truntime/panic.go:884\nother.First\n\texample.com/other@v1.2.0/cart/cart.go:3\nexample.com/shop/cart.(*Cart).First\n\texample.com/shop/cart/cart.go:4';
  for (const [report, place] of [
    [JSON.stringify({ event: 'failed', exception: traceback('/var/task') }), 'src/shop/cart.py:4'],
    [traceback('/venv/lib/python3.12/site-packages').replace(/^/gm, 'web-1 | '), 'src/shop/cart.py:4'],
    ['  File "/app/src/shop/__init__.py", line 3, in <module>', null],
    [traceback('/app', 2), 'src/shop/cart.py:4?'],
    [JSON.stringify({ event: 'failed', exception: [{ exc_type: 'KeyError', frames }] }), 'src/shop/cart.py:4'],
    [JSON.stringify({ level: 'error', caller: 'shop/server.go:4', stacktrace: recovered }), 'cart/cart.go:4'],
    [
      'server.go:4: failed\ncart.(*Cart).First(0x0)\n\t/go/pkg/mod/example.com/shop@v1.0.0/cart/cart.go:4 +0x1d',
      'cart/cart.go:4',
    ],
    ['net/http.(*conn).serve(0x0)\n\tnet/http/server.go:4 +0x1d', null],
    [
      'shop.Failed: no\n\tat shop.Web.serve(Web.java:3)\nCaused by: java.lang.ArithmeticException\n\tat lib.Cart.add(Cart.java:2)\n\tat shop.Cart.add(Cart.java:4)',
      'src/main/java/shop/Cart.java:4',
    ],
    [
      JSON.stringify({
        error: 'no key',
        backtrace: ["/app/lib/cart.rb:2:in `fetch'", "/app/lib/cart.rb:2:in `total'"],
      }),
      'lib/cart.rb:2',
    ],
    [
      "thread 'main' panicked at /usr/local/cargo/registry/src/a/b-1.0.0/src/lib.rs:1:5:\n   3: shop::first\n      at ./src/lib.rs:2:5",
      'src/lib.rs:2',
    ],
    ['    #0 0x55d0 in first /build/src/cart.c:3:10', 'src/cart.c:3'],
  ])
    expect(await top(report), report).toBe(place);
});

test('the answer follows a line that moved, and shows its code and its commits, the nearest first', async () => {
  const repo = repository(PARCELS);
  const edit = (from, to, subject) => {
    const file = 'src/ship/label.ts';
    commit(repo, { [file]: fs.readFileSync(path.join(repo, file), 'utf8').replace(from, to) }, subject);
  };
  edit('prefix + address', '`${prefix}` + address', 'Format the label');
  edit("'To: '", "'For: '", 'Reword the label');
  edit('interface', '// Labels.\n\ninterface', 'Add a heading');
  commit(repo, { 'src/logger.js': '' }, 'Drop the logger');
  write(repo, { 'dist/ship/label.js.map': '{ "version": 3, "mapp' });
  expect(await (await reader(repo)).top(at('/app/dist/ship/label.js:3:9'))).toBe('src/ship/label.ts:10?');

  const replayx = cli(repo);
  const result = await replayx.json('run', '--engine', 'embedded', '--text', record({ stack: STACK }));
  expect(artifact(result, '01-intake').data.incident.title).toBe(NULL_CITY);
  expect(result.topFrame).toMatchObject({ line: 10, isGuess: false, found: expect.stringContaining('since moved') });
  expect(result.recentChanges.map(({ subject, touched }) => `${subject}: ${touched}`)).toEqual([
    'Reword the label: function',
    'Format the label: line',
    'Start: line',
    'Add a heading: file',
  ]);
  expect((await replayx.run('show', 'last')).stdout).toMatch(
    /src\/ship\/label\.ts:10, in label[^]*> 10 \| {3}return[^]*Format the label {2}\(changed this line\)/,
  );
});

test('a message comes out of any nesting of logs, and no cut loses what came before it', () => {
  const logfmt = (text) => `level=error msg=${JSON.stringify(text)}`;
  const wrappers = fc.array(
    fc.constantFrom(docker, logfmt, (text) => record({ message: text })),
    { minLength: 1, maxLength: 3 },
  );
  const isKept = (wraps, noise, cut) => {
    const wrapped = wraps.reduce((text, wrap) => wrap(text), `bad parcel ${noise} end`);
    expect(unwrapLogs(wrapped).said).toBe(`bad parcel ${noise} end`);
    expect(unwrapLogs(wrapped.slice(0, wrapped.indexOf('parcel') + 6 + cut)).traces).toContain('bad parcel');
  };
  fc.assert(fc.property(wrappers, fc.stringMatching(/^[a"'{}[\]:,=\\ é]{0,12}$/), fc.nat(60), isKept), { seed: 1 });
});
