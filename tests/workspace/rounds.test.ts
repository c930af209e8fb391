import { expect, onTestFinished, test } from 'vitest';
import { repeat } from '../../orchestrator/checks/repeats.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, withRunners } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

test.skipIf(!hasSandbox())('a round follows only one that ended as expected, and left nothing behind', async () => {
  const workspace = await openWorkspace(repository({ 'a.txt': '' }));
  const tree = await workspace.store.git(['rev-parse', `${workspace.project.head}^{tree}`]);
  const rounds = { most: 3, while: 'passing' } as const;
  const codesOf = async (command: string) => {
    const { receipt } = await workspace.run({ label: 'rounds', command, tree, seconds: 30, rounds });
    return [...receipt.earlierRounds, receipt.exitCode];
  };
  // No folder counts as left behind, so one can tell the rounds apart.
  const commands = ['true', 'exit 3', 'mkdir once', 'date >a.txt', 'date >"$HOME/seed"', 'sleep 20 &'];
  try {
    expect(await Promise.all(commands.map(codesOf))).toEqual([[0, 0, 0], [3], [0, 1], [0], [0], [0]]);
    const remembers = { label: 'runs', command: '! [ -e seen ] && : >seen', tree, seconds: 30 };
    const runs = await repeat(workspace, remembers, { from: 1, to: 4 }, 'passing');
    expect(runs.map(({ exitCode }) => exitCode)).toEqual([0, 0, 0, 0]);
  } finally {
    await workspace.close();
  }
});

test.skipIf(!hasSandbox())(
  "vitest's rounds share its start and no state, even where its files share a process",
  async () => {
    const repo = repository({
      'package.json': '{ "type": "module" }',
      'vitest.config.js': "console.log('started');\nexport default { test: { isolate: false } };",
      'a.test.js':
        "import { expect, test } from 'vitest';\ntest('is first', () => expect((process.runs = (process.runs ?? 0) + 1)).toBe(1));",
    });
    const workspace = await openWorkspace(withRunners(repo));
    onTestFinished(() => workspace.close());
    const command = {
      label: 'rounds',
      command: 'node_modules/.bin/vitest run',
      tree: workspace.project.head,
      seconds: 60,
    };
    const { receipt } = await workspace.run({ ...command, rounds: { most: 3, while: 'passing' } });
    expect([...receipt.earlierRounds, receipt.exitCode]).toEqual([0, 0, 0]);
    // The output is the last round's.
    expect(receipt.output.tail).not.toContain('started');
  },
);
