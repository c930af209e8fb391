import * as z from 'zod';
import { backtest as resultsOf } from '../../backtest/backtest.ts';
import { MOST_COMMITS } from '../../backtest/commits.ts';
import type { Past } from '../../backtest/past.ts';
import { replayxHome } from '../../bundle/home.ts';
import { removeLeftovers } from '../../bundle/leftovers.ts';
import { backtestOf } from '../../contracts/backtest.ts';
import type { BacktestResult } from '../../contracts/backtest.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { EngineChoice } from '../../contracts/request.ts';
import { validate } from '../../intake/document.ts';
import { cleanIncident } from '../../intake/incident.ts';
import { createRequest } from '../../intake/request.ts';
import { plural } from '../../text/display.ts';
import { openProject } from '../../workspace/project.ts';
import { detectSandbox, SANDBOX_INSTALL_STEP } from '../../workspace/sandboxes/index.ts';
import { backtestLines, commitWords, resultWords } from '../backtest-table.ts';
import { DEFAULT_CONCURRENCY } from '../concurrency.ts';
import { SIGNALS } from '../execute.ts';
import { note, print, printJson } from '../terminal.ts';

interface Flags {
  repo?: string;
  last: number;
  suite?: string;
  sandbox: boolean;
  json?: boolean;
}

export async function backtest(flags: Flags): Promise<number> {
  const controller = new AbortController();
  const past = await pastOf(flags, controller.signal);
  const stop = () => controller.abort();
  for (const signal of SIGNALS) process.on(signal, stop);
  const results: BacktestResult[] = [];
  const placeOf = () => `[${backtestOf(results).fixes.length + 1}/${flags.last}]`;
  try {
    const all = resultsOf(past, flags.last, ({ id, subject }, step) =>
      note(
        `${placeOf()} ${step === 'running its tests' ? commitWords({ commit: id, subject }) : id.slice(0, 8)}: ${step}`,
      ),
    );
    for await (const result of all) {
      note(`${placeOf()} ${result.commit.slice(0, 8)}: ${resultWords(result)}`);
      results.push(result);
    }
  } catch (error) {
    if (!controller.signal.aborted) throw error;
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
  }

  const found = backtestOf(results);
  if (flags.json) printJson(found);
  else if (results.length > 0) print(backtestLines(found));
  if (controller.signal.aborted) note('Stopped. The same command goes on from here.');
  else if (found.fixes.length < flags.last) note(whyFewer(results));
  if (found.fixes.length > 0) note('`replayx serve` shows this at /backtest, with the replay of each run.');
  return controller.signal.aborted ? 1 : 0;
}

async function pastOf(flags: Flags, signal: AbortSignal): Promise<Past> {
  const { request, notices } = await createRequest({
    ...validate('--', flags, z.object({ engine: EngineChoice })),
    incident: cleanIncident('backtest', { title: 'A backtest', report: '' }),
    repo: flags.repo,
    commands: { suite: flags.suite },
    noSandbox: !flags.sandbox,
  });
  // A configured repro is that of today's bug.
  const { failing: _failing, ...commands } = request.settings.commands;
  if (!commands.suite && !commands.healthy)
    throw new OperatorError('suite: no test command was found.', 'Give one with --suite, or run `replayx init`.');
  const sandbox = await detectSandbox();
  if (!sandbox.confines && flags.sandbox) {
    throw new OperatorError(
      `Old commits run only in a sandbox, and there is none (${sandbox.problem}).`,
      `${SANDBOX_INSTALL_STEP} Or pass --no-sandbox if you trust the history.`,
    );
  }
  for (const notice of notices) note(notice);
  const [home, template] = [replayxHome(), { ...request, settings: { ...request.settings, commands } }];
  removeLeftovers(home);
  return { home, template, signal, project: await openProject(request.repo), concurrency: DEFAULT_CONCURRENCY };
}

function whyFewer(results: BacktestResult[]): string {
  const [found, oldest] = [plural(backtestOf(results).fixes.length, 'fix'), results.at(-1)];
  if (oldest && 'cause' in oldest && oldest.cannotRun)
    return `Found ${found}. Older commits cannot run with the packages that are installed. \`replayx init\` checks the set-up.`;
  return `Found ${found} in the history, of which at most ${MOST_COMMITS} commits are read. A fix changes code, and brings a test that fails without it.`;
}
