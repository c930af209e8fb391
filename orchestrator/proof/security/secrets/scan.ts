// Finds what has a secret's shape in a text: by secretlint's rules, and by those that ReplayX redacts with.
import type { SecretLintRuleReportDescriptor, SecretLintSourceCode } from '@secretlint/types';
import * as z from 'zod';
import { CREDENTIALS } from '../../../text/credentials.ts';
import { secretSpans } from '../../../text/spans.ts';
import { STAND_INS } from './stand-in.ts';

export interface Hit {
  /** Such as "a private key". */
  kind: string;
  start: number;
  value: string;
  /** What gives it away: a provider's prefix, the field or address that it stands in, or only a name like `password`. */
  sign: 'prefix' | 'place' | 'name';
}

export const LOGIN = "a server's password";
/** secretlint knows the addresses of few kinds of server, and misses an AWS key that ends in a sign. */
const BY_PLACE = [
  { kind: LOGIN, pattern: /:\/\/[^\s:/@"'\x60]{0,200}:(?!\d+[?#])(?<secret>[^\s/@"'\x60]{1,200})@/dg },
  {
    kind: 'an AWS secret key',
    pattern:
      /(?:secret_?access_?key|aws_?secret(?:_?key)?)[\s"'\x60\]:=>,]{1,20}(?<secret>[a-z\d/+]{40})(?![\w/+=])/dgi,
  },
];
/** By secretlint's ids, for what ReplayX has no rule of its own. */
const KINDS: Record<string, Pick<Hit, 'kind' | 'sign'>> = {
  Npmrc_authToken: { kind: "a registry's token", sign: 'place' },
  PackageJSON_xOauthToken: { kind: "a code host's token", sign: 'place' },
  LINEAR_API_TOKEN: { kind: 'a Linear key', sign: 'prefix' },
  OPS_TOKEN: { kind: 'a 1Password token', sign: 'prefix' },
};
/** What a message quotes, the secret first. */
const Props = z.record(z.string(), z.coerce.string());
/** Every token has this, and few small patches do. They are spared the time that secretlint takes to load. */
const LONG_WORD = /[\w+/=-]{20}/;
/** The rules for names are slow, and a larger text is generated. */
const MOST_FOR_NAMES = 200_000;

/** Where two rules find the same text, the surer one names it. */
export async function scan(file: string, text: string): Promise<Hit[]> {
  const hits: Hit[] = [];
  const overlap = (a: Hit, b: Hit) => a.start < b.start + b.value.length && b.start < a.start + a.value.length;
  const own = [...matchesOf(CREDENTIALS, 'prefix', text), ...matchesOf(BY_PLACE, 'place', text)];
  const linted = LONG_WORD.test(text) ? await lint(file, text) : [];
  for (const hit of [...own, ...linted, ...standInsIn(text), ...namedIn(text)])
    if (!hits.some((other) => overlap(hit, other))) hits.push(hit);
  return hits.sort((a, b) => a.start - b.start);
}

const matchesOf = (rules: typeof CREDENTIALS, sign: Hit['sign'], text: string): Hit[] =>
  rules.flatMap(({ kind, pattern }) =>
    [...text.matchAll(pattern)].map(({ indices, groups }): Hit => ({
      kind,
      start: indices?.groups?.secret?.[0] ?? 0,
      value: groups?.secret ?? '',
      sign,
    })),
  );

const standInsIn = (text: string): Hit[] =>
  [...text.matchAll(STAND_INS)].map(({ 0: value, index }) => ({
    kind: 'a secret',
    start: index,
    value,
    sign: 'place',
  }));

const namedIn = (text: string): Hit[] =>
  (text.length > MOST_FOR_NAMES ? [] : secretSpans(text)).map(({ start, end }) => ({
    kind: 'a value that is named like a secret',
    start,
    value: text.slice(start, end),
    sign: 'name',
  }));

/** The rules are called without secretlint's core, whose profiler keeps every step of every scan for as long as a server lives. */
async function lint(file: string, text: string): Promise<Hit[]> {
  const { rules } = await import('@secretlint/secretlint-rule-preset-recommend');
  // A filter would let a comment in the patch turn a rule off, and a rule for all kinds of file reads the disk.
  const scanners = rules.filter(({ meta }) => meta.type === 'scanner' && meta.supportedContentTypes.includes('text'));
  const reports: SecretLintRuleReportDescriptor[] = [];
  const source = { content: text, filePath: file } as SecretLintSourceCode;
  for (const rule of scanners) {
    const handlers = rule.create(
      {
        sharedOptions: {},
        createTranslator: () => (id, data) => ({ message: '', messageId: String(id), data }),
        report: (report) => void reports.push(report),
        ignore: () => undefined,
      },
      {},
    );
    await handlers.file?.(source);
  }
  return reports.flatMap(({ message: { messageId, data = {} }, range: [from] }): Hit | [] => {
    // A range may start at the field's name, and end too early.
    const [found = ''] = Object.values(Props.parse(data));
    // Addresses are left to ReplayX's rules, and a value on the next line belongs to an empty field.
    if (/^\s|:\/\//.test(found)) return [];
    const value = found.trim().replace(/^["']|["']$/g, '');
    const { kind, sign } = KINDS[messageId] ?? { kind: 'a token', sign: 'prefix' };
    return value ? { kind, sign, start: text.indexOf(value, from), value } : [];
  });
}
