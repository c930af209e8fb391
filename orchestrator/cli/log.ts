import type { Log } from '../service/log.ts';
import { visible } from '../text/display.ts';
import { redact } from '../text/redact.ts';
import { isTerminal, note } from './terminal.ts';

const ROUTINE = /^(request|run\.started|assignment\.)/;

/** The log of a server or a worker, on standard error: JSON lines, or in a terminal all but the routine, as text. */
export const log: Log = (text, fields = {}) => {
  const [level, message] = [fields.event ? 'info' : 'warn', redact(text)];
  if (!isTerminal(process.stderr)) {
    process.stderr.write(`${visible(JSON.stringify({ time: new Date().toISOString(), level, message, ...fields }))}\n`);
  } else if (!ROUTINE.test(fields.event ?? '')) note(message);
};
