import { once } from 'node:events';
import http from 'node:http';

/** A port that was free a moment ago, for a server that does not print its own. */
export async function freePort() {
  const listener = http.createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as { port: number };
  await once(listener.close(), 'close');
  return String(port);
}
