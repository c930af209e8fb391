import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { SpanKind } from '@opentelemetry/api';
import {
  JsonTraceSerializer,
  ProtobufLogsSerializer,
  ProtobufMetricsSerializer,
  ProtobufTraceSerializer,
} from '@opentelemetry/otlp-transformer';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadExport, decodeProtobuf, readExport, SIGNALS } from '../../orchestrator/telemetry/otlp/decode.ts';
import { encodeMessage } from '../../orchestrator/telemetry/otlp/protobuf.ts';
import { eventually, readRunFile, runFile, server } from '../support/server.ts';
import { library, outage, span, traces } from './support.ts';

const resource = resourceFromAttributes({ 'service.name': 'api', 'service.version': '2.0' });

function failedSpan() {
  const attributes = {
    'http.request.method': 'GET',
    'url.path': '/orders/1234',
    'url.query': 'a=1',
    'http.response.status_code': 503,
  };
  const made = new NodeTracerProvider({ resource })
    .getTracer('test')
    .startSpan('GET', { kind: SpanKind.SERVER, attributes, startTime: [1_800_000_000, 0] });
  made.recordException(new RangeError('too far'));
  made.end([1_800_000_000, 250_000_000]);
  return made;
}

test("the SDK's protobuf and JSON give the same span", () => {
  const spans = [failedSpan()];
  const binary = decodeProtobuf('traces', Buffer.from(ProtobufTraceSerializer.serializeRequest(spans)));
  expect(readExport('traces', JSON.parse(Buffer.from(JsonTraceSerializer.serializeRequest(spans)).toString()))).toEqual(
    binary,
  );
  expect(binary.entries).toMatchObject([
    {
      origin: { service: 'api', version: '2.0' },
      traceId: spans[0].spanContext().traceId,
      served: {
        route: 'GET /orders/:id',
        failed: true,
        milliseconds: expect.closeTo(250, 2),
        again: { target: '/orders/1234?a=1' },
      },
      thrown: { headline: 'RangeError: too far' },
    },
  ]);
});

test("a heap's spaces are added up, and only error logs are kept", async () => {
  const reader = new (class extends MetricReader {
    onShutdown = async () => {};
    onForceFlush = async () => {};
  })();
  const meter = new MeterProvider({ resource, readers: [reader] }).getMeter('test');
  meter
    .createObservableGauge('v8js.memory.heap.used')
    .addCallback((gauge) => ['new', 'old'].forEach((space) => gauge.observe(100, { space })));
  meter.createHistogram('other').record(1);
  const metrics = ProtobufMetricsSerializer.serializeRequest((await reader.collect()).resourceMetrics);
  expect(decodeProtobuf('metrics', Buffer.from(metrics))).toMatchObject({ invalid: 0, entries: [{ bytes: 200 }] });

  const log = {
    resource,
    instrumentationScope: { name: 'test' },
    hrTime: [5, 0],
    hrTimeObserved: [5, 0],
    body: 'Broke',
    attributes: { 'exception.type': 'Gone' },
  };
  const logs = ProtobufLogsSerializer.serializeRequest([9, 17].map((severityNumber) => ({ ...log, severityNumber })));
  expect(decodeProtobuf('logs', Buffer.from(logs)).entries).toMatchObject([
    { at: 5000, text: 'Broke', thrown: { headline: 'Gone' } },
  ]);
});

test.each([
  ['POST', '/orders'],
  ['GET', '//elsewhere.example/orders'],
  ['GET', 'http://elsewhere.example/orders'],
  ['GET', '/a b\r\nHost: elsewhere.example'],
])('%s %j is never sent again', (method, path) => {
  const given = span(1000, { path });
  given.attributes[0].value.stringValue = method;
  expect(readExport('traces', traces([given])).entries).toMatchObject([{ served: { again: null } }]);
});

test('any bytes are decoded or refused as a bad export', () => {
  const whole = Buffer.from(ProtobufTraceSerializer.serializeRequest([failedSpan()]));
  const damaged = fc.tuple(fc.nat(whole.length - 1), fc.nat(255)).map(([at, byte]) => whole.with(at, byte));
  const property = fc.property(fc.constantFrom(...SIGNALS), fc.oneof(fc.uint8Array(), damaged), (signal, bytes) => {
    try {
      return decodeProtobuf(signal, Buffer.from(bytes)).entries.every(({ at }) => at > 0);
    } catch (error) {
      return error instanceof BadExport;
    }
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});

test('bad exports get the answers of the specification, and the outage among them opens one redacted run', async () => {
  const { repo, culprit } = library('');
  const replayx = await server(['serve', '--repo', repo, '--api-only']);
  const send = (options, signal = 'traces') => replayx.page(`/v1/${signal}`, options);
  const protobuf = { 'content-type': 'application/x-protobuf' };
  const gzip = { 'content-encoding': 'gzip' };
  const now = Date.now();
  const [healthy, failing] = outage(now, 'id=2&email=ada@example.com&password=hunter2hunter2');

  expect(await send({ body: gzipSync(JSON.stringify(healthy)), headers: gzip })).toMatchObject({
    status: 200,
    text: '{}',
  });
  for (const signal of SIGNALS)
    expect(await send({ body: '', headers: protobuf }, signal)).toMatchObject({
      status: 200,
      text: '',
      headers: protobuf,
    });
  const refusals = [
    [400, { body: '{"resourceSpans":' }],
    [400, { json: { resourceSpans: 7 } }],
    [400, { body: 'not gzip', headers: gzip }],
    [413, { body: gzipSync(Buffer.alloc(21 * 2 ** 20)), headers: gzip }],
    [413, { json: traces(Array.from({ length: 100_001 }, () => ({}))) }],
    [415, { body: '{}', headers: { 'content-type': 'text/plain' } }],
    [415, { body: '{}', headers: { 'content-encoding': 'br' } }],
    [401, { json: failing, headers: { origin: 'https://elsewhere.example' } }],
    [401, { json: failing, headers: { authorization: 'Bearer wrong' } }],
  ] as const;
  for (const [status, options] of refusals)
    expect(await send(options)).toMatchObject({ status, json: { message: expect.any(String) } });
  expect(await send({ body: Buffer.from([0x0a, 0x7f, 1]), headers: protobuf })).toMatchObject({
    status: 400,
    headers: protobuf,
    text: Buffer.from(encodeMessage('Status', { message: 'The export is not valid protobuf.' })).toString(),
  });

  const odd = [{ ...span(now), kind: 'SPAN_KIND_SERVER' }, span(now + 86_400_000), span(now - 30_000)];
  expect((await send({ json: traces(odd) })).json.partialSuccess.rejectedSpans).toBe('2');
  const flood = Array.from({ length: 1000 }, (_, index) => span(now - 40_000, { path: `/p/${index.toString(36)}x` }));
  expect((await send({ json: traces(flood) })).json.partialSuccess).toEqual({
    rejectedSpans: '0',
    errorMessage: expect.stringContaining('too many routes'),
  });

  // Sent again as time goes on, since a busy machine may judge late.
  const runs = async () => (await replayx.api('/runs')).json.runs;
  await send({ json: failing, headers: { authorization: `Bearer ${replayx.token}` } });
  await eventually(async () => {
    const fresh = failing.resourceSpans[0].scopeSpans[0].spans
      .slice(-2)
      .map((each) => ({ ...each, startTimeUnixNano: `${Date.now()}000000`, endTimeUnixNano: `${Date.now()}000000` }));
    await send({ json: traces(fresh, '1.1.0') });
    return (await runs()).length;
  }).toBe(1);
  const [{ runId }] = await runs();
  const run = await replayx.finished(runId);
  expect(run).toMatchObject({
    outcome: 'needs_repro',
    summary: { stop: { next: expect.stringContaining('telemetry.start') } },
  });
  expect(run.summary.suspects[0]).toEqual({ file: 'books.js', line: 7 });
  expect(await runs()).toHaveLength(1);

  const { graph } = JSON.parse(readRunFile(replayx.home, runId, '03-repro.json')).data.packet;
  expect(graph.edges).toEqual(
    expect.arrayContaining([
      { from: 'deployment:deployment-2', to: `commit:${culprit}` },
      { from: `commit:${culprit}`, to: 'file:books.js' },
      { from: 'file:books.js', to: 'function:books.js:describe' },
    ]),
  );
  const stored = fs.readdirSync(runFile(replayx.home, runId, '')).filter((name) => /\.(jsonl?|md)$/.test(name));
  const everything = stored.map((name) => readRunFile(replayx.home, runId, name)).join('');
  expect(everything).toContain('/books?id=2&email=');
  expect(everything).not.toMatch(/hunter2|ada@example/);
});
