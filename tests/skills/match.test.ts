import { describe, expect, test } from 'vitest';
import { matchSkills } from '../../orchestrator/skills/match.ts';
import { skill } from './skill.ts';

const THROWER = { file: 'src/invoice/render.js', line: 20, function: 'renderLines' };
const ERROR = "TypeError: Cannot read properties of null (reading 'length')";
const SKILLS = [
  skill(),
  skill({
    id: 'invoice',
    title: 'Invoices of imported accounts fail with a 500',
    report: 'Opening the invoice of an imported account gives a 500. Their address is null.',
    failure: { kind: 'exception', name: 'TypeError', message: ERROR.slice('TypeError: '.length), frames: [THROWER] },
    cause: 'The address is read without a check for null.',
    locations: [{ file: THROWER.file, line: 20 }],
    commands: { failing: 'node test/invoice.js' },
  }),
  skill({
    id: 'download',
    title: 'Downloads hang when compression is on',
    report:
      'A streamed download never finishes once it is compressed. The cache is cleared and it makes no difference.',
    cause: 'The wrapped stream is not piped.',
    locations: [{ file: 'lib/respond.js', line: 4 }],
    commands: { failing: 'npm test' },
  }),
];

const match = (report, frames = [], skills = SKILLS) =>
  matchSkills(skills, { id: 'a', source: 'cli', title: report, report, logs: '' }, frames);

test.each([
  ['checkout is overselling stock during concurrent orders', 'oversell'],
  ['we sold more units than we had when two people bought at once', 'oversell'],
  ['stock goes negative when two customers order simultaneously', 'oversell'],
  ['race condition in checkout oversells inventory', 'oversell'],
  ['the invoice page crashes for imported accounts', 'invoice'],
  [`opening an invoice gives ${ERROR}`, 'invoice'],
  ['compressed downloads get stuck', 'download'],
  ['downloads do not work with compression, they hang', 'download'],
])('%j matches %s', (report, id) => expect(match(report).match?.id).toBe(id));

test.each([
  'the logo is blurry on the home page',
  '',
  'checkout is broken',
  'checkout charges the card twice',
  'checkout is slow under concurrent orders',
  'stock page shows a 500',
  'checkout overcharges concurrent orders',
  'checkout applies the wrong discount under concurrent orders',
  'checkout sends too many emails for concurrent orders',
  'stock goes negative after a refund',
  'order total is negative at checkout',
  'invoices of imported accounts show the wrong total',
  'search fails with a 500',
  `search gives ${ERROR}`,
  'Invoices of imported accounts fail with RangeError: Invalid time value',
  'downloads are corrupt when compression is on',
  'downloads hang when the cache is not cleared',
])('%j matches nothing', (report) => expect(match(report).match).toBeNull());

test('a trace decides by where it starts', () => {
  expect(match(ERROR, [{ ...THROWER, line: 90 }]).match?.id).toBe('invoice');
  expect(match(ERROR, [{ ...THROWER, function: 'renderFooter' }]).match).toBeNull();
  const elsewhere = match(`Invoices of imported accounts fail: ${ERROR}`, [{ ...THROWER, file: 'src/mail.js' }]);
  expect(elsewhere.match).toBeNull();
  expect(elsewhere.scores[0].reasons).toContain("The report's trace starts elsewhere, at src/mail.js:20.");
});

test('two skills that fit alike match nothing, in either order', () => {
  const twins = [skill({ id: 'b' }), skill({ id: 'a' })];
  const result = match(skill().title, [], twins);
  expect(result.match).toBeNull();
  expect(result.scores[0].reasons).toContain('It is too close to b to tell them apart.');
  expect(match(skill().title, [], twins.toReversed())).toEqual(result);
});

const bulk = (title) =>
  skill({
    id: 'bulk',
    title,
    report: title,
    failure: { kind: 'assertion', name: 'AssertionError', message: '100 == 90', frames: [] },
    cause: 'price.js:2: `count > 10` should be `count >= 10`.',
    locations: [{ file: 'price.js', line: 2 }],
    commands: { failing: 'node repro.js' },
  });
const WORDINGS = [
  'Ten items get no bulk discount',
  'Bulk discount is missing for ten items',
  'Ten items do not get the bulk discount',
  "The bulk discount isn't applied to 10 items",
];

describe.each(WORDINGS)('the skill %j', (title) => {
  const matched = (reports) => reports.filter((report) => match(report, [], [...SKILLS, bulk(title)]).match);

  test('matches the same complaint in any order and inflection', () => {
    const reports = [
      ...WORDINGS,
      'no bulk discount for exactly ten items',
      'For ten items the bulk discounts are missing',
      'The bulk discount for ten items is missing',
      'Ten items lack their bulk discount',
      'Missing bulk discount on 10 items',
      'Ten items are sold without the bulk discount',
      'Ten items never receive bulk discounts',
      'Ten items get no bulk discount. Eleven items get the bulk discount.',
    ];
    expect(matched(reports)).toEqual(reports);
  });

  test('matches no look-alike', () => {
    const reports = [
      'Ten items get a double discount',
      'Ten items get the bulk discount twice',
      'Ten items get a bulk discount',
      'The bulk discount is applied to ten items',
      'Ten items get too much bulk discount',
      'Ten items get no loyalty discount',
      'Ten items get no free shipping',
      'Twenty items get no bulk discount',
      'Bulk discount is missing for 500 items',
      'Bulk discount is missing for gift cards',
      'The invoice is missing for ten items',
      'Ten items are missing from the bulk discount report',
      'Bulk discount crashes for ten items',
      'Bulk discount makes ten items go missing',
    ];
    expect(matched(reports)).toEqual([]);
  });
});
