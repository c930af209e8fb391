import { expect, test } from 'vitest';
import { withoutComments } from '../../orchestrator/text/comments.ts';

test.each([
  'The page prints `<!--` twice. It should not.',
  '## About `<!--`\nMore',
  '```html\n<!-- header -->\n\n<p>\n```\nThe header is gone.',
  '1. Open this:\n    ```html\n    <!-- open\n\n    ```\n2. Look',
])('code keeps what would start a comment: %j', (text) => {
  expect(withoutComments(`<!-- Describe the bug -->\n${text}<!-- Thanks -->`)).toBe(`\n${text}`);
});

test.each([
  ['a <!-- b `c` --> d', 'a  d'],
  ['<!--\n```\nb\n```\n-->c', 'c'],
  ['\\`<!-- b -->`', '\\``'],
  ['`a\n\n<!-- b -->\n\n`', '`a\n\n\n\n`'],
  ['<div>\n`<!-- b -->`\n</div>', '<div>\n``\n</div>'],
  ['- a\n\n    <!-- b -->', '- a\n\n    '],
  ['a\n<!-- never closed\n\nb', 'a\n'],
])('what a reader does not see is left out: %j', (text, seen) => {
  expect(withoutComments(text)).toBe(seen);
});
