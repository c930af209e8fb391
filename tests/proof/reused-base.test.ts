import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CHECKS, cli, FIX, gatesOf, patchFile, SHOP } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, write } from '../support/repository.ts';

/** No key covers this file, so it stands for the hour of the day, or for chance. */
const WEATHER = 'node_modules/.vite-temp/weather';
const FILES = {
  ...SHOP,
  'hat.js': "exports.hat = 'straw';\n",
  'weather.test.js': `const assert = require('node:assert');
const { test } = require('node:test');
const weather = require('node:fs').readFileSync('${WEATHER}', 'utf8');
test('picnic', () => assert.deepEqual([weather, require('./hat.js').hat], ['sun', 'straw']));
test('puddles', () => assert.equal(weather, 'rain'));
`,
};

const reusedIn = ({ bundle }) =>
  fs
    .readdirSync(path.join(bundle, 'receipts'))
    .map((name) => JSON.parse(fs.readFileSync(path.join(bundle, 'receipts', name), 'utf8')))
    .flatMap(({ reused, command }) => (reused ? command : []));

test.skipIf(!hasSandbox())("an earlier run's results on the base neither excuse a patch nor blame it", async () => {
  const repo = repository(FILES);
  write(repo, { [WEATHER]: 'rain' });
  const replayx = cli(repo, { PATH: `${path.dirname(process.execPath)}:/usr/bin:/bin` });
  const prove = (changes) => replayx.json('prove', '--patch', patchFile(repo, changes), ...CHECKS);

  const first = await prove(FIX);
  expect([first.verdict, reusedIn(first)]).toEqual(['passed', []]);
  const rerun = await replayx.json('verify', first.bundle, '--rerun');
  expect([rerun.rerun.agrees, reusedIn(rerun.rerun)]).toEqual([true, []]);

  write(repo, { [WEATHER]: 'sun' });
  const wrong = await prove({ ...FIX, 'hat.js': "exports.hat = 'felt';\n" });
  expect([wrong.verdict, reusedIn(wrong)]).toEqual(['rejected', ['node --test']]);
  const { reason } = gatesOf(wrong)['no-test-lost'];
  expect(reason).toContain('picnic');
  expect(reason).not.toContain('puddles');

  await replayx.run('clean', '--remove');
  expect(fs.readdirSync(path.join(replayx.home, 'known'))).toEqual([]);
  expect((await replayx.run('verify', wrong.bundle)).status).toBe(0);
});
