import { expect, test } from 'vitest';
import { withQuery } from '../../dist/index.mjs';

test('adding a parameter leaves the path alone', () => {
  const url = withQuery('https://cdn.example.invalid/img/w:300/cat.png', { from: 'mail' });
  expect(url).toBe('https://cdn.example.invalid/img/w:300/cat.png?from=mail');
});
