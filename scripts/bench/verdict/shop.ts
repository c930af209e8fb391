// The one shop that every generated project is, in whichever language. Each module has the same bug at its own boundary.
import type { Changes } from '../../../tests/support/history.ts';
import { sized } from '../measure.ts';

const AREAS = ['garden', 'kitchen', 'office', 'outdoor', 'studio', 'travel'];
const GOODS = ['bags', 'boxes', 'cables', 'lamps', 'mats', 'tools'];

export interface Module {
  area: string;
  name: string;
  /** From this many items on, each costs a cent less than `cents`. */
  bulk: number;
  cents: number;
}

export const MODULES: Module[] = AREAS.flatMap((area) => GOODS.map((name) => ({ area, name })))
  .map((module, index) => ({ ...module, bulk: 10 + index, cents: 100 + 7 * index }))
  .slice(0, Math.max(4, sized(AREAS.length * GOODS.length)));

export function moduleAt(index: number): Module {
  const module = MODULES.at(index);
  if (!module) throw new Error(`There is no module ${index}.`);
  return module;
}

/** What differs between the versions of a module. */
export interface Source {
  /** Compares a count with `bulk`. */
  sign: '>' | '>=';
  /** Lies between a name and its count in a label. */
  separator: string;
}

export const RIGHT: Source = { sign: '>=', separator: ' x' };

export interface Case {
  title: string;
  call: 'price' | 'shipping' | 'label' | 'pages';
  /** As they are written in every language. */
  args: string;
  expected: string;
}

export const casesOf = ({ name, bulk, cents }: Module): Case[] => [
  { title: 'one item has the list price', call: 'price', args: '1', expected: `${cents}` },
  { title: 'a large order is cheaper', call: 'price', args: `${bulk * 2}`, expected: `${bulk * 2 * (cents - 1)}` },
  { title: 'a small order pays shipping', call: 'shipping', args: '1200', expected: '499' },
  { title: 'a large order ships free', call: 'shipping', args: '9000', expected: '0' },
  { title: 'a label has the count', call: 'label', args: `"${name}", 3`, expected: `"${name} x3"` },
  { title: 'a last page may be short', call: 'pages', args: '41, 20', expected: '3' },
];

/** The test that shows the bug. */
export const boundaryOf = ({ bulk, cents }: Module): Case => ({
  title: 'the discount starts at its count',
  call: 'price',
  args: `${bulk}`,
  expected: `${bulk * (cents - 1)}`,
});

/** A kind of project: how it writes the shop, and what it needs. */
export interface Shape {
  name: string;
  /** What its developers type to run every test. */
  suite: string;
  /** Packages to install, at the versions that ReplayX's own tests use. */
  packages?: string[];
  isRunnable?: () => boolean;
  /** Its files besides the modules and their tests. */
  files: Changes;
  source: (module: Module, source: Source) => Changes;
  test: (module: Module, cases: Case[]) => Changes;
  /** Starts what the suite connects to. */
  serve?: () => Promise<{ env: Record<string, string>; files: Changes; stop: () => Promise<void> }>;
}
