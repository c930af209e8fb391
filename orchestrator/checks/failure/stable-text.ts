const VOLATILE: [RegExp, string][] = [
  [/(?:\/private)?(?:\/var\/folders\/[^/\s]+\/[^/\s]+\/T|(?<![\w.])(?:\/var)?\/tmp)\/[^\s/'"`:,)]+/g, '<tmp>'],
  [/\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi, '<uuid>'],
  [/\b\d{4}-\d\d-\d\d[T ]\d\d[:_]\d\d[:_]\d\d(?:[.,_]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g, '<time>'],
  [/\b\d\d:\d\d:\d\d(?:\.\d+)?\b|\b1[5-9]\d{8}(?:\d{3}|\.\d+)?\b/g, '<time>'],
  [/(?<![\d.])\d+(?:\.\d+)? ?(?:ms|µs|milliseconds)\b|(?<![\d.])\d+\.\d+ ?s(?:econds)?\b/g, '<duration>'],
  [/(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]|::1?):\d{2,5}\b/g, '$1:<port>'],
  [/\b(port["']?[:= ]{1,2})[3-6]\d{4}\b/gi, '$1<port>'],
  [/(\b(?:pid["']?[:= ]{1,2}|process )|\(node:)\d+/gi, '$1<pid>'],
  [/\b0x[0-9a-f]{6,}\b/gi, '<address>'],
  [/\b[0-9a-f]{24,}\b/g, '<id>'],
];

/** `text` without what differs between two runs of one bug. Paths under `root` become relative. */
export function stableText(text: string, root?: string): string {
  const roots = root ? [`file://${encodeURI(root)}`, root] : [];
  const relative = roots.reduce((rest, prefix) => rest.replaceAll(`${prefix}/`, '').replaceAll(prefix, '.'), text);
  return VOLATILE.reduce((rest, [pattern, name]) => rest.replace(pattern, name), relative);
}

/** What is left of a message when numbers and spacing do not count. */
export const shapeOf = (message: string): string =>
  message
    .replace(/-?\d+(?:\.\d+)?/g, '0')
    .replace(/\s+/g, ' ')
    .trim();
