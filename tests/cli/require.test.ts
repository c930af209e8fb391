import { expect, test } from 'vitest';
import { CHECKS, cli, FIX, patchFile, SHOP } from '../support/cli.ts';
import { repository } from '../support/repository.ts';

const UNMET = 'The requirement is not met';

test('with --require proven a passed patch exits 1, says why, and can still be verified and applied', async () => {
  const repo = repository(SHOP);
  const replayx = cli(repo);
  const prove = (required) =>
    replayx.run('prove', '--patch', patchFile(repo, FIX), ...CHECKS, '--no-sandbox', '--require', required);
  expect(await prove('certain')).toMatchObject({ status: 2, stderr: expect.stringMatching(/--require.*proven/) });

  const { status, stdout } = await prove('proven');
  expect(status).toBe(1);
  expect(stdout).toMatch(new RegExp(`PASSED[^]*Not proven\\n {2}${UNMET}.*\\n {2}To prove it.*--hidden`));
  expect((await replayx.run('list')).stdout).toContain('but proven is required');
  expect(await replayx.json('verify', 'last')).toMatchObject({ status: 0, verdict: 'passed', requirementMet: false });
  expect(await replayx.run('apply', 'last')).toMatchObject({ status: 0, stdout: expect.stringContaining(UNMET) });
});

test('replayx.yaml can require it, and a patch cannot take that back', async () => {
  const repo = repository({ ...SHOP, 'replayx.yaml': 'require: proven\n' });
  const patch = patchFile(repo, { ...FIX, 'replayx.yaml': 'checks: []\n' });
  expect(await cli(repo).json('prove', '--patch', patch, ...CHECKS, '--no-sandbox')).toMatchObject({
    status: 1,
    outcome: 'passed',
    requirementMet: false,
    toProve: expect.stringContaining('--hidden'),
    patch: expect.any(String),
    stop: null,
  });
});
