// Loaded ahead of the shop by `npm run start:traced`. The standard OTEL_ variables say where and how often to export.
import { createRequire, syncBuiltinESMExports } from 'node:module';

const require = createRequire(import.meta.url);
if (process.env.OTEL_EXPORTER_OTLP_ENDPOINT) startExporting();

function startExporting() {
  const { OTLPMetricExporter } = require('@opentelemetry/exporter-metrics-otlp-proto');
  const { OTLPTraceExporter } = require('@opentelemetry/exporter-trace-otlp-proto');
  const { HttpInstrumentation } = require('@opentelemetry/instrumentation-http');
  const { detectResources, envDetector, resourceFromAttributes } = require('@opentelemetry/resources');
  const { MeterProvider, PeriodicExportingMetricReader } = require('@opentelemetry/sdk-metrics');
  const { BatchSpanProcessor, NodeTracerProvider } = require('@opentelemetry/sdk-trace-node');

  const resource = resourceFromAttributes({ 'service.name': 'shop' }).merge(
    detectResources({ detectors: [envDetector] }),
  );
  new NodeTracerProvider({ resource, spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())] }).register();

  const exportIntervalMillis = Number(process.env.OTEL_METRIC_EXPORT_INTERVAL ?? 60_000);
  const reader = new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter(), exportIntervalMillis });
  new MeterProvider({ resource, readers: [reader] })
    .getMeter('shop')
    .createObservableGauge('v8js.memory.heap.used', { unit: 'By' })
    .addCallback((gauge) => gauge.observe(process.memoryUsage().heapUsed));

  // The instrumentation hooks `require`, and the shop imports.
  new HttpInstrumentation({ disableOutgoingRequestInstrumentation: true }).enable();
  require('node:http');
  syncBuiltinESMExports();
}
