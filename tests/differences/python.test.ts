import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Server } from '../../orchestrator/differences/server.ts';
import { scenarios } from '../../orchestrator/languages/python/scenarios/index.ts';
import { placeOfStep } from '../../orchestrator/languages/scenarios.ts';
import { Text } from '../../orchestrator/text/text.ts';
import { cli, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository, ROOT, scratch, write } from '../support/repository.ts';
import { search } from './search.ts';

const COMMANDS = { pytest: ['pytest', '-q'], unittest: ['python3', '-m', 'unittest'] };
const MANNER = { seed: 0, now: 1e12, milliseconds: 2000, isFresh: false };

/** A real server for these files, with the seeds that it cuts from their tests. */
async function serving(runner, files) {
  const root = scratch();
  const tests = Object.entries(files).flatMap(([file, text]) => (file.startsWith('test_') ? new Text(file, text) : []));
  const project = { runners: runner ? [runner] : [], files: new Map(Object.entries(files)), isOpen: () => true };
  const [harness] = scenarios.harnesses(tests, project);
  write(root, { ...files, ...Object.fromEntries(harness.files) });
  const [program, ...words] = COMMANDS[runner ?? 'unittest'];
  const launch = async (talk) => {
    const folder = path.join(scratch(), 'talk');
    talk.open(folder, (text) => text);
    const probes = path.join(ROOT, 'dist/probe');
    const env = { ...process.env, REPLAYX_TALK: folder, REPLAYX_ROOT: root, REPLAYX_PROBES: probes };
    const child = spawn(program, [...words, ...harness.entries], { cwd: root, env, detached: true });
    let tail = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (tail += text));
    talk.stopped.addEventListener(
      'abort',
      () => child.exitCode === null && process.kill(-Number(child.pid), 'SIGKILL'),
    );
    await once(child, 'close');
    talk.close();
    return { receipt: { output: { tail } } };
  };
  const server = new Server(launch, [{ file: 'shop.py', lines: [{ from: 1, to: 1000 }] }]);
  onTestFinished(() => server.stop());
  const seeds = await harness.seeds((some) => server.run(some, MANNER));
  const run = async (seed, text = seed.text, manner = {}) =>
    (await server.run([{ ...seed, text }], { ...MANNER, ...manner }))[0];
  const seen = async (...given) => Object.values((await run(...given)).seen).flat();
  /** Saves each seed as a test, and runs them all. */
  async function saved(some) {
    const all = [];
    for (const [at, scenario] of some.entries())
      all.push(harness.save({ name: `difference-${at}`, scenario, expected: await run(scenario) }));
    write(root, Object.fromEntries(all.map(({ file, text }) => [file, text])));
    const { status, stdout, stderr } = spawnSync(program, [...words, ...all.map(({ file }) => file)], { cwd: root });
    expect(status, [stdout, stderr].join('')).toBe(0);
    return all.map(({ text }) => text);
  }
  return { seeds, run, seen, saved };
}

const SHOP = `import asyncio, dataclasses, time
orders = []

def price(count):
    if count < 0:
        raise ValueError("no such count")
    return count * 9 if count >= 10 else count * 10

class Cart:
    def __init__(self, limit):
        self.limit, self.items = limit, []
    def add(self, item):
        self.items.append(item)
        return len(self.items)

@dataclasses.dataclass
class Line:
    name: str
    _note: str = ""

async def later(value):
    await asyncio.sleep(0.01)
    return value
`;

describe.runIf(has('pytest'))('under pytest', () => {
  const FILES = {
    'shop.py': SHOP,
    'conftest.py':
      'import pytest, shop\n@pytest.fixture\ndef shared():\n    cart = shop.Cart(3)\n    yield cart\n    cart.items.clear()\n',
    'test_shop.py': `import time, pytest, shop
from unittest import mock
from shop import Cart, price
NAME = """two
lines"""

@pytest.fixture
def cart():
    return Cart(limit=2)

def check(count, wanted):
    assert price(count) == pytest.approx(wanted)

@pytest.mark.parametrize("count,total", [(n, n * 10) for n in (1, 2)])
def test_rows(count, total):
    assert price(count) == total

def test_helper():
    check(
        3,  # a few
        30,
    )

def test_error():
    with pytest.raises(ValueError) as caught:
        price(-1)
    assert "count" in str(caught.value)

def test_own_fixture(cart):
    assert cart.add(NAME) == 1

def test_other_fixtures(shared, tmp_path):
    assert shared.add(str(tmp_path)) == 1
    assert shared.items

@mock.patch("shop.price")
def test_mock(fake):
    shop.price(4)
    fake.assert_called_once_with(4)

class TestCart:
    def setup_method(self):
        self.cart = Cart(5)
    def test_add(self):
        assert self.cart.add("a") == 1
`,
  };

  test('each test becomes a scenario with its inputs written out, and can be saved', async () => {
    const { seeds, seen, saved } = await serving('pytest', FILES);
    expect(seeds.map(({ text }) => text)).toEqual([
      'count = 1\nsee(price(count))',
      'count = 2\nsee(price(count))',
      'see(price(3))',
      'see(price(-1))',
      "NAME = 'two\\nlines'\ncart = Cart(limit=2)\nsee(cart.add(NAME))",
      'see(shared.add(str(tmp_path)))\nsee(shared.items)',
      'shop.price(4)\nsee(fake.call_args_list)',
      'cart = Cart(5)\nsee(cart.add("a"))',
    ]);
    expect(await seen(seeds[3])).toEqual(["throws ValueError('no such count')"]);
    for (let again = 0; again < 2; again++) expect(await seen(seeds[5])).toEqual(['1', "['<...>']"]);
    const texts = await saved(seeds);
    expect(texts[2]).toBe(
      'from shop import Cart, price\n\n\ndef test_behaves_as_before():\n    assert price(3) == 30\n',
    );
  });

  test('what is no behaviour does not show, and no scenario brings the server down', async () => {
    const { seeds, run, seen } = await serving('pytest', FILES);
    const [seed] = seeds;
    const values = ['Cart(1)', 'repr(Cart(1))', 'str(price)', '0.1 + 0.2', "{'b', 'a'}", "shop.Line('a', 'b')"];
    expect(await seen(seed, values.map((value) => `see(${value})`).join('\n'))).toEqual([
      '<object>',
      "'<...>'",
      "'<...>'",
      '0.3',
      "{'a', 'b'}",
      "<object, name='a'>",
    ]);
    expect(await seen(seed, 'h = hash((1, 2))\nsee(h)\nsee(id(Cart))\nsee(hash(1) == hash(1.0))')).toEqual(['True']);
    for (const misuse of ["see(price('a'))", 'see(Cart(1).items[0])', 'Cart(1).nothing', 'see(('])
      expect((await run(seed, misuse)).isMisuse, misuse).toBe(true);
    expect((await run(seed, "with see(KeyError):\n    {}['a']")).isMisuse).toBe(false);
    expect(await seen(seed, 'time.sleep(4)\nsee(time.time())')).toEqual(['1000000004']);
    expect((await run(seed, 'see(price(10))')).path).not.toEqual((await run(seed, 'see(price(-1))')).path);

    for (const text of ['while True: pass', "__import__('os')._exit(0)", "see(b'a' * 2**33)"])
      expect(await run(seed, text, { milliseconds: 50 }), text).toBeNull();
    expect(await run(seed, 'for count in range(200_000): price(count)')).toBeNull();
    const order = 'shop.orders.append(1)\nsee(len(shop.orders))';
    expect([await seen(seed, order), await seen(seed, order)]).toEqual([['1'], ['2']]);
    expect(await seen(seed, order, { isFresh: true })).toEqual(['1']);
  });
});

describe.runIf(has('python3'))('under unittest', () => {
  test('inherited, generated and asynchronous tests become scenarios, and can be saved', async () => {
    const { seeds, seen, saved } = await serving('unittest', {
      'shop.py': SHOP,
      'shared_tests.py':
        'from shop import Line\nclass Adding:\n    def test_add(self):\n        self.assertEqual(1, self.Kind(1).add(Line("a")))\n',
      'test_shop.py': `import unittest
from shared_tests import Adding
from shop import Cart, later, price

class A(unittest.TestCase, Adding):
    Kind = Cart

class B(unittest.TestCase):
    def setUp(self):
        self.cart = Cart(2)
    def tearDown(self):
        self.cart.items.clear()
    def test_rows(self):
        for item, size in [("a", 1), ("b", 1)]:
            with self.subTest(item=item):
                self.assertTrue(self.cart.add(item))

class C(unittest.IsolatedAsyncioTestCase):
    async def test_later(self):
        self.assertEqual(await later(1.5), 1.5)

class D(unittest.TestCase):
    def test_error(self):
        self.assertRaises(ValueError, price, -1)

def make(count):
    def method(self):
        self.assertGreater(price(count), 0)
    return method
D.test_made = make(7)
`,
    });
    expect(seeds.map(({ text }) => text)).toEqual([
      'from shared_tests import Line\nsee(Cart(1).add(Line("a")))',
      'item = "a"\nsee(self.cart.add(item))',
      'item = "b"\nsee(self.cart.add(item))',
      'see(await later(1.5))',
      'see(price(-1))',
      'count = 7\nsee(price(count))',
    ]);
    expect(await seen(seeds[3])).toEqual(['1.5']);
    expect((await saved(seeds))[5]).toContain('self.assertEqual(price(count), 70)');
  });

  test('a scenario reaches a changed constant that another module reads', async () => {
    const { seeds, run } = await serving('unittest', {
      'shop.py': 'RATE = 2\n',
      'tax.py': 'from shop import RATE\ndef tax(cents):\n    return cents * RATE\n',
      'test_tax.py': 'from tax import tax\nassert tax(1) == 2\n',
    });
    expect((await run(seeds[0])).path.map(placeOfStep)).toEqual([{ fileIndex: 0, line: 1 }]);
  });

  test('a plain script needs no runner of its own, and a function that no test calls is called', async () => {
    const code = new Text('tax.py', 'def tax(cents: int, rate=2):\n    return cents * rate\n');
    const project = { files: new Map(), isOpen: () => true };
    const [written] = scenarios.callsOf([{ file: 'tax.py', before: code, after: code, hunks: [] }], ['tax'], project);
    const { seeds, saved } = await serving(undefined, {
      'shop.py': SHOP,
      'tax.py': code.text,
      'test_script.py': 'from shop import price\nif __name__ == "__main__":\n    assert price(2) == 20\n',
      [written.file]: written.text,
    });
    expect(seeds.map(({ text }) => text)).toEqual(['see(price(2))', 'see(tax(2))']);
    await saved(seeds);
  });
});

describe.runIf(has('pytest') && hasSandbox())('a refactor', () => {
  const tags = (body) => `def tags(words, most=4):\n    ${body}\n`;
  const prove = (body) => {
    const repo = repository({
      '.gitignore': '__pycache__\n',
      'replayx.yaml': 'budgets:\n  scenarios: 1500\n',
      'tags.py': tags('return list(set(words[:most]))'),
      'test_tags.py': "from tags import tags\ndef test_tags():\n    assert tags(['a', 'a']) == ['a']\n",
    });
    const patch = patchFile(repo, { 'tags.py': tags(body) });
    return cli(repo).json('prove', '--patch', patch, '--kind', 'refactor', '--suite', 'pytest', '--engine', 'embedded');
  };

  test('is rejected for a call that now fails', async () => {
    const { verdict, differences } = await prove('return list({words[0], *words[:most]})');
    expect(verdict).toBe('rejected');
    expect(differences[0]).toMatchObject({ call: expect.stringContaining('tags(['), file: 'tags.py', line: 2 });
  });

  test('is not rejected for the order of a set', async () => {
    const { verdict, differences, notChecked } = await prove('return list(dict.fromkeys(words[:most]))');
    expect({ verdict, differences }).toEqual({ verdict: 'passed', differences: [] });
    expect(notChecked).toContainEqual(expect.stringContaining('Possible differences'));
  });

  test('differs where it leaves to a set the order that the base had fixed', async () => {
    const check = "self.assertEqual(tags(['b', 'c', 'a', 'b']), ['a', 'b', 'c'])";
    const files = {
      'tags.py': tags('return sorted(set(words[:most]))'),
      'test_tags.py': `import unittest\nfrom tags import tags\nclass Tags(unittest.TestCase):\n    def test_tags(self):\n        ${check}\n`,
    };
    const changes = { 'tags.py': tags('return list(set(words[:most]))') };
    const { differences } = await search(files, changes, { runners: ['unittest'], scenarios: 300 });
    expect(differences).toMatchObject([{ file: 'tags.py', line: 2, isExplained: false }]);
  });
});
