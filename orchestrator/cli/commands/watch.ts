import { emitKeypressEvents } from 'node:readline';
import type { Key } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { validate } from '../../intake/document.ts';
import { stopSignal } from '../long-running.ts';
import { isTerminal, print } from '../terminal.ts';
import { draw } from '../watch/screen.ts';
import { Server } from '../watch/server.ts';
import { Session } from '../watch/session.ts';

const REFRESH_MILLISECONDS = 500;
// A second screen with no cursor, on which the terminal itself cuts long lines; and the way back.
const [ENTER, LEAVE] = ['\x1b[?1049h\x1b[?25l\x1b[?7l', '\x1b[?7h\x1b[?25h\x1b[?1049l'];
const [TOP, CLEAR_LINE, CLEAR_BELOW] = ['\x1b[H', '\x1b[2K', '\x1b[J'];

const Flags = z.object({
  url: z
    .url({ protocol: /^https?$/, error: 'give an address such as http://localhost:3001' })
    .transform((url) => new URL(url).origin),
});
const Token = z
  .string()
  .trim()
  .regex(/^[!-~]*$/, 'give the token alone')
  .optional();

/** Without a terminal, it prints the screen once. */
export async function watch(runId: string | undefined, flags: object): Promise<number> {
  const server = new Server(
    validate('--', flags, Flags).url,
    validate('REPLAYX_TOKEN: ', process.env.REPLAYX_TOKEN, Token),
  );
  const named =
    runId === undefined ? undefined : await server.ask('read', (client, options) => client.readRun(runId, options));
  const session = new Session(server, named);
  await session.load();
  const { stdin, stdout } = process;
  if (!stdin.isTTY || !isTerminal(stdout)) {
    print(draw({ ...session.view, footer: [] }, Infinity));
    return 0;
  }

  const show = (): void => {
    const lines = draw(session.view, stdout.rows || 24).slice(-(stdout.rows || 24));
    stdout.write(`${TOP}${lines.map((line) => CLEAR_LINE + line).join('\n')}\x1b[0m${CLEAR_BELOW}`);
  };
  const leave = (): void => void stdout.write(LEAVE);
  process.on('exit', leave);
  stopSignal().addEventListener('abort', () => process.exit(0));
  stdout.write(ENTER);
  stdout.on('resize', show);
  emitKeypressEvents(stdin.setRawMode(true));
  const ended = new Promise<never>((_resolve, reject) => {
    const refresh = () => session.reload().then(show);
    stdin.on('keypress', (_text, { name = '', ctrl }: Key) => {
      if (name === 'q' || (ctrl && name === 'c')) process.exit(0);
      session
        .press(ctrl ? '' : name)
        .then(refresh)
        .catch(reject);
      show();
    });
    const follow = async () => {
      for (show(); ; await refresh()) await sleep(REFRESH_MILLISECONDS);
    };
    follow().catch(reject);
  });
  // The error belongs on the first screen, where it stays.
  return ended.finally(() => {
    process.off('exit', leave);
    leave();
    stdin.setRawMode(false).destroy();
  });
}
