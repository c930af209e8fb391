import path from 'node:path';
import { FlattenMap, LEAST_UPPER_BOUND, originalPositionFor, sourceContentFor } from '@jridgewell/trace-mapping';
import type { TraceMap } from '@jridgewell/trace-mapping';
import type { BuiltFile } from '../language.ts';

/** A built file with its source map, inline or in a file. Null when there is no map that can be read. */
export function readBuilt(file: string, read: (file: string) => string | undefined): BuiltFile | null {
  const text = read(file) ?? '';
  const url = [...text.matchAll(/^\/\/[#@] sourceMappingURL=(\S+)/gm)].at(-1)?.[1] ?? '';
  const inline = /^data:[^,]*;base64,(.*)/.exec(url)?.[1];
  const mapFile = inline ? file : url && !url.includes(':') ? path.join(path.dirname(file), url) : `${file}.map`;
  const json = inline ? Buffer.from(inline, 'base64').toString() : read(mapFile);
  const map = json && parsed(json, mapFile);
  if (!map) return null;
  return {
    text,
    sourceAt(line, column) {
      const at = { line, column: Math.max(0, column - 1) };
      const before = originalPositionFor(map, at);
      const found = before.source === null ? originalPositionFor(map, { ...at, bias: LEAST_UPPER_BOUND }) : before;
      if (found.source === null) return null;
      return { path: found.source, line: found.line, text: sourceContentFor(map, found.source) };
    },
  };
}

function parsed(json: string, file: string): TraceMap | null {
  try {
    return new FlattenMap(json, file);
  } catch {
    // A build that was cut short. The frame is then found by its name, and says so.
    return null;
  }
}
