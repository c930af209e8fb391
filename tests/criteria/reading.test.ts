// Acceptance criteria as people write them, and lists that only look like them.
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { linkOf } from '../../orchestrator/delivery/issue-link.ts';
import { chooseCriteria, criteriaIn, readCriteriaFile } from '../../orchestrator/intake/criteria/index.ts';
import { findDemand } from '../../orchestrator/workers/demands.ts';

const [A, B] = ['Ten items cost 90', 'Nine items cost `9 * 10`'];
const SCENARIO = 'Given a cart When I add ten items Then it costs 90 And the receipt says so';
const STEPS = ['Given a cart', 'When I add ten items', 'Then it costs 90', 'And the receipt says so'];

test.for([
  `## Acceptance criteria\r\n\r\n- [ ] ${A}\r\n- [x] ${B}\r\n\r\n## Steps\r\n\r\n1. Open the cart`,
  `It is wrong.\nDone when:\n1) ${A}\n2) ${B}\nThanks!`,
  `- Open the cart\n**Definition of Done**\n* **${A}**\n* ${B}\n\nSteps to reproduce:\n1. Pay`,
  `*Acceptance Criteria*\n• ${A}\n• ${B}\n\nAny news?\n• Not yet`,
  `Acceptance criteria\n---\nAll of these must hold:\n\n+ ${A}\n+ ${B}\n\n---\n- A footer`,
  `### ✅ Success criteria (required)\n#### Shop\n- ${A}\n#### Till\n- ${B}\n#### Out of scope\n- Coupons`,
  `### Acceptance criteria\n\n${A}\n${B}\n\nThanks for looking.\n\n### Checks\n\n- [X] I did my part`,
  `h3. AC\n[ ] ${A}\n[x] ${B}`,
  `The cart is wrong. Done when: ${A}\n- ${B}`,
  `Done when:\n    - ${A}\n    - ~~Coupons work~~\n    - ${B}\n    - [ ] \n    - [x] I have searched the existing issues`,
  `<details><summary>Acceptance criteria</summary>\n\n- Ten items\n  cost 90\n- ${B}\n</details>`,
  `## Acceptance criteria\n| # | Criterion |\n|---|---|\n| 1 | ${A} |\n| 2 | ${B} |`,
  `## Done when\n- ${A}\n\n\`\`\`sh\n# run it\n- rm x\n\`\`\`\n\n## Definition of done\n- ${B}\n- ${A}`,
  `Acceptance criteria:\n\nRelease notes:\n- ${A}\n\nPrices:\n- ${B}\n\nAdditional context:\n- It is urgent`,
  `## Done when\n- ${A}\n\nThe design has more on this.\n\n- ${B}`,
])('%j lists two criteria', async (report) => {
  expect(await criteriaIn(report)).toEqual([A, B]);
});

test.for([
  [`Acceptance criteria:\n${STEPS.join('\n')}\n\nGiven no cart, when I pay, then it says so`, 2],
  [`## Acceptance criteria\n${STEPS.map((step) => step.replace(/\w+/, '- **$&**')).join('\n')}\n- ${A}`, 2],
  [`## Done when\n\`\`\`gherkin\nFeature: Carts\n  ${STEPS.join('\n  ')}\n\`\`\``, 1],
  [`Carts lack a discount.\n\n${STEPS.join('\n')}\n\nThanks.`, 1],
] as const)('the steps in %j are one criterion', async ([report, count]) => {
  const found = await criteriaIn(report);
  expect([found[0], found.length]).toEqual([SCENARIO, count]);
});

test('a group gives a criterion for each item, and details stay with theirs', async () => {
  const report =
    'Done when:\n- The price is right for:\n  - ten\n  - eleven\n- A receipt is printed\n  - in euros\n- When empty, it is 0\n- When full, it stops\n- `2 ** 3 ** 1` stays\n- 合計は90';
  expect(await criteriaIn(report)).toEqual([
    'The price is right for: ten',
    'The price is right for: eleven',
    'A receipt is printed (in euros)',
    'When empty, it is 0',
    'When full, it stops',
    '`2 ** 3 ** 1` stays',
    '合計は90',
  ]);
});

test.for([
  '### Checklist\n- [x] I searched existing issues\n- [ ] I can work on it\n\nNothing is done.',
  '### Acceptance criteria\n\n_No response_\n\n### Steps\n\n1. Pay',
  '## Acceptance criteria\n<!-- - [ ] Say what done means -->\n- [ ] Criterion 1\n- [ ] ...\n\n## Tasks\n- [ ] Look',
  'The page prints this:\n```md\n## Acceptance criteria\n- One\n```',
  '> Done when:\n> - Another issue is closed',
  'The acceptance criteria field loses its text:\n- Type\n- Save',
  'Done when clicked does nothing.\n- Click Done',
  `## Steps to reproduce\n${STEPS.join('\n')}`,
  'Given a cart\nWhen I pay\nThen it crashes',
  'Given the size of this, I wonder when we can look.',
  `Done when:\n${'- '.repeat(50_000)}`,
])('report %# lists none', async (report) => {
  expect(await criteriaIn(report)).toEqual([]);
});

test("the operator's list needs no heading, and what it leaves out demands nothing", async () => {
  const read = (text) => readCriteriaFile(Readable.from([Buffer.from(text)]));
  expect(await read(`  1. ${A}\r\n\r\nrefunds work\r\ncoupons work\r\nTax is added\n>99 items ship free`)).toEqual([
    A,
    'refunds work',
    'coupons work',
    'Tax is added',
    '>99 items ship free',
  ]);
  await expect(read('\n')).rejects.toThrow('lists nothing');
  await expect(chooseCriteria('', Array.from({ length: 101 }, String))).rejects.toThrow('the limit is 100');

  const report = `The cart must add up.\nDone when:\n- ${A}\n- ${B}`;
  const criteria = await chooseCriteria(report, [A, 'Tax is added last']);
  expect(criteria).toEqual({ author: 'operator', items: [A, 'Tax is added last'], struck: [B] });
  const isFound = async (quote) => (await findDemand(null, { report, criteria }, { source: '', quote })) !== null;
  const quotes = ['tax is added', 'cart must add up', 'Nine items cost', `- ${B}`];
  expect(await Promise.all(quotes.map(isFound))).toEqual([true, true, false, false]);
});

test('an issue has changed when its words or its code have, and not for a tick or a space', () => {
  const body = 'Done when:\n- [ ] It is 90\n- [ ] It prints `a  b` for `<!--`\n```py\nif x:\n  y()\n```';
  const digest = (text) => linkOf({ target: {} }, { title: 'Carts', body: text }).content;
  const isSame = ([from, to]) => digest(body.replaceAll(from, to)) === digest(body);
  const slight = [
    ['[ ]', '[x]'],
    ['\n', ' \r\n'],
    ['when:', 'when:\n\n<!-- a note -->'],
    ['is 90', 'is\n  90'],
  ];
  const material = [
    ['90', '99'],
    ['90', '9 0'],
    ['a  b', 'a b'],
    ['  y()', 'y()'],
    ['- [ ] It is 90\n', ''],
  ];
  expect([slight.filter((edit) => !isSame(edit)), material.filter(isSame)]).toEqual([[], []]);
});
