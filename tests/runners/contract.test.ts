// What every runner must do, tried with the real program. Each has a small project in samples/, under its folder's name.
import { describe, expect, onTestFinished, test } from 'vitest';
import { fatalError } from '../../orchestrator/checks/failure/fatal-error.ts';
import { failedTests, passedTests } from '../../orchestrator/checks/outcome.ts';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { detectSuite } from '../../orchestrator/intake/detect-suite.ts';
import { fileLike, testText } from '../../orchestrator/repro/regression/model.ts';
import { commandsFor } from '../../orchestrator/runners/alone.ts';
import { focusedCommand } from '../../orchestrator/runners/focused-command.ts';
import { RUNNERS, testsLike } from '../../orchestrator/runners/index.ts';
import { testId } from '../../orchestrator/runners/reports/index.ts';
import { has } from '../support/programs.ts';
import { git, repository, ROOT, withRunners } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

interface Sample {
  /** A program that must be installed. */
  needs?: string;
  /** The project's other files. */
  project?: Record<string, string>;
  command: string;
  file: string;
  /** One test passes, one fails with "off by one" and one is skipped. */
  text: string;
  /** Each test's status and name. */
  results: string[];
  namesNoFiles?: boolean;
  /** Another text for the file, which ends the process before its tests are through. Null where the runner hides that. */
  endsEarly: string | null;
  /** The suite's command, for a runner that detects it. */
  detected?: string;
}

for (const runner of RUNNERS) {
  const sample: Sample = (await import(`./samples/${runner.name.replace(':', '-')}.ts`)).default;
  const { needs, command, file, text } = sample;

  const open = async (content: string) => {
    const repo = withRunners(repository({ 'package.json': '{}', ...sample.project, [file]: content }));
    const settings = Settings.parse({ commands: { suite: command }, readable: [`${ROOT}/node_modules`] });
    const workspace = await openWorkspace(repo, { settings });
    onTestFinished(() => workspace.close());
    const head = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
    const run = async (line = command, tree = head) =>
      (await workspace.run({ label: 'run', command: line, tree, seconds: 60, keepsWrites: true })).receipt;
    return { workspace, head, run };
  };

  describe.runIf(!needs || has(needs, `command -v ${needs}`))(runner.name, () => {
    test('its tests are read by name, with the error of one that fails', async () => {
      const { workspace, run } = await open(text);
      const { report, exitCode, output } = await run();
      expect(report, output.tail).toMatchObject({ runners: [runner.name], complete: true });
      expect(report.tests.map(({ status, name }) => `${status} ${name}`).sort()).toEqual(sample.results.toSorted());
      expect(new Set(report.tests.map((one) => one.file))).toEqual(new Set([sample.namesNoFiles ? null : file]));
      expect(report.tests.findLast(({ status }) => status === 'failed').error).toContain('off by one');
      expect(exitCode).not.toBe(0);
      if (runner.signs?.failureHeading) expect(fatalError(output.tail).message).toContain('off by one');
      if (runner.detect) expect(await detectSuite(workspace.project)).toBe(sample.detected);
    });

    test.runIf(runner.tests?.byName)('one test runs by its name, and can be repeated', async () => {
      const { workspace, head: tree } = await open(text);
      const name = sample.results.findLast((result) => result.startsWith('failed ')).slice('failed '.length);
      const { byName } = await commandsFor(workspace, tree, [{ file, name }], { command, runners: [runner.name] });
      const rounds = workspace.allowsRounds ? ({ most: 2, while: 'failing' } as const) : undefined;
      const { receipt } = await workspace.run({ label: 'run', command: byName, tree, seconds: 60, rounds });
      expect(failedTests(receipt), receipt.output.tail).toContain(testId({ file, name }));
      expect(passedTests(receipt).length).toBeLessThan(
        sample.results.filter((one) => one.startsWith('passed ')).length,
      );
      expect(receipt.earlierRounds).toEqual(rounds && [receipt.exitCode]);
    });

    test.runIf(sample.endsEarly)('a run that ends early is never complete', async () => {
      const { report, output } = await (await open(sample.endsEarly)).run();
      expect(report?.complete ?? false, output.tail).toBe(false);
      if (!runner.results?.files) expect(report.runners).toEqual([runner.name]);
    });

    test.runIf(runner.tests)('a new test runs alone, and follows its command', async () => {
      const { workspace, head, run } = await open(text);
      const model = { file, text, tests: testsLike([file], text, [runner.name]) };
      expect(model.tests).toBe(runner.tests);
      const added = fileLike(model, ['no', 'tags']);
      const wanted = {
        file: added,
        title: "it's fixed",
        command: `test -f "fix"'ed' && echo \\$x`,
        seconds: 60,
        depth: added.split('/').length - 1,
      };
      const red = await workspace.store.withContents(head, new Map([[added, testText(model, wanted)]]));
      const green = await workspace.store.withContents(red, new Map([['fixed', '']]));
      const focused = await focusedCommand(workspace, red, [added], [runner.name]);
      const [before, after] = [await run(focused, red), await run(focused, green)];
      expect(before.report?.tests, before.output.tail).toMatchObject([{ status: 'failed' }]);
      expect(after).toMatchObject({ exitCode: 0, report: { tests: [{ status: 'passed' }] } });
      expect(after.report.tests.map(testId)).toEqual(before.report.tests.map(testId));
    });
  });
}
