// The text files that a patch changes, in any encoding.
import { isUtf8 } from 'node:buffer';
import type { Store } from '../../../workspace/store.ts';

/** As git does, this takes a file for binary when a zero stands this near its start. */
const SNIFFED = 8000;

interface Decoded {
  text: string;
  /** Gives the file's own bytes for all that stays the same. */
  encode: (text: string) => Buffer;
}

export async function changedTexts(
  store: Store,
  base: string,
  tree: string,
): Promise<(Decoded & { file: string; before: string })[]> {
  const files = (await store.changes(base, tree)).map(({ file }) => file);
  const [before, after] = await Promise.all([store.contents(base, files), store.contents(tree, files)]);
  return [...after].flatMap(([file, bytes]) => {
    const [now, old] = [decoded(bytes), before.get(file)];
    return now ? { ...now, file, before: (old && decoded(old)?.text) ?? '' } : [];
  });
}

/** A secret is in ASCII, so Latin-1 serves for every encoding of single bytes. */
function decoded(bytes: Buffer): Decoded | null {
  const mark = bytes.length % 2 === 0 ? bytes.toString('hex', 0, 2) : '';
  if (mark === 'fffe' || mark === 'feff') {
    const ordered = (units: Buffer) => (mark === 'feff' ? Buffer.from(units).swap16() : units);
    return { text: ordered(bytes).toString('utf16le'), encode: (text) => ordered(Buffer.from(text, 'utf16le')) };
  }
  if (bytes.subarray(0, SNIFFED).includes(0)) return null;
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
  return { text: bytes.toString(encoding), encode: (text) => Buffer.from(text, encoding) };
}
