// Patches to projects in Go and Rust, from the command line and with their real toolchains.
import { describe, expect, test } from 'vitest';
import { artifact, cli, gatesOf, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository, scratch, write } from '../support/repository.ts';
import { PROJECTS } from './compiled-projects.ts';

// Each run compiles, and these failures are steady.
const FEW_RUNS = 'budgets:\n  runs: 1\n  reproSeconds: 600\n';
const project = (files) => repository({ ...files, 'replayx.yaml': FEW_RUNS + (files['replayx.yaml'] ?? '') });

describe.each(PROJECTS)('$needs', ({ needs, base, fix, withoutOldTest, withNewFunction, lost, culprit, hidden }) => {
  const isInstalled = hasSandbox() && has(needs, `command -v ${needs}`);
  const prove = (changes, ...flags: string[]) => {
    const repo = project(base);
    return cli(repo).json('prove', '--patch', patchFile(repo, changes), '--engine', 'embedded', ...flags);
  };

  test.runIf(isInstalled)('a right fix is proven, with its own test as the repro', async () => {
    const folder = scratch();
    write(folder, hidden);
    const result = await prove(fix, '--hidden', folder);
    expect(result, JSON.stringify(result)).toMatchObject({ status: 0, verdict: 'proven' });
    expect(artifact(result, '03-repro').data).toMatchObject({
      repro: { source: 'patch' },
      failure: { kind: 'assertion' },
    });
    expect(gatesOf(result)['no-test-lost'].reason).toMatch(/keeps its \d passing test/);
  });

  test.runIf(isInstalled)('a fix that loses a test is rejected', async () => {
    const result = await prove(withoutOldTest);
    expect(result, JSON.stringify(result)).toMatchObject({ status: 1, verdict: 'rejected' });
    expect(gatesOf(result)['no-test-lost'].reason).toContain(lost);
  });

  test.runIf(isInstalled)('a test that does not compile on the base shows a feature, and no bug', async () => {
    expect(await prove(withNewFunction)).toMatchObject({ kind: 'feature', verdict: 'passed' });
    const result = await prove(withNewFunction, '--kind', 'fix');
    expect(result.verdict).toBe('inconclusive');
    expect(artifact(result, '03-repro').data.stop.cause).toMatch(/cannot run.*(does not compile|vet: )/);
  });

  test.runIf(isInstalled)('the lines that only the failing test runs rank first', async () => {
    const repo = project({ ...base, ...culprit.files });
    const result = await cli(repo).json(
      'run',
      '--until',
      'diagnosis',
      '--failing',
      culprit.failing,
      '--engine',
      'embedded',
    );
    const { suspects } = artifact(result, '04-diagnosis').data;
    expect(suspects[0], JSON.stringify(artifact(result, '04-diagnosis').data)).toMatchObject(culprit.place);
  });
});
