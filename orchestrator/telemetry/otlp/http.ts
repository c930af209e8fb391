// OTLP over HTTP, for the server and for the load check alike.
import type { IncomingMessage } from 'node:http';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { hasCode } from '../../contracts/errors.ts';
import { bodyOf } from '../../text/read-body.ts';
import { BadExport, decodeProtobuf, parseJson, readExport } from './decode.ts';
import type { Decoded, Signal } from './decode.ts';
import { encodeMessage } from './protobuf.ts';

/** The specification's default, before and after gzip. */
const MOST_BYTES = 20 * 2 ** 20;
const [JSON_TYPE, PROTOBUF_TYPE] = ['application/json', 'application/x-protobuf'];
const REJECTED = { traces: 'rejectedSpans', metrics: 'rejectedDataPoints', logs: 'rejectedLogRecords' };

export interface Reply {
  status: number;
  type: string;
  body: string | Uint8Array;
}

/** What was left out of an export, or only folded together when `rejected` is 0. */
export interface Shortfall {
  rejected: number;
  reasons: string[];
}

export async function readRequest(request: IncomingMessage, signal: Signal): Promise<Decoded> {
  const type = typeOf(request);
  const encoding = request.headers['content-encoding']?.toLowerCase() ?? 'identity';
  if (!type) throw new BadExport(415, `Send Content-Type ${PROTOBUF_TYPE} or ${JSON_TYPE}.`);
  if (encoding !== 'gzip' && encoding !== 'identity') throw new BadExport(415, 'Send the body plain, or with gzip.');
  const sent = await readBody(request);
  const bytes = encoding === 'gzip' ? await unzip(sent, MOST_BYTES) : sent;
  return type === JSON_TYPE ? readExport(signal, parseJson(bytes.toString() || '{}')) : decodeProtobuf(signal, bytes);
}

export function successReply(request: IncomingMessage, signal: Signal, { rejected, reasons }: Shortfall): Reply {
  const errorMessage = reasons.join(' ');
  const partly = (counts: object) => (errorMessage ? { partialSuccess: { ...counts, errorMessage } } : {});
  return typeOf(request) === JSON_TYPE
    ? { status: 200, type: JSON_TYPE, body: JSON.stringify(partly({ [REJECTED[signal]]: String(rejected) })) }
    : { status: 200, type: PROTOBUF_TYPE, body: encodeMessage('Answer', partly({ rejected })) };
}

export function failureReply(request: IncomingMessage, status: number, message: string): Reply {
  return typeOf(request) === PROTOBUF_TYPE
    ? { status, type: PROTOBUF_TYPE, body: encodeMessage('Status', { message }) }
    : { status, type: JSON_TYPE, body: JSON.stringify({ message }) };
}

export const unzip = (bytes: Buffer, most: number): Promise<Buffer> =>
  promisify(gunzip)(bytes, { maxOutputLength: most }).catch((error: unknown) => {
    throw hasCode(error, 'ERR_BUFFER_TOO_LARGE') ? tooLarge(most) : new BadExport(400, 'The export is not valid gzip.');
  });

async function readBody(request: IncomingMessage): Promise<Buffer> {
  const body = await bodyOf(request, MOST_BYTES);
  if (body) return body;
  throw tooLarge(MOST_BYTES);
}

const tooLarge = (most: number) => new BadExport(413, `The export is over ${most / 2 ** 20} MB. Send smaller batches.`);

const typeOf = ({ headers }: IncomingMessage): string | undefined =>
  [JSON_TYPE, PROTOBUF_TYPE].find((type) => headers['content-type']?.split(';')[0]?.trim().toLowerCase() === type);
