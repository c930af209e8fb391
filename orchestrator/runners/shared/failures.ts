// For the probe that records coverage: how runners and assertion libraries show a failure.
import { EventEmitter } from 'node:events';

/** Their files and functions that only write messages. Comparing and taking snapshots happen elsewhere. */
const MESSAGES = [
  /node:internal\/(assert\/assertion_error|error_serdes)/,
  /\/node_modules\/(jest-matcher-utils|jest-diff|jest-message-util|@vitest\/utils\/dist\/(diff|error)\.js|tape\/lib\/results\.js|mocha\/lib\/reporters)/,
  /^(\w+\.)?(getMessage\d*|objDisplay|generateMessage) .*\/node_modules\//,
  /^(\w+\.)?inspect\d* .*\/node_modules\/chai\//,
];
const MOST_FRAMES = 60;

/** Whether the code that is running was called to word a failure. */
export function isWordingFailure(): boolean {
  // oxlint-disable-next-line typescript/unbound-method -- It is only put back.
  const { stackTraceLimit, prepareStackTrace } = Error;
  Error.stackTraceLimit = MOST_FRAMES;
  Error.prepareStackTrace = (_error, frames) =>
    frames.map((frame) => `${frame.getFunctionName()} ${frame.getFileName()}`).join('\n');
  const { stack = '' } = new Error();
  Object.assign(Error, { stackTraceLimit, prepareStackTrace });
  return stack.split('\n').some((frame) => MESSAGES.some((pattern) => pattern.test(frame)));
}

/** The assertions of tape and node-tap throw nothing. Their test's context announces each result. */
export function onResults(context: unknown, listener: (passed: boolean) => void): void {
  if (!(context instanceof EventEmitter)) return;
  context.on('result', (result?: { ok?: unknown; todo?: unknown; skip?: unknown }) => {
    if (typeof result?.ok === 'boolean') listener(result.ok || Boolean(result.todo) || Boolean(result.skip));
  });
}
