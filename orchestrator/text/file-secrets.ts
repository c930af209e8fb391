// Finds the secrets that a file holds.
import { isUtf8 } from 'node:buffer';
import { decodeLoosely } from './read-file.ts';
import { findCredential } from './redact.ts';
import { secretSpans } from './spans.ts';
import type { Span } from './spans.ts';

const CODE = /\.(?:[cm]?[jt]sx?|vue|svelte|py|rb|go|rs|java|kt|scala|cs|php|swift|c|cc|cpp|h|exs?|dart|lua)$/;
const STORE_NAME =
  /(?:^|[/._-])(?:secrets?|credentials?|creds|passwords?|passwd|token|api[_-]?keys?|service[_-]?account)(?:[._-][^/]*)?$|(?:^|\/)\.?secrets\/|(?:^|\/)(?:[._](?:netrc|pgpass|htpasswd|pypirc|npmrc)|\.env[^/]*|[^/]*\.env|id_(?:rsa|dsa|ecdsa|ed25519)|kubeconfig)$|\.tfvars$/i;
/** Key stores, and archives, which cannot be looked into. */
const SEALED = /\.(?:p8|p12|pfx|jks|jceks|bks|keystore|keytab|kdbx|der|pk8|ppk|gpg|zip|t?gz|bz2|xz|zst|7z)$/i;
/** How PKCS #12 or a DER key, Java's key stores and KeePass begin. */
const KEY_STORE_START = /^(?:3082|3080|feedfeed|cececece|03d9a29a)/;

interface FileSecrets {
  /** Where they are in its text. `all` when nothing of the file can be told apart from them. */
  spans: Span[] | 'all';
  /** As a program that reads the file would print them. */
  values: string[];
}

export const isCode = (file: string): boolean => CODE.test(file);

export const isText = (content: Buffer): boolean => isUtf8(content) && !content.includes(0);

export function fileSecrets(file: string, content: Buffer): FileSecrets {
  const text = isText(content) ? content.toString() : decodeLoosely(content);
  const spans = secretSpans(text).filter((span) => !isCode(file) || isLiteral(text, span));
  const values = spans.flatMap(({ start, end }) => printedForms(text.slice(start, end)));
  if (SEALED.test(file)) return { spans: 'all', values };
  if (STORE_NAME.test(file) && !isCode(file) && !file.endsWith('.sh'))
    return { spans: 'all', values: [...values, ...unnamedValues(text)] };
  if (isText(content)) return { spans, values };
  return { spans: spans.length > 0 || KEY_STORE_START.test(content.toString('hex', 0, 4)) ? 'all' : [], values };
}

/** In code, `password=typed` names a variable, and a card number is a test's input. A secret is in a string or a comment. */
function isLiteral(text: string, { start, end }: Span): boolean {
  const value = text.slice(start, end);
  if (findCredential(value)) return true;
  if (/^[\d -]{14,19}$/.test(value)) return false;
  const before = text.slice(Math.max(text.lastIndexOf('\n', start) + 1, start - 2000), start);
  const outside = before.replace(/(["'`])(?:\\.|(?!\1)[^\\])*\1/g, '');
  return /["'`]|(?:^|\s)(?:\/\/|\/?\*|#)/.test(outside) && !/^\$?\{/.test(value);
}

function printedForms(written: string): string[] {
  const unescaped = written.replace(/\\(?:r\\)?n/g, '\n').replace(/\\(["'\\/])/g, '$1');
  const lines = [written, unescaped].flatMap((form) => form.split('\n')).map((line) => line.trim());
  return lines.filter((line) => line && !line.startsWith('-----'));
}

/** In a file of secrets, one needs no name: it is the only word, or a long one of letters and digits. */
function unnamedValues(text: string): string[] {
  if (/^[^\s=:]+$/.test(text.trim())) return [text.trim()];
  const words = text.match(/[^\s"'`=:,;<>{}[\]]{10,}/g) ?? [];
  return words.filter(
    (word) => /[a-z]/i.test(word) && /\d/.test(word) && !/^\.{0,2}\/|\.[a-z]{2,5}$|^[A-Z\d]+_/.test(word),
  );
}
