// Commands that run a few tests without the others.
import type { TestResult } from '../contracts/receipt.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { focusedCommand } from './focused-command.ts';
import { RUNNER_PROGRAMS, runnersNamed } from './index.ts';

const MOST_NAMES = 40;
/** A whole file or a hook, which no filter can name. */
const NO_TEST = /\((file|unhandled error)\)|"(before|after) (all|each)" hook/;
const STARTS_RUNNER = new RegExp(String.raw`(^|[\s/(])(${RUNNER_PROGRAMS.join('|')})(\s|$)`);
/** Steps that make nothing for the tests: a call of a script, whose own text is judged too, and a linter. */
const MAKES_NOTHING =
  /^((npm|pnpm|yarn)( run)?( -s| --silent)? (?!install|ci$|i$)[\w:-]+( -s| --silent| -- .*)?|(npx )?(\w*lint|prettier|standard|xo|biome|ruff|flake8|mypy|go vet|tsc --noEmit)\b(?!.*--(fix|write)).*|)$/;

export const startsRunner = (commandText: string): boolean => STARTS_RUNNER.test(commandText);

/** Whether a command prepares nothing for its tests, so that they do without it what they do in it. */
export async function onlyRunsTests({ store, project }: Workspace, command: string): Promise<boolean> {
  const steps = (await withScripts(store, project.head, project.folder, command)).split(/\n|&&|;/);
  return steps.some(startsRunner) && steps.every((step) => startsRunner(step) || MAKES_NOTHING.test(step.trim()));
}

/** Whether each file of tests gets a process or a realm of its own, so that none meets what another left. */
export const keepsFilesApart = (runners: string[]): boolean =>
  runners.length > 0 &&
  runnersNamed(runners).every(({ sharedProcess }) => sharedProcess && sharedProcess.files !== 'together');

/** The run that the tests were seen in. Its variables and settings are kept. */
interface Seen {
  command: string;
  runners: string[];
}

/** Commands for these tests, or null where there is none. Whether one really runs them shows only in its report. */
export async function commandsFor(
  workspace: Workspace,
  tree: string,
  tests: Pick<TestResult, 'file' | 'name'>[],
  { command: like, runners }: Seen,
): Promise<{ byName: string | null; byFile: string | null }> {
  const files = [...new Set(tests.flatMap(({ file }) => file ?? []))];
  if (tests.some(({ file }) => file === null)) return { byName: null, byFile: null };
  const names = [...new Set(tests.map(({ name }) => name.replace(/ #\d+$/, '')))];
  const canName = names.length <= MOST_NAMES && !names.some((name) => NO_TEST.test(name));
  const [byFile, byName] = await Promise.all([
    focusedCommand(workspace, tree, files, runners, { like, isDirect: true }),
    canName ? focusedCommand(workspace, tree, files, runners, { like, isDirect: true, names }) : null,
  ]);
  return { byName: byName === byFile ? null : byName, byFile };
}

/** The same as a list, the narrowest first. */
export const narrowestFirst = async (...wanted: Parameters<typeof commandsFor>): Promise<string[]> =>
  Object.values(await commandsFor(...wanted)).filter((command) => command !== null);
