// Finds the secrets that a shell command spells out.
import { isCommonValue, isOpaque, isSecretName } from './secret-rules.ts';
import { EXPANSION, shellWords, textOf } from './shell-words.ts';
import type { Letter } from './shell-words.ts';
import { merged, secretSpans, spansOf } from './spans.ts';
import type { Span } from './spans.ts';

export interface CommandSecret {
  letters: Letter[];
  value: string;
  /** The variable or option that it is the value of. */
  label: string | undefined;
}

const PATH = /^(?:~|\.{1,2})\/|^[\w./@-]+\.(?:[cm]?[jt]sx?|py|sh|rb|json|ya?ml|toml|txt|pem|key|crt|p12|jks)$/;
const OPERATOR = /^[\n;&|<>()]$/;
/** Short options that take a password, by what stands before them. Elsewhere `-p` is a port, a package or a project. */
const PASSWORD_OPTIONS = [
  /\b(?:sshpass|login|mongo\w*|cypher-shell|mosquitto_\w+)\b.* -p$|\bsshpass -p$/,
  /\b(?:redis|valkey)-cli\b.* -a$/,
  /\b(?:sqlcmd|unzip|zip)\b.* -P$/,
  /\bldap\w+\b.* -w$/,
];
const OPTION_OF_A_SCRIPT = /(?:\.(?:[cm]?[jt]s|py|sh|rb)| -u| --user(?:name)?)(?: .*)? -p$/;

/** In the order of the command. `known` values count wherever they stand. */
export function commandSecrets(command: string, known: Iterable<string> = []): CommandSecret[] {
  const words = shellWords(command);
  const line = words.map(textOf).join(' ');
  const spans = [...secretSpans(line), ...spansOf(line, known)];
  let [offset, commandStart] = [0, 0];
  return words.flatMap((word) => {
    const [start, text] = [offset, textOf(word)];
    offset += word.length + 1;
    if (OPERATOR.test(text) && !word[0]?.quote) {
      commandStart = offset;
      return [];
    }
    const found = spans
      .filter((span) => span.start >= start && span.start < start + word.length)
      .map((span) => ({ start: span.start - start, end: Math.min(span.end - start, word.length) }));
    const named = namedValue(word, line.slice(Math.max(commandStart, start - 300), Math.max(0, start - 1)));
    const isWhole = named && (named.isSecret || found.some((span) => span.start === named.start));
    return merged(isWhole ? [...found, { start: named.start, end: word.length }] : found).flatMap((span) =>
      literalParts(text, span).map((part) => ({
        letters: word.slice(part.start, part.end),
        value: text.slice(part.start, part.end),
        label: isWhole ? named.label : undefined,
      })),
    );
  });
}

/** The value that a word gives to a variable or an option. `before` is the rest of its command so far. */
function namedValue(word: Letter[], before: string): { label: string; start: number; isSecret: boolean } | null {
  const text = textOf(word);
  const [assignment, name] = /^-{0,2}([A-Za-z_][\w.-]*)=/.exec(text) ?? [];
  // A quoted word with spaces is a script for another shell, in which the value ends earlier.
  if (assignment && name && !(word[0]?.quote && /\s/.test(text)))
    return { label: name, start: assignment.length, isSecret: isSecretName(name) };
  if (text.startsWith('-')) return null;
  const [, option] = /(?:^| )--(?!no-)([a-z][\w.-]*)$/i.exec(before) ?? [];
  if (option && isSecretName(option)) return { label: option, start: 0, isSecret: true };
  const takesPassword =
    PASSWORD_OPTIONS.some((pattern) => pattern.test(before)) ||
    (OPTION_OF_A_SCRIPT.test(before) && isOpaque(text) && !/^\d+$|[/:]/.test(text));
  return takesPassword ? { label: 'password', start: 0, isSecret: true } : null;
}

/** Beside an expansion, as in `$PREFIX-a` or `${NAME:-default}`, only what looks like a secret is one. */
function literalParts(text: string, span: Span): Span[] {
  const parts = text.slice(span.start, span.end).split(EXPANSION);
  let next = span.start;
  return parts.flatMap((part) => {
    const start = next;
    next += part.length + 1;
    const isSecret = parts.length === 1 ? part !== '' : isOpaque(part) && !part.startsWith('/');
    return isSecret && !isCommonValue(part) && !PATH.test(part) ? { start, end: start + part.length } : [];
  });
}
