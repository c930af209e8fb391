import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { lineOf } from '../../orchestrator/cli/running-commands.ts';
import { followTests } from '../../orchestrator/runners/reports/index.ts';
import { scratch } from '../support/repository.ts';

test('a running command shows its tests so far, out of those on the base', () => {
  const log = path.join(scratch(), 'runner.jsonl');
  const record = (file, status) => `${JSON.stringify({ type: 'test', file, titles: ['adds'], status, error: null })}\n`;
  const pace = () => ({ tests: 40, milliseconds: 600_000 });
  const testsSoFar = followTests(path.dirname(log));
  const line = () => lineOf({ command: 'npm test', isOnBase: false, startedAt: Date.now(), testsSoFar, pace });

  const torn = record('b.test.js', 'failed');
  fs.writeFileSync(log, record('a.test.js', 'passed') + torn.slice(0, 20));
  expect(line()).toBe('changes: npm test: 1 of 40 tests done, about 10 min left, a.test.js');
  fs.appendFileSync(log, torn.slice(20));
  expect(line()).toBe('changes: npm test: 2 of 40 tests done, 1 failed, about 10 min left, b.test.js');
});
