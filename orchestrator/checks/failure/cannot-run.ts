import type { Failure, Frame } from '../../contracts/evidence.ts';
import { STACK_LINE } from './printed-error.ts';
import type { PrintedError } from './printed-error.ts';

// Each starts a line, so that the same words inside a diff or a log line do not count.
const REFUSALS = [
  /(?:\S*\/)?(?:ba|da|z)?sh: .*(?:not found|[Cc]annot open|[Cc]an't open|No such file|Syntax error|syntax error)/,
  /(?:npm (?:error|ERR!) [Mm]issing script|npm (?:error|ERR!) could not determine executable|error Command ".*" not found)/,
  /[ [\u2009]{0,3}ERR_PNPM_(?:NO_SCRIPT|RECURSIVE_EXEC_FIRST_FAIL.*not found)/,
  /npm (?:error|ERR!) (?:network |FetchError: )?request to \S+ failed/,
  /make: \*\*\* No rule to make target/,
  /(?:Error: )?No test (?:files|suite) found|No tests found|(?:=+ )?no tests ran|NO TESTS RAN|Could not find '/,
  /ERROR: (?:file or directory )?not found: /,
  /\S*python[\d.]*: (?:can't open file|No module named)/,
  /\S*node: (?:bad option|.* is not allowed in NODE_OPTIONS)| *Unrecognized options? |\S.{0,80}: error: unrecognized arguments/,
  /error: unknown option|Unknown arguments?: /,
  /(?:\S.{0,300}(?:\): |\d - ))?error TS\d+: /,
  /error\[E\d+\]: |\S+\.java:\d+: error: |FAIL\s.*\[(?:build|setup) failed\]/,
];
const REFUSAL = new RegExp(`^(?:${REFUSALS.map(({ source }) => source).join('|')}).*`, 'm');

const LOAD_ERROR_NAME = /^(?:ModuleNotFoundError|ImportError|IndentationError|TabError|LoadError|TSError|CACError)$/;
const LOAD_ERROR_MESSAGE = [
  /^(?:Failed to (?:load url|resolve (?:import|entry)|parse source)|Transform failed|Parse fail|Unknown file extension)/,
  /^(?:The requested module .* does not provide|Named export .* not found|Package subpath .* is not defined)/,
  /^(?:Directory import .* is not supported|require\(\) of ES Module|Must use import to load|No "exports" main)/,
  /^(?:require|module|exports) is not defined in ES module scope|^Cannot use import statement outside/,
  /^(?:Your test suite must contain|No test (?:files|suite) found|Jest (?:encountered an unexpected|failed to parse))/,
  /^\S.{0,300} - error TS\d+: |^fixture '\w+' not found/,
  // What a missing export looks like once Babel, esbuild or Vite has compiled the import.
  /^(?:\(0 ?, (?:_|import_)\w+\.\w+\)|__vi(?:te_ssr)?_import_\d+__\.\w+) is not a (?:function|constructor)/,
];
const LOADER_FRAME = /node:internal\/(?:modules|vm)|node_modules\/(?:@babel\/parser|@?jest|vitest|vite|tsx|ts-node)\b/;

/** The line in which a shell, a package manager, a compiler or a runner refused to start. */
export const refusalIn = (output: string): string | null => REFUSAL.exec(output)?.[0].trim() ?? null;

/** Whether the code never ran, because it or something that it imports could not be loaded. */
export function isLoadError({ name, message, trace }: PrintedError, frames: Frame[]): boolean {
  if (LOAD_ERROR_NAME.test(name ?? '') || LOAD_ERROR_MESSAGE.some((pattern) => pattern.test(message))) return true;
  const [thrower] = trace.split('\n').filter((line) => STACK_LINE.test(line));
  const byLoader = thrower === undefined || LOADER_FRAME.test(thrower);
  if (/^Cannot find (?:module|package) /.test(message)) {
    const dataAtRunTime = /^[^\n]*?\.json'/.test(message) && Boolean(frames[0]?.function);
    return !dataAtRunTime && (byLoader || /Require stack:| imported from /.test(trace));
  }
  if (name !== 'SyntaxError' || /\bJSON\b/.test(message) || /File "<(?:string|unknown)>"/.test(trace)) return false;
  return byLoader || /new Script \(node:vm.*\n.*jest-runtime/.test(trace);
}

/** A test that the base's types refuse, although all that it names is there, shows a bug in those types. */
export const isTypeMismatch = ({ message }: Failure): boolean =>
  /\bTS(2322|2344|2345|2578|2769)\b/.test(message) && !/\bTS(230[457]|2339|2551|2614|2724)\b/.test(message);
