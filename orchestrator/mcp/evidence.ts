import { HiddenMask } from '../bundle/hidden-mask.ts';
import { listFiles, readFile } from '../service/runs/contents.ts';
import { redact } from '../text/redact.ts';

/** Clients cut a longer result themselves, without saying where it goes on. */
const PAGE_CHARACTERS = 20_000;

/** A page of one of a run's files, or of their list. The reader writes patches, so it sees no hidden test. */
export async function readEvidence(dir: string, file: string | undefined, offset: number): Promise<string> {
  const read = async (name: string) => {
    const content = await readFile(dir, name);
    return new HiddenMask(dir, 'all').file(name, content).toString();
  };
  // Patches are stored exactly, with whatever secret the source holds.
  const text = file === undefined ? listing(dir) : redact(await read(file));
  const end = offset + PAGE_CHARACTERS;
  const rest = end < text.length ? `\n[${text.length - end} more characters: read on with offset ${end}]` : '';
  return text.slice(offset, end) + rest;
}

/** The hundreds of receipts come last. */
function listing(dir: string): string {
  const isReceipt = (name: string): number => Number(name.startsWith('receipts/'));
  const files = listFiles(dir).files.sort((a, b) => isReceipt(a.name) - isReceipt(b.name));
  return files.map(({ name, bytes }) => `${name} (${bytes} bytes)`).join('\n');
}
