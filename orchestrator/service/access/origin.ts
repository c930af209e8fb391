import type { IncomingMessage } from 'node:http';
import { BlockList, isIP } from 'node:net';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

const PROXY_HEADER = /^(via|forwarded|x-forwarded-.*|x-original-.*|.*-(real|client|connecting)-ip)$/;

/** Whether a host name or address can only mean this machine. */
export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const family = isIP(address);
  return family === 0 ? host.toLowerCase() === 'localhost' : LOOPBACK.check(address, family === 4 ? 'ipv4' : 'ipv6');
}

/** Whether a request came straight from this machine, and not from another site's page or through a proxy. */
export function isFromThisMachine(request: IncomingMessage): boolean {
  const { headers, socket } = request;
  return (
    isLoopback(socket.remoteAddress ?? '') &&
    isLoopback(headers.host?.replace(/:\d+$/, '') ?? '') &&
    !hasForeignOrigin(request) &&
    !Object.keys(headers).some((name) => PROXY_HEADER.test(name))
  );
}

/** A page on another port of the same host is foreign too, although the browser sends it our cookies. */
export function hasForeignOrigin({ headers: { origin, host } }: IncomingMessage, publicUrl?: string): boolean {
  return origin !== undefined && ![`http://${host}`, `https://${host}`, publicUrl].includes(origin);
}
