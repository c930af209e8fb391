import { hasPostgres, startPostgres } from '../../../tests/support/databases.ts';
import type { Case, Module, Shape, Source } from './shop.ts';

const NAMES = 'label, pages, price, shipping';
const ASSERT = "import assert from 'node:assert/strict';";

const manifest = (scripts: Record<string, string>) => ({
  'package.json': `${JSON.stringify({ name: 'shop', private: true, type: 'module', scripts }, null, 2)}\n`,
  '.gitignore': 'node_modules\ndist\n',
});

const withoutTypes = (code: string): string => code.replace(/: (number|string)/g, '');

const SHARED = `export const ceiling = (whole: number, part: number): number => Math.floor((whole + part - 1) / part);

export function atLeastZero(value: number): number {
  if (value < 0) throw new RangeError('The value is negative.');
  return value;
}
`;

const codeOf = ({ bulk, cents }: Module, { sign, separator }: Source): string =>
  `import { atLeastZero, ceiling } from '../numbers.js';

export function price(count: number): number {
  if (count ${sign} ${bulk}) return count * ${cents - 1};
  return atLeastZero(count) * ${cents};
}

export function shipping(cents: number): number {
  return atLeastZero(cents) < 5000 ? 499 : 0;
}

export function label(name: string, count: number): string {
  return name.trim() + '${separator}' + count;
}

export function pages(count: number, size: number): number {
  return ceiling(count, size);
}
`;

const typed: Shape['source'] = (module, source) => ({
  [`src/${module.area}/${module.name}.ts`]: codeOf(module, source),
});
const plain: Shape['source'] = (module, source) => ({
  [`src/${module.area}/${module.name}.js`]: withoutTypes(codeOf(module, source)),
});

export const testFileOf = ({ area, name }: Module, extension = 'js'): string =>
  `test/${area}-${name}.test.${extension}`;

const testsOf =
  (
    head: string[],
    body: (each: Case, module: Module) => string,
    { from = 'src', extension = 'js' } = {},
  ): Shape['test'] =>
  (module, cases) => ({
    [testFileOf(module, extension)]: [
      ...head,
      `import { ${NAMES} } from '../${from}/${module.area}/${module.name}.js';`,
      `\ndescribe('${module.area} ${module.name}', () => {`,
      ...cases.map((each) => `  it('${each.title}', ${body(each, module)});`),
      '});\n',
    ].join('\n'),
  });

const NODE_TEST = [ASSERT, "import { describe, it } from 'node:test';"];
// One file at a time, so that the suite is as long on a machine with more cores.
const IN_TURN = manifest({ test: 'node --test --test-concurrency=1' });

export const long: Shape = {
  name: 'long',
  suite: 'npm test',
  files: { ...IN_TURN, 'src/numbers.js': withoutTypes(SHARED) },
  source: plain,
  test: testsOf(
    [...NODE_TEST, "import { setTimeout as wait } from 'node:timers/promises';"],
    ({ call, args, expected }) => `async () => assert.equal(await wait(70, ${call}(${args})), ${expected})`,
  ),
};

export const vitest: Shape = {
  name: 'vitest',
  suite: 'npm test',
  packages: ['vitest'],
  files: {
    ...manifest({ test: 'vitest run' }),
    'vitest.config.js': 'export default { test: { isolate: false } };\n',
    'src/numbers.ts': SHARED,
  },
  source: typed,
  test: testsOf(
    ["import { describe, expect, it } from 'vitest';"],
    ({ call, args, expected }) => `() => expect(${call}(${args})).toBe(${expected})`,
    { extension: 'ts' },
  ),
};

export const mocha: Shape = {
  name: 'mocha',
  suite: 'npm test',
  packages: ['mocha', 'typescript'],
  files: {
    ...manifest({ build: 'tsc', test: 'npm run build && mocha' }),
    'tsconfig.json': JSON.stringify({
      compilerOptions: { module: 'nodenext', strict: true, sourceMap: true, rootDir: 'src', outDir: 'dist', types: [] },
      include: ['src'],
    }),
    'src/numbers.ts': SHARED,
  },
  source: typed,
  test: testsOf([ASSERT], ({ call, args, expected }) => `() => assert.equal(${call}(${args}), ${expected})`, {
    from: 'dist',
  }),
};

const STORE = `import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, allowExitOnIdle: true });

export async function saveQuote(product, value) {
  const sql = 'insert into quotes (product, value) values ($1, $2) returning value';
  return (await pool.query(sql, [product, JSON.stringify(value)])).rows[0].value;
}
`;

export const postgres: Shape = {
  name: 'postgres',
  suite: 'npm test',
  packages: ['pg'],
  isRunnable: hasPostgres,
  files: { ...IN_TURN, 'src/numbers.js': withoutTypes(SHARED), 'src/store.js': STORE },
  source: plain,
  test: testsOf(
    [...NODE_TEST, "import { saveQuote } from '../src/store.js';"],
    ({ call, args, expected }, { name }) =>
      `async () => assert.equal(await saveQuote('${name}', ${call}(${args})), ${expected})`,
  ),
  async serve() {
    const { port, ask, stop } = await startPostgres();
    ask("create role shop login password 'a-made-up-password'");
    ask('create database shop_test owner shop');
    ask(
      `set role shop; create table quotes (id serial primary key, product text not null, value jsonb);
      insert into quotes (product, value) select 'old ' || n, to_jsonb(n) from generate_series(1, 5000) n`,
      'shop_test',
    );
    return {
      env: { DATABASE_URL: `postgres://shop:a-made-up-password@127.0.0.1:${port}/shop_test` },
      files: { 'replayx.yaml': `env: [DATABASE_URL]\nservices: { database: { port: ${port} } }\n` },
      stop,
    };
  },
};
