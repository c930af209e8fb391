import { CommanderError } from 'commander';
import type { Stop } from '../contracts/common.ts';
import { messageOf, OperatorError } from '../contracts/errors.ts';
import { visible } from '../text/display.ts';
import { redact } from '../text/redact.ts';
import { note, printJson } from './terminal.ts';

/** Tells why a command could not finish. With `json`, standard output still holds one object. */
export function reportError(error: unknown, json: boolean): void {
  const stop = stopOf(error);
  const [cause, next] = [redact(stop.cause), redact(stop.next)];
  note(`replayx: ${cause}`);
  note(next);
  if (json) printJson({ error: { cause, next } });
  const unexpected = error instanceof Error && !(error instanceof OperatorError || error instanceof CommanderError);
  if (unexpected) process.stderr.write(`${visible(redact(error.stack ?? ''))}\n`);
}

function stopOf(error: unknown): Stop {
  if (error instanceof OperatorError) return error.stop;
  if (error instanceof CommanderError) {
    const cause = error.code === 'commander.help' ? 'Name one of the commands.' : error.message.replace(/^error: /, '');
    return { cause, next: 'See `replayx --help`, or `replayx COMMAND --help` for its flags.' };
  }
  return { cause: messageOf(error), next: 'Run `replayx doctor`. If it finds nothing, report this as a bug.' };
}
