import { expect, test } from 'vitest';
import { causeLines } from '../../orchestrator/contracts/cause-words.ts';
import { revertClaim } from '../../orchestrator/search/revert-claim.ts';
import { Text } from '../../orchestrator/text/text.ts';

const claimOf = (...pairs: [today: string, earlier: string][]) =>
  revertClaim(
    pairs.map(([today, earlier]) => {
      const text = new Text('a.js', today);
      return { text, edits: [text.replace({ start: 0, end: today.length }, earlier)] };
    }),
  );

test('a cause that the history gave quotes the code as it is and as it was', () => {
  expect(claimOf(['  if (n > 10)\n', '  if (n >= 10)\n'])).toBe(
    'The code has `if (n > 10)` where it had `if (n >= 10)` while it worked',
  );
  expect(claimOf(['', 'close();\n'], ['say(`hi`);\n', ''], [' a\n', 'a\n'], ['b\n', 'c\n'])).toBe(
    'The code lacks `close();`, which it had while it worked. It also has ``say(`hi`);``, which it did not have while it worked. 1 more change must be undone too',
  );
  const start = 'step(); '.repeat(40);
  expect(claimOf([`${start}take(1);`, `${start}take(2);`])).toMatch(/`…step.*take\(1\);` .* `…step.*take\(2\);`/);
  expect(claimOf(['    stop()\n', 'stop()\n'])).toContain('indented');
});

test('a commit alone is not given as the cause', () => {
  const culprit = { id: 'a'.repeat(40), subject: 'Tidy', date: '' };
  expect(causeLines({ cause: null, culprit })).toEqual([
    expect.stringContaining('did not find'),
    'Since aaaaaaaaaa: Tidy',
  ]);
  expect(causeLines({ cause: null, culprit: null })).toEqual([]);
});
