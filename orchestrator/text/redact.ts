import { CREDENTIALS } from './credentials.ts';
import { plainText } from './plain.ts';
import { SECRET_RULES } from './secret-rules.ts';
import type { SecretRule } from './secret-rules.ts';

export const MASK = '[redacted]';
// A shorter value, such as `1` or `test`, would be hidden in ordinary words.
export const SHORTEST_KNOWN_SECRET = 6;
const SHORT_BUT_DISTINCT = /^(?=.*[a-z])(?=.*\d)\S{4,}$/i;
// A colour code as JSON or a shell writes it out.
const ESCAPED_COLOUR = /\\(?:u001b|x1b|033)\[[\d;]*m/gi;

/** `text` as plain text, with each secret replaced by `[redacted]`. `knownSecrets` are hidden wherever they appear. */
export function redact(text: string, knownSecrets: string[] = []): string {
  const rules = [...knownSecretRules(knownSecrets), ...SECRET_RULES];
  const plain = plainText(text);
  const uncoloured = plain.replace(ESCAPED_COLOUR, '');
  const masked = maskAll(uncoloured, rules);
  return masked === uncoloured ? plain : masked;
}

/** Hides `secrets`, and changes nothing else. */
export const redactKnown = (text: string, secrets: string[]): string => maskAll(text, knownSecretRules(secrets));

/** The kind of the provider credential in `text`, such as "a GitHub token". A mere `SECRET=test` is none. */
export function findCredential(text: string): string | null {
  const plain = plainText(text);
  return CREDENTIALS.find(({ pattern }) => plain.search(pattern) >= 0)?.kind ?? null;
}

/** Hiding one secret can bare the edge of the next, so this repeats until nothing changes. */
function maskAll(text: string, rules: SecretRule[]): string {
  const masked = rules.reduce(mask, text);
  return masked === text ? text : maskAll(masked, rules);
}

function mask(text: string, { pattern, harmless }: SecretRule): string {
  let masked = '';
  let done = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const span = match.indices?.groups?.secret;
    if (!span) continue;
    const [start, end] = span;
    if (harmless?.(text.slice(start, end), match.groups ?? {})) {
      // A harmless value may hold a secret of its own.
      pattern.lastIndex = Math.max(start, match.index + 1);
    } else {
      masked += text.slice(done, start) + MASK;
      done = end;
    }
  }
  return masked + text.slice(done);
}

function knownSecretRules(secrets: string[]): SecretRule[] {
  const forms = secrets
    .map((secret) => plainText(secret).trim())
    .filter((secret) => secret.length >= SHORTEST_KNOWN_SECRET || SHORT_BUT_DISTINCT.test(secret))
    .flatMap(writtenForms)
    .sort((a, b) => b.length - a.length);
  if (forms.length === 0) return [];
  // The mask is matched first and skipped, so that a secret is never found inside it.
  return [{ pattern: new RegExp(`${literal(MASK)}|(?<secret>${forms.map(patternOf).join('|')})`, 'dg') }];
}

function patternOf(form: string): string {
  if (form.length < SHORTEST_KNOWN_SECRET) return `(?<![A-Za-z0-9])${literal(form)}(?![A-Za-z0-9])`;
  // A plain word may also name a file. A stack frame needs that name, and gives nothing away.
  return /^[a-z]+$/i.test(form) ? String.raw`${form}(?![\w/.-]{0,200}\.[a-z]{1,4}(?::\d|", line \d))` : literal(form);
}

function writtenForms(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const base64 = bytes.toString('base64').replace(/=+$/, '');
  return [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(bytes.toString()), base64];
}

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
