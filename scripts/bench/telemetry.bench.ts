// How much telemetry the server takes in, and what that does to its memory.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { SpanKind } from '@opentelemetry/api';
import { JsonTraceSerializer, ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import type { ReadableSpan } from '@opentelemetry/sdk-trace-node';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { printRatio } from './measure.ts';
import { inScratch, serve } from './support/product.ts';

const [TARGET, BATCH, ROUNDS, SECONDS] = [10_000, 512, 4, 4];

await inScratch(async (temp) => {
  const shop = await buildDemoRepository(path.join(temp, 'shop'));
  const { url, megabytes } = await serve(path.join(temp, 'home'), ['--api-only', '--repo', shop]);
  const held: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [type, serializer] of [
      ['x-protobuf', ProtobufTraceSerializer],
      ['json', JsonTraceSerializer],
    ] as const) {
      const bodies = Array.from({ length: 8 }, () => gzipSync(serializer.serializeRequest(spans()) ?? ''));
      const rate = await flood(`${url}/v1/traces`, `application/${type}`, bodies);
      if (round === ROUNDS - 1)
        printRatio(`Spans a second as gzipped ${type}, against the target`, rate, TARGET, 'spans');
    }
    held.push(await megabytes());
  }
  printRatio("The server's memory at the end, against half-way", held.at(-1) ?? 0, held[ROUNDS / 2 - 1] ?? 0, 'MB');
});

/** Server spans with a dozen attributes. One in four has a route that is never seen again. */
function spans(): ReadableSpan[] {
  const tracer = new NodeTracerProvider({ resource: resourceFromAttributes({ 'service.name': 'bench' }) }).getTracer(
    'bench',
  );
  return Array.from({ length: BATCH }, (_, index) => {
    const route = index % 4 === 0 ? `/once/${Math.random()}` : `/api/route-${index % 50}`;
    const filler = Array.from(
      { length: 8 },
      (_each, key) => [`app.attribute.${key}`, `value ${index} ${key}`] as const,
    );
    const http = {
      'http.request.method': 'GET',
      'http.route': route,
      'url.path': route,
      'http.response.status_code': 200,
    };
    const span = tracer.startSpan('GET', {
      kind: SpanKind.SERVER,
      attributes: { ...http, ...Object.fromEntries(filler) },
    });
    span.end();
    return span as unknown as ReadableSpan;
  });
}

async function flood(url: string, type: string, bodies: Buffer[]): Promise<number> {
  const started = performance.now();
  let [sent, isOver] = [0, false];
  const sender = async () => {
    while (!isOver) {
      const headers = { 'content-type': type, 'content-encoding': 'gzip' };
      const response = await fetch(url, { method: 'POST', headers, body: bodies[sent++ % bodies.length] });
      await response.arrayBuffer();
      if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    }
  };
  await Promise.all([sender(), sender(), sleep(SECONDS * 1000).then(() => (isOver = true))]);
  return (1000 * sent * BATCH) / (performance.now() - started);
}
