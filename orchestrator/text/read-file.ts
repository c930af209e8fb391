import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { hasCode, messageOf, OperatorError } from '../contracts/errors.ts';
import { isWithin } from '../util/paths.ts';

const MEGABYTE = 1024 * 1024;

/** Reads a file or a pipe that the operator named, and gives up as soon as it passes the limit. */
export async function readBytes(field: string, source: string | Readable, mostMegabytes: number): Promise<Buffer> {
  const name = typeof source === 'string' ? source : 'standard input';
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream: AsyncIterable<Buffer> = typeof source === 'string' ? fs.createReadStream(source) : source;
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > mostMegabytes * MEGABYTE) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const problem = hasCode(error, 'ENOENT') ? 'does not exist' : `cannot be read (${messageOf(error)})`;
    throw new OperatorError(`${field}: ${name} ${problem}.`, 'Give the path of a readable file.', { cause: error });
  }
  if (size > mostMegabytes * MEGABYTE) {
    throw new OperatorError(`${field}: ${name} is over ${mostMegabytes} MB.`, 'Cut it down to the part that matters.');
  }
  return Buffer.concat(chunks);
}

/** The name comes from a bundle or a report, so no link may lead it elsewhere. */
export function readInside(root: string, name: string): Buffer | null {
  const file = path.join(fs.realpathSync(root), name);
  const isPlain = fs.existsSync(file) && fs.realpathSync(file) === file && fs.statSync(file).isFile();
  return isPlain && isWithin(fs.realpathSync(root), file) ? fs.readFileSync(file) : null;
}

/** UTF-8, or what a byte order mark says. Bytes that are not text are marked, as suits a piped log. */
export const decodeLoosely = (bytes: Uint8Array): string => decoderFor(bytes, false).decode(bytes);

/** As `decodeLoosely`, for a file in which a misread character could change a command. */
export function decodeExactly(field: string, bytes: Uint8Array): string {
  try {
    return decoderFor(bytes, true).decode(bytes);
  } catch (error) {
    throw new OperatorError(`${field} is not UTF-8 or UTF-16 text.`, 'Save it as UTF-8.', { cause: error });
  }
}

/** Turns a file saved with a byte order mark into plain UTF-8, and leaves any other byte for byte. */
export const withoutByteOrderMark = (field: string, bytes: Buffer): Buffer =>
  getBOMEncoding(bytes) ? Buffer.from(decodeExactly(field, bytes)) : bytes;

const decoderFor = (bytes: Uint8Array, fatal: boolean) => new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal });
