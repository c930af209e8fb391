import type { Frame } from '../../contracts/evidence.ts';
import { ERRORS } from '../../languages/index.ts';
import type { PrintedError } from '../../languages/language.ts';
import { anySign } from '../../runners/index.ts';

// Each starts a line, so that the same words inside a diff or a log line do not count.
const REFUSALS = [
  ...ERRORS.flatMap(({ refusals = [] }) => refusals),
  /make: \*\*\* No rule to make target/,
  /(?:Error: )?No test (?:files|suite) found|No tests found|(?:=+ )?no tests ran|NO TESTS RAN|Could not find '/,
  /ERROR: (?:file or directory )?not found: /,
  / *Unrecognized options? |\S.{0,80}: error: unrecognized arguments/,
  /error: unknown option|Unknown arguments?: /,
];
const REFUSAL = new RegExp(`^(?:${REFUSALS.map(({ source }) => source).join('|')}).*`, 'm');

const RUNNER_LOAD_ERROR = new RegExp(`^${anySign('loadError')}`);

/** The line in which a shell, a package manager, a compiler or a runner refused to start. */
export const refusalIn = (output: string): string | null => REFUSAL.exec(output)?.[0].trim() ?? null;

/** Whether the code never ran, because it or something that it imports could not be loaded. */
export const isLoadError = (error: PrintedError, frames: Frame[]): boolean =>
  RUNNER_LOAD_ERROR.test(error.message) || ERRORS.some((errors) => errors.isLoadError?.(error, frames));
