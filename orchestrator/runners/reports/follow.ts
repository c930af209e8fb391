import fs from 'node:fs';
import path from 'node:path';
import { WHOLE_FILE } from './log.ts';
import { parseRecord } from './records.ts';

export interface TestsSoFar {
  done: number;
  failed: number;
  /** The file of the test that ended last, or its title where the runner names no file. */
  latest: string;
}

const MOST_BYTES_AT_ONCE = 2 ** 20;

/** Counts the tests in a folder of reports that are still being written. Each call reads only what is new. */
export function followTests(folder: string): () => TestsSoFar {
  const offsets = new Map<string, number>();
  const seen: TestsSoFar = { done: 0, failed: 0, latest: '' };
  return () => {
    for (const name of namesIn(folder)) {
      const bytes = wholeLines(path.join(folder, name), offsets.get(name) ?? 0);
      offsets.set(name, (offsets.get(name) ?? 0) + bytes.length);
      for (const record of bytes.toString().split('\n').filter(Boolean).map(parseRecord)) {
        if (record?.type !== 'test' || record.titles[0] === WHOLE_FILE) continue;
        seen.done++;
        if (record.status === 'failed') seen.failed++;
        seen.latest = record.file ?? record.titles.join(' > ');
      }
    }
    return { ...seen };
  };
}

// The command can remove or replace anything here at any time. The receipt says what came of that.
function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  } catch {
    return [];
  }
}

function wholeLines(file: string, from: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK);
    const bytes = Buffer.alloc(Math.min(MOST_BYTES_AT_ONCE, fs.fstatSync(descriptor).size - from));
    const read = bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, from));
    return read.subarray(0, read.lastIndexOf('\n') + 1);
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}
