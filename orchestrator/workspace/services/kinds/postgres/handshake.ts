// The first messages of a connection, which say who logs in to which database, wherever the project keeps its URL.
import type { Socket } from 'node:net';

const [CANCEL, ASKS_TLS, ASKS_GSS] = [80_877_102, 80_877_103, 80_877_104];
const ASK_PASSWORD = Buffer.from('520000000800000003', 'hex');
const MOST_BYTES = 10_000;

interface Startup {
  /** Null when the client left first. */
  bytes: Buffer | null;
  /** It asked for TLS, and was told that there is none. */
  wantedTls: boolean;
  /** Left out of a request to cancel a query. */
  user?: string;
  database?: string;
}

export async function readStartup(client: Socket, wantedTls = false): Promise<Startup> {
  const bytes = await readMessage(client, 0);
  if (!bytes || bytes.length < 8) return { bytes: null, wantedTls };
  const code = bytes.readInt32BE(4);
  if (code === CANCEL) return { bytes, wantedTls };
  if (code === ASKS_TLS || code === ASKS_GSS)
    return (client.write('N'), readStartup(client, wantedTls || code === ASKS_TLS));
  const words = bytes.toString('utf8', 8).split('\0');
  const field = (name: string) => words.find((_, index) => index % 2 === 1 && words[index - 1] === name);
  return { bytes, wantedTls, user: field('user'), database: field('database') || field('user') };
}

export async function askPassword(client: Socket): Promise<string> {
  client.write(ASK_PASSWORD);
  const bytes = await readMessage(client, 1);
  return bytes?.toString('utf8', 5, bytes.length - 1) ?? '';
}

/** Tells the client what the operator's server answered. */
export function refuse(client: Socket, { code = '08006', message }: { code?: string; message: string }): void {
  const fields = Buffer.from(`SFATAL\0VFATAL\0C${code}\0M${message}\0\0`);
  const head = Buffer.from('E\0\0\0\0');
  head.writeInt32BE(fields.length + 4, 1);
  client.end(Buffer.concat([head, fields]));
}

/** A message whose length stands at `offset`. */
async function readMessage(client: Socket, offset: number): Promise<Buffer | null> {
  const head = await read(client, offset + 4);
  const length = (head?.readInt32BE(offset) ?? 0) - 4;
  const rest = length > 0 && length < MOST_BYTES && (await read(client, length));
  return head && rest ? Buffer.concat([head, rest]) : null;
}

async function read(client: Socket, length: number): Promise<Buffer | null> {
  for (;;) {
    const bytes = client.read(length) as Buffer | null;
    if (bytes) return bytes.length === length ? bytes : null;
    if (client.readableEnded || client.destroyed) return null;
    await new Promise<void>((resolve) => {
      const wake = () => (client.off('readable', wake).off('end', wake).off('close', wake), resolve());
      client.on('readable', wake).on('end', wake).on('close', wake);
    });
  }
}
