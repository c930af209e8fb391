import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { leftoverScratch, makeScratch, removeScratch, tempFolder } from '../../orchestrator/workspace/scratch.ts';
import { setEnv } from '../support/env.ts';
import { hasSandbox } from '../support/programs.ts';
import { ROOT, scratch } from '../support/repository.ts';

test.runIf(hasSandbox())("another container's copies stay while it runs, and go once it is killed", async () => {
  setEnv({ TMPDIR: scratch() });
  const own = makeScratch();
  onTestFinished(() => removeScratch(own));
  const script = `const { makeScratch, leftoverScratch } = await import('./orchestrator/workspace/scratch.ts');
    console.log(JSON.stringify([leftoverScratch(), makeScratch()])); process.stdin.resume();`;
  const container = '--dev-bind / / --unshare-pid --proc /proc --die-with-parent'.split(' ');
  const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script];
  const other = spawn('bwrap', [...container, ...node], { cwd: ROOT });
  onTestFinished(() => void other.kill('SIGKILL'));
  const [wouldRemove, theirs] = JSON.parse(String(await once(other.stdout, 'data')));
  expect([wouldRemove, leftoverScratch()]).toEqual([[], []]);
  other.kill('SIGKILL');
  await vi.waitFor(() => expect(leftoverScratch()).toEqual([theirs]), 10_000);
});

test("another machine's copies go only after a day without use", () => {
  setEnv({ TMPDIR: scratch() });
  const folder = path.join(tempFolder(), 'replayx-work-99999999-elsewher.a');
  fs.mkdirSync(folder);
  expect(leftoverScratch()).toEqual([]);
  fs.utimesSync(folder, 0, 0);
  expect(leftoverScratch()).toEqual([folder]);
});

test("macOS's long temporary folder is passed over, and one that the operator chose is not", () => {
  const chosen = scratch();
  expect(tempFolder('darwin', '/var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T')).toBe(fs.realpathSync('/tmp'));
  expect(tempFolder('darwin', chosen)).toBe(chosen);
});
