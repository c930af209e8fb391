import type { Changes } from '../../../tests/support/history.ts';
import { long, mocha, postgres, testFileOf, vitest } from './node-shapes.ts';
import { go, pytest } from './other-shapes.ts';
import { boundaryOf, casesOf, moduleAt, RIGHT } from './shop.ts';
import type { Module, Shape } from './shop.ts';

export interface Row {
  name: string;
  shape: Shape;
  /** So many runs of the suite, and so many seconds more. */
  target: [number, number];
  /** What is committed on the shop first. */
  base?: Changes;
  /** The patch to prove, or the report to investigate. */
  work: { patch: Changes } | { report: string };
  /** The row that makes the base known. Any other row starts with an empty home. */
  after?: Row;
  isRejected?: true;
}

const testOf = (shape: Shape, module: Module): Changes => shape.test(module, [...casesOf(module), boundaryOf(module)]);
const fixOf = (shape: Shape, module: Module): Changes => ({ ...shape.source(module, RIGHT), ...testOf(shape, module) });
const redBase = (module: Module, failing: string): Changes => ({
  ...testOf(long, module),
  'replayx.yaml': `commands: { failing: ${failing} }\n`,
});

const [one, other, third, last] = [moduleAt(0), moduleAt(1), moduleAt(2), moduleAt(-1)];

const firstProof = (shape: Shape, seconds = 6, name = shape.name): Row => ({
  name,
  shape,
  target: [2, seconds],
  work: { patch: fixOf(shape, one) },
});
const first = firstProof(long, 6, 'first');

export const ROWS: Row[] = [
  first,
  { name: 'again', shape: long, target: [1.1, 6], after: first, work: { patch: fixOf(long, other) } },
  {
    name: 'broken',
    shape: long,
    target: [0.25, 0],
    after: first,
    // The test that it breaks is in the suite's last file.
    work: { patch: { ...fixOf(long, third), ...long.source(last, { sign: '>', separator: ' * ' }) } },
    isRejected: true,
  },
  {
    name: 'failing',
    shape: long,
    target: [2, 6],
    base: redBase(one, 'npm test'),
    work: { patch: long.source(one, RIGHT) },
  },
  {
    name: 'run',
    shape: long,
    target: [3, 15],
    base: redBase(one, `node --test ${testFileOf(one)}`),
    work: { report: `An order of ${one.bulk} ${one.area} ${one.name} gets no bulk discount` },
  },
  ...[pytest, vitest, mocha, go].map((shape) => firstProof(shape)),
  firstProof(postgres, 10),
];
