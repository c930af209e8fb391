import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escaped, readMarkup } from '../../slack/markup.ts';
import { render, resultReply } from '../../slack/reply.ts';
import { wordsIn } from './support.ts';

test.for([
  ['<@U0BOT>\u00A0ask <@U1> in <#C1|bugs>, <!here>', 'ask @U1 in #bugs, @here'],
  ['<!subteam^S1|@oncall> <mailto:a@example.com|a@example.com>', '@oncall a@example.com'],
  ['<https://example.com/?a=1&amp;b=2>', 'https://example.com/?a=1&b=2'],
  ['<https://example.com/7|the alert> in <http://cart.py|cart.py>', 'the alert (https://example.com/7) in cart.py'],
  ['at Object.&lt;anonymous&gt; &amp;lt; &lt;@U0BOT&gt;', 'at Object.<anonymous> &lt; <@U0BOT>'],
  ['see ```Error\n  at f (a.js:1:2)``` there', 'see\nError\n  at f (a.js:1:2)\nthere'],
])('%j reads as it was typed', ([markup, typed]) => expect(readMarkup(markup, 'U0BOT')).toBe(typed));

test('escaped text is within its limit, whole, and free of markup', () => {
  const texts = fc.array(fc.constantFrom('<!channel>', '&', '&amp;', '>', '😀', 'a')).map((parts) => parts.join(''));
  const holds = fc.property(texts, fc.integer({ min: 1, max: 40 }), (text, most) => {
    const result = escaped(text, most);
    expect(result.length).toBeLessThanOrEqual(most);
    expect(result).not.toMatch(/[<>]|&(?!amp;|lt;|gt;)|\p{Surrogate}/u);
    expect(text.startsWith(readMarkup(result).replace(/…$/, ''))).toBe(true);
  });
  fc.assert(holds, { seed: 1 });
});

const rendered = (summary) =>
  render(
    'Ev1',
    resultReply(
      { runId: 'r1', title: 'Title', summary, actions: ['retry'] } as never,
      {} as never,
      'http://localhost/r1',
    ),
  );

test('a passed patch says what would prove it, and when that is required', () => {
  const summary = { outcome: 'passed', reach: 'checks', patch: 'p', doubts: [], notChecked: [], toProve: 'Add tests.' };
  expect(wordsIn(rendered(summary))).toMatch(/no doubts\)\.[^]*Add tests\./);
  expect(rendered({ ...summary, requirementMet: false }).text).toMatch(/^Passed .*, but proven is required\./);
});

test("a long result fits Slack's limits, and keeps its reach, its doubts and its borrowed repro", () => {
  const long = '<!channel> & '.repeat(10_000);
  const [doubts, notChecked] = [Array(80).fill({ gate: 'cause', text: long }), Array(80).fill(long)];
  const summary = { outcome: 'passed', reach: 'checks', patch: 'p', cause: long, knownFailure: long };
  const message = rendered({ ...summary, doubts, notChecked });
  expect(message.text).toMatch(
    /^Passed \(checked by the repro and existing tests; 80 doubts\)\. The report only resembles/,
  );
  expect(message.text.length).toBeLessThan(4000);
  expect(message.blocks.length).toBeLessThanOrEqual(50);
  expect(Math.max(...message.blocks.map((block) => wordsIn({ blocks: [block] }).length))).toBeLessThanOrEqual(3000);
  expect(wordsIn(message).match(/The first 5 of 80/g)).toHaveLength(2);
  expect(JSON.stringify(message)).not.toContain('<!');
});

test('a damaged run has no result', () => expect(rendered(null).text).toMatch(/^The run's files are damaged/));
