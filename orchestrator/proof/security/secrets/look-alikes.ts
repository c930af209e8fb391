// Tells a secret from what only has its shape.
import { LOGIN } from './scan.ts';
import type { Hit } from './scan.ts';
import { isKey, partsOf, runsOf } from './stand-in.ts';

const FILLER = /example|sample|dummy|fake|placeholder|redacted|changeme|replace|your|notareal|xxxxx/i;
/** No provider makes a token with one of these in it, but a password may have one beside its random part. */
const NAMES_ITSELF = /passw|secret|token/i;
/** A word, a name in camel case or a number, as in a variable's name or a version. */
const PLAIN = /^(?:[A-Z]{1,14}|[A-Z]?[a-z]{1,14}(?:[A-Z][a-z]{2,})*)?\d*$/;
/** Parts of the tokens that providers print in their manuals. */
const PUBLISHED = /16C7e42F292c6912E7710c838347Ae178B4a|1B4a2e77838347a7E420ce178F2E7c69|4eC39HqLyjWDarjtT1zdp7dc/;
const LOCAL_HOST =
  /^@(?:[\w-]+|127\.[\d.]+|0\.0\.0\.0|(?:[\w.-]+\.)?(?:example(?:\.\w+)?|test|invalid|local|localhost|docker\.internal))(?![\w.-])/;
const PUBLIC_NAME = /publi(c|shable)[-_]?key\W+$/i;
const BLOB = /^[\w+/-]*/;
const REACH = 40;

/** Whether a person typed it: fillers, words, runs such as `abc123`, or too few different letters. */
export function isMadeUp(text: string): boolean {
  const codes = Array.from(text.toLowerCase().replace(/[^a-z\d]/g, ''), (letter) => letter.charCodeAt(0));
  const follows = (code: number, at: number) => [1, 2].some((back) => [0, 1].includes(code - (codes[at - back] ?? 0)));
  const surprises = codes.filter((code, at) => !follows(code, at)).length;
  if (surprises < Math.max(8, 0.4 * codes.length) || new Set(codes).size < 7) return true;
  const parts = text.match(/[A-Za-z\d]+/g) ?? [];
  if (parts.length > 1 && parts.every((part) => PLAIN.test(part))) return true;
  const words = text.match(/[A-Z]?[a-z]{3,}|(?<=^|[-_])(?:[A-Z]{2,9}|[a-z]{1,2})(?=$|[-_])/g)?.join('') ?? '';
  const vowels = words.match(/[aeiou]/gi)?.length ?? 0;
  const isSpeakable = vowels >= 0.28 * words.length || NAMES_ITSELF.test(words);
  return FILLER.test(text) || (words.length >= 0.8 * codes.length && isSpeakable);
}

/** Whether it is no secret at all: a placeholder, a published example, code, or a piece of a hash or an image. */
export function isLookAlike(hit: Hit, text: string): boolean {
  const { body } = partsOf(hit);
  if (isKey(hit)) return /\.{3}|…/.test(body) || !runsOf(hit).some((run) => run.length >= 40 && !isMadeUp(run));
  if (isMadeUp(body) || PUBLISHED.test(body) || /[\s{}()<>]|^\$/.test(body)) return true;
  if (hit.sign === 'prefix' && NAMES_ITSELF.test(body)) return true;
  const { before, after } = around(hit, text);
  if (hit.kind === LOGIN) return LOCAL_HOST.test(after);
  if (hit.sign === 'name')
    return PUBLIC_NAME.test(before) || !/\d/.test(body) || /^[\w$]+(\.[A-Za-z_]\w{0,20})+$|^\.{0,2}\//.test(body);
  const sides = [Array.from(before).reverse().join(''), after].map((side) => BLOB.exec(side)?.[0] ?? '');
  return sides.some((side) => side.length >= 24 && /\d/.test(side) && /[A-Z].*[a-z]|[a-z].*[A-Z]/.test(side));
}

/** Why something that may be a secret is not surely one, as a clause. Null when it is. */
export function excuseFor(hit: Hit, text: string): string | null {
  const { before } = around(hit, text);
  if (hit.sign === 'name' || runsOf(hit).length === 0) return 'its shape does not show that it is one';
  if (/^[sr]k_test_/.test(hit.value)) return 'it is for test mode';
  if (hit.value.startsWith('AIza')) return 'such a key may be meant for browsers';
  if (/(Credential|AWSAccessKeyId)=$/.test(before)) return 'a signed address shows it to everyone';
  return isKey(hit) && hit.value.includes('ENCRYPTED') ? 'it is encrypted' : null;
}

const around = ({ start, value }: Hit, text: string) => ({
  before: text.slice(Math.max(0, start - REACH), start),
  after: text.slice(start + value.length, start + value.length + 3 * REACH),
});
