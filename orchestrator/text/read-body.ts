import type { IncomingMessage } from 'node:http';

/** A request's body as it was sent. Null as soon as it is known to be over `most` bytes. */
export async function bodyOf(request: IncomingMessage, most: number): Promise<Buffer | null> {
  if (Number(request.headers['content-length']) > most) return null;
  const chunks: Buffer[] = [];
  let size = 0;
  // Destroying the request would close the connection before the refusal is sent.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > most) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
