// The functions by which a check declares its tests, which are nearly the same under every runner.
import { format } from 'node:util';
import type { Body, Tests } from './trial-tests.ts';

type Declare = (title: string, body: Body) => unknown;
type Call = (...values: unknown[]) => unknown;

/** The tests of the entry that is running. */
export const active = {} as { tests: Tests };

const hook =
  (name: Parameters<Tests['hook']>[0]) =>
  (...values: unknown[]) =>
    active.tests.hook(name, values.find(isBody) ?? (() => undefined));

export const test = declaring((title, body) => active.tests.test(title, body));
export const describe = declaring((title, body) => active.tests.suite(title, body));
export const [before, after] = [hook('before'), hook('after')];
export const common = { test, it: test, describe, beforeEach: hook('beforeEach'), afterEach: hook('afterEach') };

/** What `only` leaves out is skipped by its id, as is whatever else the real run skipped. */
export function declaring(declare: Declare): Call & { skip: Call } {
  const call: Call = (...values) => {
    const [title] = values;
    const body = values.findLast(isBody);
    const options = values.find((value): value is { skip?: unknown; todo?: unknown } => typeof value === 'object');
    const name = isBody(title) ? title.name : String(title);
    // Mocha's tests have settings that can be chained.
    return (body && !options?.skip && !options?.todo && declare(name, body)) || { timeout: call, slow: call };
  };
  const table =
    (spreads: boolean) =>
    (rows: unknown[], ...cells: unknown[]) =>
    (title: string, ...rest: unknown[]) => {
      const body = rest.find(isBody) as Call | undefined;
      for (const [index, row] of ('raw' in rows ? rowsOf(String(rows[0]), cells) : rows).entries()) {
        const values: unknown[] = Array.isArray(row) ? row : [row];
        const bound = spreads ? body?.bind(undefined, ...values) : body?.bind(undefined, row);
        if (bound) declare(titleOf(title, values, index), bound);
      }
    };
  const skip = () => declaring(() => undefined);
  const declarer = Object.assign(call, {
    each: table(true),
    for: table(false),
    skipIf: (condition: unknown) => (condition ? skip() : call),
    runIf: (condition: unknown) => (condition ? call : skip()),
    only: call,
    concurrent: call,
    sequential: call,
  });
  return Object.defineProperties(declarer, { skip: { get: skip }, todo: { get: skip } }) as Call as Call & {
    skip: Call;
  };
}

/** Calls a body that ends by a callback when it has a parameter for one after `values`. */
export function callWithDone(body: Body, self: object, ...values: unknown[]): unknown {
  const call = body.bind(self) as Call;
  if (body.length <= values.length) return call(...values);
  return new Promise<void>((resolve, reject) => {
    const result = call(...values, (error: unknown) => (error ? reject(error) : resolve()));
    if (result instanceof Promise) result.catch(reject);
  });
}

function isBody(value: unknown): value is Body {
  return typeof value === 'function';
}

/** A table written as a template, with its column names in the first line. */
function rowsOf(head: string, cells: unknown[]): object[] {
  const names = head.split('|').map((name) => name.trim());
  return Array.from({ length: cells.length / names.length }, (_, row) =>
    Object.fromEntries(names.map((name, column) => [name, cells[row * names.length + column]])),
  );
}

/** Right for plain values. Where a runner prints them otherwise, the test cannot be skipped by its id. */
function titleOf(title: string, values: unknown[], index: number): string {
  const left = [...values];
  const fields = Object(values[0]) as Record<string, unknown>;
  return title
    .replaceAll(/%[sdifjo#]/g, (mark) => (mark === '%#' ? String(index) : format(mark, left.shift())))
    .replaceAll(/\$(\w+)/g, (mark, name: string) => (name in fields ? format('%s', fields[name]) : mark));
}
