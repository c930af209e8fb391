// What OpenTelemetry's semantic conventions say of an attribute, under its present name and its older ones.
import { sha256 } from '../../contracts/digest.ts';
import { SafeRequest } from '../../contracts/telemetry.ts';
import { printedFrames } from '../../checks/failure/printed-frames.ts';
import { shapeOf, stableText } from '../../checks/failure/stable-text.ts';
import type { Code, Origin, Served, Thrown } from '../entry.ts';

type Attributes = Map<string, string>;

/** Best first. A heap shows a leak sooner than a whole process does. */
export const MEMORY_METRICS = [
  'v8js.memory.heap.used',
  'jvm.memory.used',
  'go.memory.used',
  'dotnet.gc.last_collection.heap.size',
  'process.memory.usage',
];

const [NAME_CHARACTERS, STACK_CHARACTERS] = [200, 8000];
const IDENTIFIER = /(?<=\/)(?=[^/]*\d)(?:[\d.-]+|[\w-]{8,})(?=\/|$)/g;
const LIBRARY = /node_modules|site-packages|node:|pkg\/mod/;

export function originOf(attributes: Attributes): Origin {
  const name = (...keys: string[]) => cut(first(attributes, ...keys));
  const revision = name('vcs.ref.head.revision', 'vcs.repository.ref.revision', 'git.commit.sha');
  return {
    service: name('service.name') || 'unknown_service',
    version: name('service.version') || revision,
    revision,
    instance: name('service.instance.id') || `${name('k8s.pod.name', 'host.name')} ${name('process.pid')}`,
  };
}

export function servedOf(name: string, attributes: Attributes, isError: boolean, milliseconds: number): Served {
  const method = first(attributes, 'http.request.method', 'http.method');
  const query = first(attributes, 'url.query');
  const target = first(attributes, 'url.path', 'http.target') + (query && `?${query}`);
  const path = first(attributes, 'http.route') || pathShape(target);
  const status = Number(first(attributes, 'http.response.status_code', 'http.status_code')) || null;
  return {
    route: cut(method && path ? `${method} ${path}` : name),
    status,
    failed: status === null ? isError : status >= 500 || (isError && status < 400),
    milliseconds,
    again: SafeRequest.validate({ method, target }) ? ({ method, target } as SafeRequest) : null,
  };
}

/** A request's path, without its query and with `:id` for what looks like an identifier. */
export const pathShape = (target: string): string => cut(target.split('?')[0] ?? '').replace(IDENTIFIER, ':id');

export function codeOf(attributes: Attributes): Code | null {
  const file = first(attributes, 'code.file.path', 'code.filepath');
  const name = first(attributes, 'code.function.name', 'code.function');
  return file ? { file: cut(file, 500), function: cut(name) } : null;
}

export function thrownOf(attributes: Attributes): Thrown | null {
  const type = cut(first(attributes, 'exception.type'));
  const message = cut(first(attributes, 'exception.message'), 1000);
  const stack = cut(first(attributes, 'exception.stacktrace'), STACK_CHARACTERS);
  if (!type && !message) return null;
  const frames = printedFrames(stack);
  const frame = frames.find(({ text }) => !LIBRARY.test(text)) ?? frames[0];
  const place = frame ? `${frame.function} ${frame.text.split(/[\\/]/).at(-1)}` : shapeOf(stableText(message));
  const [top = ''] = stack.split('\n', 1);
  const headline = !message && top.startsWith(type) ? top : [type || 'Error', message].filter(Boolean).join(': ');
  return {
    fingerprint: sha256(`${type} ${place}`).slice(0, 12),
    headline: cut(headline.split('\n')[0] ?? ''),
    text: stack && stack.includes(message) ? stack : `${headline}\n${stack}`.trim(),
  };
}

function first(attributes: Attributes, ...keys: string[]): string {
  for (const key of keys) if (attributes.has(key)) return attributes.get(key) ?? '';
  return '';
}

/**
 * Cut between words, so that no half of a secret is left for redaction to miss.
 * It is a copy, since a slice would keep the whole text in memory.
 */
export function cut(text: string, most = NAME_CHARACTERS): string {
  if (text.length <= most) return text;
  const kept = text.slice(0, most);
  return Buffer.from(
    `${kept.slice(0, Math.max(...[' ', '\n', '/'].map((gap) => kept.lastIndexOf(gap))) + 1)}…`,
  ).toString();
}
