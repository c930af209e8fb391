import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { recomputeVerdict } from '../../orchestrator/proof/recompute.ts';
import { canBrowse, expectUsable, openPage, shows } from '../dashboard/browser.ts';
import { artifact, cli, gatesOf } from '../support/cli.ts';
import { ROOT, scratch } from '../support/repository.ts';

test.skipIf(!canBrowse())(
  'the lab goes from a curve to a proven fix, and its replay shows the way',
  { timeout: 600_000 },
  async () => {
    const replayx = cli();
    const lab = await execa('tsx', ['scripts/lab.ts'], {
      cwd: ROOT,
      preferLocal: true,
      env: { REPLAYX_HOME: replayx.home },
      all: true,
      reject: false,
    });
    expect(lab.exitCode, lab.all).toBe(0);
    expect((await replayx.json('list')).runs).toHaveLength(1);
    const result = await replayx.json('show', 'last');
    expect(fs.readFileSync(result.patch, 'utf8')).toContain('+  if (remembered.size >= 100) remembered.delete(');
    expect((await replayx.run('verify', 'last')).status).toBe(0);

    const { culprit, probes } = artifact(result, '04-diagnosis').data.bisect;
    expect(culprit.subject).toBe('Remember the spellings of a word');
    expect(probes.length).toBeLessThanOrEqual(3);
    const { base, patch } = gatesOf(result).stabilisation.curves;
    expect(base.memory.at(-1)[1] - patch.memory.at(-1)[1]).toBeGreaterThan(2 ** 21);

    const [proof] = artifact(result, '07-review').data.proofs;
    const ungated = { ...proof, gates: proof.gates.filter(({ gate }) => gate !== 'stabilisation') };
    expect(
      recomputeVerdict(ungated, artifact(result, '03-repro').data, (id) => artifact(result, `receipts/${id}`)),
    ).toBe('inconclusive');

    const file = path.join(scratch(), 'replay.html');
    await replayx.run('export', 'last', '--out', file);
    const page = await openPage({ url: pathToFileURL(file).href });
    await page.goto(pathToFileURL(file).href);
    await shows(page.locator('main'), 'Deployed 1.5.0', 'The same load in the sandbox', 'Settles under load');
    await expectUsable(page);
    await page.getByRole('link', { name: 'function spellingsOf, on the path to the cause' }).click();
    await shows(page.getByRole('dialog'), 'remembered.set(word, spellings)', 'v8js.memory.heap.used rose from');
  },
);
