// Patches to projects in Go, Rust and Java, from the command line and with their real toolchains.
import { describe, expect, test } from 'vitest';
import { artifact, cli, gatesOf, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';
import { PROJECTS } from './compiled-projects.ts';

describe.each(PROJECTS)('$needs', ({ needs, base, fix, withoutOldTest, withNewFunction, lost, culprit, isSlow }) => {
  const isInstalled = (!isSlow || process.env.SLOW_TESTS) && hasSandbox() && has(needs, `command -v ${needs}`);
  const prove = (changes) => {
    const repo = repository(base);
    return cli(repo).json('prove', '--patch', patchFile(repo, changes), '--engine', 'embedded');
  };

  test.runIf(isInstalled)('a right fix passes, with its own test as the repro', { timeout: 600_000 }, async () => {
    const result = await prove(fix);
    expect(result, JSON.stringify(result)).toMatchObject({ status: 0, verdict: 'passed' });
    expect(artifact(result, '03-repro').data).toMatchObject({
      repro: { source: 'patch' },
      failure: { kind: 'assertion' },
    });
    expect(gatesOf(result)['no-test-lost'].reason).toMatch(/keeps its \d passing test/);
  });

  test.runIf(isInstalled)('a fix that loses a test is rejected', { timeout: 600_000 }, async () => {
    const result = await prove(withoutOldTest);
    expect(result, JSON.stringify(result)).toMatchObject({ status: 1, verdict: 'rejected' });
    expect(gatesOf(result)['no-test-lost'].reason).toContain(lost);
  });

  test.runIf(isInstalled && withNewFunction)('a test that does not compile on the base is no red', async () => {
    const result = await prove(withNewFunction);
    expect(result.verdict).toBe('inconclusive');
    expect(artifact(result, '03-repro').data.stop.cause).toContain('does not compile');
  });

  test.runIf(isInstalled && culprit)('the lines that only the failing test runs rank first', async () => {
    const repo = repository({ ...base, ...culprit.files });
    const result = await cli(repo).json('run', '--failing', culprit.failing, '--engine', 'embedded');
    const { suspects } = artifact(result, '04-diagnosis').data;
    expect(suspects[0], JSON.stringify(artifact(result, '04-diagnosis').data)).toMatchObject(culprit.place);
  });
});
