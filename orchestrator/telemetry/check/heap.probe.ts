// Preloaded into the service under load. The process that takes requests says how much it holds, whenever it is asked.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { connect } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';

const port = Number(process.env.REPLAYX_GAUGE_PORT);
if (isMainThread) subscribe('net.server.socket', checkIn);

function checkIn(): void {
  unsubscribe('net.server.socket', checkIn);
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc') as () => void;
  const gauge = connect({ port, host: '127.0.0.1', noDelay: true }).unref();
  gauge.on('error', () => gauge.destroy());
  gauge.on('data', () => {
    collectGarbage();
    const { heapUsed, external } = process.memoryUsage();
    gauge.write(String(heapUsed + external));
  });
}
