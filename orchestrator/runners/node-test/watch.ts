// `--test-reporter` would replace or clash with the user's reporters, so this listens on the stream that feeds them.
import type { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { observeEvents, observeNewEmitters } from '../reports/emitters.ts';
import { claimFolder, errorText, FOLDER_VARIABLE, openLog, WHOLE_FILE } from '../reports/log.ts';

interface TestEvent {
  name: string;
  nesting: number;
  file?: string;
  skip?: boolean | string;
  todo?: boolean | string;
  details?: { type?: string; error?: { failureType?: string; cause?: unknown } };
}

/** Records the tests of `node --test`, or of a script that uses node:test. */
export function watchNodeTest(): void {
  // Without process isolation, `node --test` makes its stream before it runs any preload.
  onTestStream(process.execArgv.includes('--test') ? observeEvents : observeNewEmitters, record);
}

/** In a child of `node --test`. The parent takes exit code 0 for a pass, so this records whether the file finished. */
export function watchNodeTestFile(file: string): void {
  const log = openLog(claimFolder());
  const begin = () => log({ type: 'begin', runner: 'node:test', file });
  const end = () => log({ type: 'end', file });
  const expected = existsSync(file) && readFileSync(file, 'utf8').includes('node:test');
  if (expected) {
    begin();
    // Until a test is declared, these two are honest endings, which the parent reports correctly.
    process.once('beforeExit', end).once('uncaughtExceptionMonitor', end);
  }
  onTestStream(observeNewEmitters, (stream) => {
    process.off('beforeExit', end).off('uncaughtExceptionMonitor', end);
    if (!expected) begin();
    onFinished(stream, end);
  });
}

function onTestStream(observe: typeof observeEvents, listen: (stream: EventEmitter) => void): void {
  observe((emitter) => {
    if (emitter?.constructor?.name !== 'TestsStream') return false;
    listen(emitter);
    return true;
  });
}

function onFinished(stream: EventEmitter, finish: () => void): void {
  stream.on('test:plan', ({ nesting }: TestEvent) => nesting === 0 && finish());
}

function record(stream: EventEmitter): void {
  const folder = claimFolder();
  if (folder === undefined) return;
  const log = openLog(folder);
  const open: TestEvent[] = [];
  const errorOutput = new Map<string, string>();
  const start = process.cwd();
  const isFile = ({ name, nesting, file }: TestEvent) => nesting === 0 && path.resolve(start, name) === file;

  const finish = (test: TestEvent, outcome: 'passed' | 'failed') => {
    const error = test.details?.error;
    if (test.details?.type === 'suite' && (!error || error.failureType === 'subtestsFailed')) return;
    const parents = open.slice(0, test.nesting);
    const file = (parents[0] ?? test).file ?? null;
    const status = isSet(test.skip) || isSet(test.todo) ? 'skipped' : outcome;
    const printed = isFile(test) ? errorOutput.get(file ?? '') : undefined;
    log({
      type: 'test',
      file,
      titles: isFile(test) ? [WHOLE_FILE] : [...parents, test].map(({ name }) => name),
      status,
      error: status === 'failed' ? (printed ?? errorText(error?.cause ?? error)) : null,
    });
  };

  log({ type: 'begin', runner: 'node:test', file: null });
  stream.on('test:enqueue', (test: TestEvent) => {
    // Each file gets a process of its own, which needs the folder.
    if (isFile(test)) process.env[FOLDER_VARIABLE] = folder;
  });
  stream.on('test:start', (test: TestEvent) => (open[test.nesting] = test));
  stream.on('test:pass', (test: TestEvent) => finish(test, 'passed'));
  stream.on('test:fail', (test: TestEvent) => finish(test, 'failed'));
  stream.on('test:stdout', ({ file, message }: { file: string; message: string }) => {
    log({ type: 'output', file: path.resolve(start, file), text: message });
  });
  stream.on('test:stderr', ({ file, message }: { file: string; message: string }) => {
    const key = path.resolve(start, file);
    errorOutput.set(key, `${errorOutput.get(key) ?? ''}${message}`.slice(-8000));
  });
  onFinished(stream, () => log({ type: 'end', file: null }));
}

/** A directive holds its reason, which may be empty. */
const isSet = (directive: boolean | string | undefined): boolean => directive !== undefined && directive !== false;
