// Logs as they are pasted: JSON or logfmt, one inside another, behind a prefix, cut off or with a secret masked.
// Such text seldom parses, so its fields are read one by one.
import { decodeHTMLStrict } from 'entities/decode';
import { languageOf } from '../../languages/index.ts';
import { plainText } from '../../text/plain.ts';
import { readableLines, unescaped } from './printed-frames.ts';

interface Field {
  /** The keys that lead to it, outermost first. */
  keys: string[];
  value: string;
  /** The object that holds it, where that is an item of a list. */
  item?: object;
}

interface Entry {
  text: string;
  /** Whether it tells of the error, and not of the request or the logger. */
  isTelling: boolean;
  level?: 'error' | 'lower';
}

const LEVEL = /^@?(?:log[._]?)?(?:level(?:name)?|lvl|severity(?:_?text)?)$/i;
const MESSAGE = /^@?(?:msg|message|event|log|body|text_?payload)$/i;
const ERROR = /^(?:err(?:or)?|exc(?:eption)?|panic|cause)(?:$|[._A-Z])|(?:stack|trace|traceback)$/i;
const ENVELOPE = /^@?(?:time|timestamp|ts|asctime|date|stream|pid|host(?:name)?|logger|caller|source|src|v)$/i;
const KEY = /["']([\w@.]{1,40})["'] ?:|(?<![^\s])([\w@.]{1,40})=/g;
// A string, perhaps cut off, and whether it is a key; a key of logfmt; a bracket; a bare word.
const TOKEN =
  /(?<string>"(?:[^"\\]|\\.)*(?:"|\\?$)|(?<=[=:,[{] ?)'(?:[^'\\]|\\.)*(?:'|\\?$))(?<colon> ?:)?|(?<key>[\w@.-]{1,80})=|(?<bracket>[[\]{}])|[^\s"[\]{},]+/g;
const MOST_WRAPPERS = 4;

/** A report without the wrapping of its logs. `traces` has all values, errors first. `said` has only what tells of the bug. */
export function unwrapLogs(report: string): { traces: string; said: string } {
  const entries = entriesIn(withoutMarkup(plainText(report)), 0);
  const hasError = entries.some(({ level }) => level === 'error');
  const isAside = ({ level }: Entry) => hasError && level === 'lower';
  const main = entries.filter((entry) => !isAside(entry));
  const textOf = (some: Entry[]) => readableLines(some.map(({ text }) => text).join('\n')).join('\n');
  return {
    traces: textOf([...main, ...entries.filter(isAside)]),
    said: textOf(main.filter(({ isTelling }) => isTelling)),
  };
}

/** Undoes what a chat or a web page does to text. */
const withoutMarkup = (text: string): string =>
  decodeHTMLStrict(text.replace(/<https?:[^\s|>]{1,500}\|([^>\n]{1,500})>/g, '$1').replace(/<br ?\/?>/g, '\n'))
    // Beside straight quotes, curly ones are part of a message.
    .replace(/^[^"\n]+$/gm, (line) => line.replace(/[“”]/g, '"').replace(/[‘’]/g, "'"))
    .replaceAll('\u00A0', ' ');

function entriesIn(text: string, depth: number): Entry[] {
  // An indented record becomes one line.
  const lines = text.replace(/(?<=[{[,])\n *(?=["{[\]}])|\n *(?=[}\]],?$)/gm, ' ').split('\n');
  return lines.flatMap((given): Entry[] => {
    if (depth > MOST_WRAPPERS) return [{ text: given, isTelling: true }];
    // JSON with few of a log's fields is the report's own data, whose names say much.
    if (logKeysIn(given.replace(/\\{1,16}"/g, '"')) < 2) return [{ text: given, isTelling: true }];
    if (logKeysIn(given) === 0) return entriesIn(unescaped(given).replaceAll('\n', '\\n'), depth + 1);
    const start = given.search(/\{\s*["']|["'][\w@.]{1,40}["'] ?:|(?<![^\s])[\w@.]{1,40}=/);
    const prefix = given.slice(0, start).trim();
    return [...(prefix ? [{ text: prefix, isTelling: true }] : []), ...entriesOf(fieldsIn(given.slice(start)), depth)];
  });
}

const logKeysIn = (line: string): number =>
  Array.from(line.matchAll(KEY), ([, quoted, bare]) => quoted ?? bare ?? '').filter((key) =>
    [LEVEL, MESSAGE, ERROR, ENVELOPE].some((kind) => kind.test(key)),
  ).length;

function fieldsIn(record: string): Field[] {
  const fields: Field[] = [];
  const open: { key?: string; isList: boolean }[] = [];
  let key: string | undefined;
  for (const { 0: token, groups: { string, colon, key: bareKey, bracket } = {} } of record.matchAll(TOKEN)) {
    const value = string
      ? unescaped(string.slice(1, string.length > 1 && string.endsWith(string.charAt(0)) ? -1 : undefined))
      : token;
    if (colon ?? bareKey) {
      key = bareKey ?? value;
      continue;
    }
    const last = fields.at(-1);
    if (bracket === '{' || bracket === '[') open.push({ key, isList: bracket === '[' });
    else if (bracket) open.pop();
    // Words that follow a field, such as the rest of an unquoted message, stay one line.
    else if (!key && open.length === 0 && last?.keys.length === 0) last.value += ` ${value}`;
    else {
      const keys = [...open.slice(0, 20), { key }].flatMap((each) => each.key ?? []);
      fields.push({ keys, value, item: open.at(-2)?.isList ? open.at(-1) : undefined });
    }
    key = undefined;
  }
  return fields;
}

function entriesOf(fields: Field[], depth: number): Entry[] {
  const has = (kind: RegExp) => (field: Field) => field.keys.some((key) => kind.test(key));
  const level = levelOf(fields.find(has(LEVEL))?.value);
  const kept = fields.filter(({ keys }) => ![LEVEL, ENVELOPE].some((kind) => kind.test(keys.at(-1) ?? '')));
  // Beside an error, the message is the handler's own wording.
  const saysError = kept.some((field) => has(ERROR)(field) && /\S \S/.test(field.value));
  const telling = saysError ? [ERROR] : [ERROR, MESSAGE];
  return [
    ...listedFrames(fields).map((text) => ({ text, isTelling: false, level })),
    ...kept.flatMap((field) => {
      const isTelling = field.keys.length === 0 || telling.some((kind) => has(kind)(field));
      return entriesIn(field.value.trimEnd(), depth + 1).map((inner) => ({
        text: inner.text,
        isTelling: isTelling && inner.isTelling,
        level: inner.level ?? level,
      }));
    }),
  ];
}

/** By name, or by the numbers of pino and bunyan. */
function levelOf(given = ''): Entry['level'] {
  if (/^(?:err|fatal|crit|d?panic|severe|alert|emerg|[56]0$)/i.test(given)) return 'error';
  return /^(?:trace|debug|info|notice|warn|[1-4]0$)/i.test(given) ? 'lower' : undefined;
}

/** Frames that a logger gives as a list of objects, printed as their language would. */
function listedFrames(fields: Field[]): string[] {
  const items = new Map<object, Field[]>();
  for (const field of fields)
    if (field.item) items.set(field.item, [...(items.get(field.item) ?? []).slice(0, 20), field]);
  const frames = [...items.values()].flatMap((own) => {
    const valueOf = (key: RegExp) => own.find(({ keys }) => key.test(keys.at(-1) ?? ''))?.value;
    const [file, line] = [
      valueOf(/^(?:file_?(?:name)?|(?:abs_)?path|source)$/i),
      Number(valueOf(/^line_?(?:no|number)?$/i)),
    ];
    const name = valueOf(/^(?:func(?:tion)?(?:_?name)?|name|method)$/i)?.replace(/^null$/, '');
    return file && line > 0 ? { file, line, function: name || null, column: valueOf(/^col(?:umn|no)?$/i) ?? 1 } : [];
  });
  const printTrace = frames.map(({ file }) => languageOf(file)?.errors?.printTrace).find(Boolean);
  return (
    printTrace?.(frames) ??
    frames.map(
      ({ file, line, column, function: name }) => `    at ${name ?? '<anonymous>'} (${file}:${line}:${column})`,
    )
  );
}
