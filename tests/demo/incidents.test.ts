import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { git, ROOT } from '../support/repository.ts';
import { read, shop } from './support.ts';

const EXPECTED = parse(read('expected-outcomes.yaml'));
const INCIDENTS = fs.readdirSync(path.join(ROOT, 'incidents')).filter((name) => name.endsWith('.json'));

test.each(INCIDENTS)('%s ends as expected, in a bundle that verifies', async (name) => {
  const { repo, replayx, run } = await shop();
  const result = await run(name);
  expect(result.outcome).toBe(EXPECTED[JSON.parse(read(name)).id]);
  expect(result.patch !== null).toBe(result.outcome === 'proven');
  if (result.patch) git(repo, 'apply', '--check', result.patch);
  expect((await replayx.run('verify', result.runId)).status).toBe(0);
  expect(fs.readdirSync(replayx.temp)).toEqual([]);
});
