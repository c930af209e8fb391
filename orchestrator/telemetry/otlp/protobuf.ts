import protobuf from 'protobufjs';

/** The fields of OTLP 1.x that ReplayX reads or writes, under their JSON names. Decoding skips all others. */
const { root } = protobuf.parse(`
  syntax = "proto3";
  message Value { oneof value { string stringValue = 1; int64 intValue = 3; double doubleValue = 4; } }
  message Attribute { string key = 1; Value value = 2; }
  message Resource { repeated Attribute attributes = 1; }

  message traces { repeated ResourceSpans resourceSpans = 1; }
  message ResourceSpans { Resource resource = 1; repeated ScopeSpans scopeSpans = 2; }
  message ScopeSpans { repeated Span spans = 2; }
  message Span {
    bytes traceId = 1; string name = 5; int32 kind = 6; fixed64 startTimeUnixNano = 7; fixed64 endTimeUnixNano = 8;
    repeated Attribute attributes = 9; repeated Event events = 11; SpanStatus status = 15;
  }
  message Event { string name = 2; repeated Attribute attributes = 3; }
  message SpanStatus { int32 code = 3; }

  message metrics { repeated ResourceMetrics resourceMetrics = 1; }
  message ResourceMetrics { Resource resource = 1; repeated ScopeMetrics scopeMetrics = 2; }
  message ScopeMetrics { repeated Metric metrics = 2; }
  message Metric { string name = 1; Numbers gauge = 5; Numbers sum = 7; }
  message Numbers { repeated Point dataPoints = 1; }
  message Point { fixed64 timeUnixNano = 3; oneof value { double asDouble = 4; sfixed64 asInt = 6; } }

  message logs { repeated ResourceLogs resourceLogs = 1; }
  message ResourceLogs { Resource resource = 1; repeated ScopeLogs scopeLogs = 2; }
  message ScopeLogs { repeated Log logRecords = 2; }
  message Log {
    fixed64 timeUnixNano = 1; int32 severityNumber = 2; Value body = 5; repeated Attribute attributes = 6;
    bytes traceId = 9; fixed64 observedTimeUnixNano = 11;
  }

  message Answer { PartialSuccess partialSuccess = 1; }
  message PartialSuccess { int64 rejected = 1; string errorMessage = 2; }
  message Status { string message = 2; }
`);

/** `onPart` hears of each length that is read, and may throw to stop a message of very many tiny parts. */
export function decodeMessage(name: string, bytes: Buffer, onPart: () => void): unknown {
  const [type, reader] = [root.lookupType(name), protobuf.Reader.create(bytes)];
  const readLength = reader.uint32.bind(reader);
  reader.uint32 = () => (onPart(), readLength());
  return type.toObject(type.decode(reader), { longs: Number });
}

export const encodeMessage = (name: 'Answer' | 'Status', value: object): Uint8Array =>
  root.lookupType(name).encode(value).finish();
