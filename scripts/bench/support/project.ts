// A generated project with one bug, of any size.
import { importCommits } from '../../../tests/support/history.ts';
import type { Changes } from '../../../tests/support/history.ts';

export const REPORT = 'Ten items get no bulk discount';

interface Shape {
  files: number;
  commits: number;
  /** The commit that brings the bug in, counted from the first. A third of the way through by default. */
  culprit?: number;
  /** How long the repro keeps a core busy before it fails. */
  busyMilliseconds?: number;
  more?: Changes;
}

export const price = (sign: string, version = 0): string =>
  `// ${version}\nexports.price = (count) => {\n  if (count ${sign} 10) return count * 9;\n  return count * 10;\n};\n`;

/** One commit in a hundred touches the file with the bug. Each of the others changes one other file. */
export function buildProject(dir: string, shape: Shape): string {
  const { files, commits, culprit = Math.ceil(commits / 3), busyMilliseconds = 0, more } = shape;
  const module = (index: number, version: number) =>
    [`lib/${index % 200}/${index}.js`, `exports.value = ${index} + ${version};\n`.repeat(40)] as const;
  const head = "const assert = require('node:assert');\nconst { price } = require('./price.js');\n";
  const first = {
    ...Object.fromEntries(Array.from({ length: files }, (_, index) => module(index, 0))),
    'price.js': price('>='),
    'repro.js': `${head}while (process.cpuUsage().user < ${busyMilliseconds * 1000}) [...Array(1e4).keys()];\nassert.equal(price(10), 90);\n`,
    'replayx.yaml': 'commands: { failing: node repro.js, healthy: node --test price.test.js }\n',
    ...more,
  };
  const test = {
    'price.test.js': `${head}const { test } = require('node:test');\ntest('prices', () => assert.deepEqual([price(9), price(11)], [90, 99]));\n`,
  };
  const change = (index: number): Changes =>
    index % 100 === 0 || index === culprit
      ? { 'price.js': price(index < culprit ? '>=' : '>', index), ...(index === culprit && test) }
      : Object.fromEntries([module((index * 7) % files, index)]);
  return importCommits(dir, [first, ...Array.from({ length: commits - 1 }, (_, index) => change(index + 1))]);
}

const TEST_FILES = 20;

/** A suite of so many tests, each of which runs the code with the bug and passes. */
export function manyTests(count: number): Changes {
  const file = (index: number) =>
    [
      `test/${index}.test.js`,
      [
        "const assert = require('node:assert');\nconst { test } = require('node:test');",
        "const { price } = require('../price.js');",
        ...Array.from({ length: Math.ceil(count / TEST_FILES) }, (_, at) => {
          const items = 11 + index + at * TEST_FILES;
          return `test('prices ${items} items', () => assert.equal(price(${items}), ${items * 9}));`;
        }),
      ].join('\n'),
    ] as const;
  return {
    ...Object.fromEntries(Array.from({ length: TEST_FILES }, (_, index) => file(index))),
    'replayx.yaml': 'commands: { failing: node repro.js, suite: node --test }\n',
  };
}
