import http from 'node:http';
import { messageOf } from '../../contracts/errors.ts';
import type { LoadResult } from '../../contracts/telemetry.ts';
import { BadExport, SIGNALS } from '../otlp/decode.ts';
import { failureReply, readRequest, successReply } from '../otlp/http.ts';
import type { Reply } from '../otlp/http.ts';
import { HOST, listen } from './loopback.ts';

export interface Collector {
  /** The standard variables that point a service's exporters here, and make them prompt. */
  env: Record<string, string>;
  exported: LoadResult['exported'];
  /** The text of each exception, by fingerprint. */
  thrown: Map<string, string>;
}

/** Takes what the service exports while it is under load. */
export async function openCollector(): Promise<Collector> {
  const [exported, thrown] = [{ requests: 0, failures: 0, memory: 0 }, new Map<string, string>()];
  const take = async (request: http.IncomingMessage): Promise<Reply> => {
    const signal = SIGNALS.find((name) => request.url === `/v1/${name}`);
    if (!signal) return failureReply(request, 404, 'There is no such signal.');
    for (const entry of (await readRequest(request, signal)).entries) {
      if (entry.kind === 'memory') exported.memory++;
      else if (entry.thrown) thrown.set(entry.thrown.fingerprint, entry.thrown.text);
      if (entry.kind !== 'span' || !entry.served) continue;
      exported.requests++;
      exported.failures += Number(entry.served.failed);
    }
    return successReply(request, signal, { rejected: 0, reasons: [] });
  };
  const server = http.createServer((request, response) => {
    void take(request)
      .catch((error: unknown) =>
        failureReply(request, error instanceof BadExport ? error.status : 500, messageOf(error)),
      )
      .then(({ status, type, body }) => response.writeHead(status, { 'content-type': type }).end(body));
  });
  const endpoint = `http://${HOST}:${await listen(server)}`;
  const bySignal = SIGNALS.map(
    (name) => [`OTEL_EXPORTER_OTLP_${name.toUpperCase()}_ENDPOINT`, `${endpoint}/v1/${name}`] as const,
  );
  const env = {
    ...Object.fromEntries(bySignal),
    OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/protobuf',
    OTEL_TRACES_SAMPLER: 'always_on',
    OTEL_BSP_SCHEDULE_DELAY: '50',
    OTEL_BLRP_SCHEDULE_DELAY: '50',
    OTEL_METRIC_EXPORT_INTERVAL: '250',
    OTEL_METRIC_EXPORT_TIMEOUT: '250',
  };
  return { env, exported, thrown };
}
