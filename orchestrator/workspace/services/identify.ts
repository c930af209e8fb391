import net from 'node:net';
import { SERVER_KINDS } from './kinds/index.ts';
import type { ServerKind } from './kinds/kind.ts';

const PATIENCE_MILLISECONDS = 10_000;

export interface Address {
  host: string;
  port: number;
}

export type Identity =
  | { is: 'down'; why: string }
  | { is: 'other' }
  | { is: 'known'; kind: ServerKind; answer: Buffer };

/** Asks the server itself what it is, since neither its port nor its name in replayx.yaml says. */
export async function identify(address: Address): Promise<Identity> {
  for (const { hello } of SERVER_KINDS.filter((kind) => kind.hello.length > 0)) {
    const answer = await answerTo(hello, address);
    if (answer instanceof Error) return { is: 'down', why: answer.message };
    const kind = SERVER_KINDS.find(({ isAnswer }) => isAnswer(answer));
    if (kind) return { is: 'known', kind, answer };
    if (answer.length > 0) break;
  }
  return { is: 'other' };
}

/** The server's first words, or the error when there is no connection. */
function answerTo(hello: Buffer, { host, port }: Address): Promise<Buffer | Error> {
  return new Promise((resolve) => {
    let answer: Buffer | Error = new Error('timed out');
    const socket = net.connect({ host, port, timeout: PATIENCE_MILLISECONDS }, () => {
      answer = Buffer.alloc(0);
      socket.end(hello);
    });
    socket.once('data', (bytes) => (resolve(bytes), socket.unref()));
    socket.on('timeout', () => socket.destroy()).on('close', () => resolve(answer));
    socket.on('error', (error) => (answer = answer instanceof Error ? error : answer));
  });
}
