import fs from 'node:fs';
import net from 'node:net';
import { sum } from 'simple-statistics';
import { listen } from './loopback.ts';

interface Gauge {
  port: number;
  /** The bytes that the service under this process holds. */
  read: (pid: number) => Promise<number>;
}

/** Measures memory from outside the service's own telemetry: a Node heap after a collection, or else resident memory. */
export async function openGauge(): Promise<Gauge> {
  const heaps = new Set<net.Socket>();
  const server = net.createServer({ noDelay: true }, (socket) => {
    heaps.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => heaps.delete(socket));
  });
  return {
    port: await listen(server),
    read: async (pid) => (heaps.size > 0 ? sum(await Promise.all([...heaps].map(ask))) : resident(pid)),
  };
}

const ask = (heap: net.Socket): Promise<number> =>
  new Promise((resolve) => {
    const gone = () => resolve(0);
    heap.once('close', gone).once('data', (bytes) => (heap.off('close', gone), resolve(Number(bytes))));
    heap.write('?');
  });

/** Of a process and all below it. Only Linux has these files. */
function resident(root: number): number {
  const field = (status: string, name: string) => Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(status)?.[1] ?? 0);
  const statuses = (fs.existsSync('/proc/self/status') ? fs.readdirSync('/proc') : []).filter(Number).map(statusOf);
  const family = statuses.filter((status) => field(status, 'Pid') === root);
  for (const parent of family)
    family.push(...statuses.filter((status) => field(status, 'PPid') === field(parent, 'Pid')));
  return 1024 * sum(family.map((status) => field(status, 'VmRSS')));
}

function statusOf(pid: string): string {
  try {
    return fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  } catch {
    // The process has ended since it was listed.
    return '';
  }
}
