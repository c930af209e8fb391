import { expect, test } from 'vitest';
import { matchReport } from '../../orchestrator/checks/failure/report-match.ts';

const frames = [{ file: 'src/cart.js', line: 3, function: 'total' }];
const crash = {
  kind: 'exception',
  name: 'TypeError',
  message: "Cannot read properties of null (reading 'price')",
  frames,
};
const assertion = {
  kind: 'assertion',
  name: 'AssertionError',
  message: "Expected values to be strictly equal:\n'a' !== 'b'",
  frames,
};
const ownCheck = {
  kind: 'exception',
  name: 'Error',
  message: 'the page is blank',
  frames: [{ ...frames[0], file: 'test/page.js' }],
};
const limit = { kind: 'exception', name: 'RangeError', message: 'Quantity 12 is above the limit', frames };

test.each([
  ["It dies with TypeError: Cannot read properties of null (reading 'price')", crash, 'matches'],
  ['we see “cannot read properties of null (reading ‘price’)”', crash, 'matches'],
  ["TypeError: Cannot read property 'price' of null", crash, 'matches'],
  ['{"err":"RangeError: Quantity 99 is above the limit\\n    at x (a.js:1:1)"}', limit, 'matches'],
  ['The cart page is broken', crash, 'unknown'],
  ['TypeError: item is null', crash, 'unknown'],
  ['AxiosError: Request failed with status code 500', crash, 'unknown'],
  ['AssertionError: Expected values to be strictly equal:\n1 !== 2', assertion, 'unknown'],
  ['RangeError: Invalid time value', assertion, 'unknown'],
  ['RangeError: Invalid time value', ownCheck, 'unknown'],
  ['RangeError: Invalid time value', crash, 'differs'],
  ['PoolExhausted: All connections are in use\n    at acquire (pool.js:1:1)', crash, 'differs'],
  ["TypeError: Cannot read properties of null (reading 'email')", crash, 'differs'],
])('%j, case %#', (report, failure, expected) => expect(matchReport(report, failure)).toBe(expected));
