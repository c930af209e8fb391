import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { judgedPatch } from '../../orchestrator/bundle/judged-patch.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { CHECKS, cli, FEW_RUNS, FIX, NO_FIX, passedRun, patchFile, SHOP } from '../support/cli.ts';

/** A copy of a bundle that `change` altered, and that the home's key then sealed as if all were well. */
function resealed(home, dir, change) {
  const copy = path.join(scratch(), 'bundle');
  fs.cpSync(dir, copy, { recursive: true });
  write(copy, { 'seal.json': null });
  const bundle = Bundle.open(copy);
  const subject = { base: bundle.request.base, tree: judgedPatch(bundle)?.proof.tree ?? null };
  change(bundle, subject);
  bundle.seal(home, subject);
  return copy;
}

test('verify passes an intact bundle and names a changed file', async () => {
  const { replayx, result } = await passedRun();
  const intact = await replayx.run('verify', result.runId);
  expect(intact).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/INTACT[^]*own key[^]*checked by the repro and existing tests/),
  });
  fs.appendFileSync(path.join(result.bundle, 'postmortem.md'), ' ');
  const damaged = await replayx.run('verify', result.bundle);
  expect(damaged).toMatchObject({ status: 1, stdout: expect.stringContaining('postmortem.md was changed') });
  expect(damaged.stdout).not.toContain('PASSED');
  expect((await replayx.json('apply', 'last')).error.cause).toContain('is not intact');
});

test('a rejected patch verifies and reruns as rejected, and cannot be applied', async () => {
  const repo = repository(SHOP);
  const replayx = cli(repo);
  await replayx.run('prove', '--patch', patchFile(repo, NO_FIX), ...CHECKS, '--no-sandbox');
  const verified = await replayx.json('verify', 'last', '--rerun', '--no-sandbox');
  expect(verified).toMatchObject({ status: 0, verdict: 'rejected', rerun: { agrees: true, verdict: 'rejected' } });
  expect(await replayx.json('apply', 'last')).toMatchObject({
    status: 2,
    error: { cause: expect.stringContaining('no proven or passed patch') },
  });
});

test('a signature does not cover for claims that the files do not bear out', async () => {
  const { replayx, result } = await passedRun();
  const problemsAfter = async (change) =>
    (await replayx.json('verify', resealed(replayx.home, result.bundle, change))).problems;
  const editSummary = (from, to) => (bundle) =>
    bundle.writeFile('08-postmortem.json', bundle.readFile('08-postmortem.json').toString().replace(from, to));
  const failOneGreenRun = (bundle) => {
    const green = judgedPatch(bundle)!.proof.gates.find(({ gate }) => gate === 'green')!;
    bundle.writeReceipt({ ...bundle.readReceipt(green.receipts.at(-1)), exitCode: 1 });
  };

  expect(await problemsAfter(() => undefined)).toEqual([]);
  expect(await problemsAfter(failOneGreenRun)).toEqual([
    { file: '07-review.json', text: expect.stringContaining('passed, but its receipts make it') },
  ]);
  expect(await problemsAfter(editSummary('"reach": "checks"', '"reach": "independent"'))).toEqual([
    { file: '08-postmortem.json', text: 'disagrees with the proof about what checked the patch' },
  ]);
  const callProven = (bundle) => {
    const raised = (file) =>
      bundle
        .readFile(file)
        .toString()
        .replace(/"(verdict|outcome)": "passed"/g, '"$1": "proven"');
    const previous = bundle.writeFile('07-review.json', raised('07-review.json'));
    bundle.writeFile('08-postmortem.json', JSON.stringify({ ...JSON.parse(raised('08-postmortem.json')), previous }));
  };
  expect(await problemsAfter(callProven)).toEqual([
    { file: '07-review.json', text: expect.stringContaining('proven, but its receipts make it passed') },
  ]);
  expect(await problemsAfter((_bundle, subject) => (subject.tree = 'f'.repeat(40)))).toEqual([
    { file: 'seal.json', text: 'is not bound to the tree that was judged' },
  ]);

  const swapped = resealed(replayx.home, result.bundle, (bundle) => {
    const { patch } = judgedPatch(bundle)!;
    bundle.writeFile(patch, bundle.readFile(patch).toString().replace('>=', '<='));
  });
  expect((await replayx.json('apply', swapped)).status).toBe(2);
  expect((await replayx.json('verify', swapped, '--rerun', '--no-sandbox')).status).toBe(1);
});

test("another key's bundle reruns in another clone only once trusted, and opens nothing on this machine", async () => {
  const { 'repro.js': repro, ...tracked } = SHOP;
  const origin = repository({ ...tracked, 'replayx.yaml': `${FEW_RUNS}env: [THEIRS]\nreadable: [/usr/share]` });
  write(origin, { 'repro.js': repro });
  const { result } = await passedRun(origin);
  const clone = scratch();
  git(clone, 'clone', origin, '.');
  commit(clone, { 'replayx.yaml': 'env: [MINE]' });
  const stranger = cli(clone);
  const rerun = (...args) => stranger.json('verify', result.bundle, '--rerun', '--no-sandbox', ...args);

  expect(await stranger.json('verify', result.bundle)).toMatchObject({ status: 0, signer: { trust: 'untrusted' } });
  expect((await rerun('--repo', clone)).error.next).toContain('--trust');
  expect((await stranger.json('apply', result.bundle, '--repo', clone)).error.cause).toContain('not trusted');
  expect(fs.readdirSync(stranger.home)).toEqual([]);

  expect((await rerun('--trust', '--repo', repository({}))).error.cause).toContain('base commit');
  const again = await rerun('--repo', clone);
  expect(again).toMatchObject({ status: 0, signer: { trust: 'trusted' }, rerun: { agrees: true, verdict: 'passed' } });
  expect(Bundle.open(again.rerun.bundle).request).toMatchObject({
    repo: clone,
    base: git(origin, 'rev-parse', 'HEAD').trim(),
    settings: { env: ['MINE'], readable: [] },
  });
});

test('apply makes a branch with exactly the judged tree, and leaves the checkout alone', async () => {
  const { repo, replayx, result } = await passedRun();
  const base = git(repo, 'rev-parse', 'HEAD');
  commit(repo, { 'later.txt': 'later' });
  write(repo, { 'price.js': '// staged', 'note.txt': 'untracked' });
  git(repo, 'add', 'price.js');
  const checkout = () => [git(repo, 'status', '--porcelain=v2', '--branch'), git(repo, 'diff', 'HEAD')];
  const before = checkout();

  const applied = await replayx.run('apply', 'last', '--branch', 'fix');
  expect(applied).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/checked by the repro and existing tests[^]*no longer that base/),
  });
  expect(git(repo, 'rev-parse', 'fix^{tree}').trim()).toBe(judgedPatch(Bundle.open(result.bundle))?.proof.tree);
  expect([git(repo, 'rev-parse', 'fix^'), git(repo, 'show', 'fix:price.js')]).toEqual([base, FIX['price.js']]);
  expect((await replayx.json('apply', 'last', '--branch', 'main')).error.cause).toContain('already exists');
  expect(checkout()).toEqual(before);
});
