// A stand-in has a secret's length and its public prefix, and nothing else of it.
import type { Hit } from './scan.ts';

const MARK = 'RXWITHHELD';
const LETTER = '[A-Za-z0-9_+/=%-]';
/** A secret needs this many letters in a row, so that its stand-in has room for the mark. */
const SHORTEST_RUN = MARK.length + 2;
export const STAND_INS = new RegExp(`${MARK}XX+`, 'g');

const KEY = /^(-----BEGIN .*?-----)([^]*?)(-----END .*)?$/;
const PREFIX = /^(?:A[A-Z]{2}A|AIza|SG\.|GOCSPX-|(?:[a-z]{2,7}\d{0,2}[-_.]){1,3})/;
/** An escaped line break stays, so that a key in a string keeps its lines. */
const RUNS = new RegExp(String.raw`\\[nr]|(${LETTER}+)`, 'g');

type Shape = Pick<Hit, 'value' | 'sign'>;

export const hasStandIn = (text: string): boolean => text.includes(`${MARK}XX`);

export const isKey = ({ value }: Shape): boolean => KEY.test(value);

/** Only the body is secret. */
export function partsOf({ value, sign }: Shape): { prefix: string; body: string; suffix: string } {
  const [, header, body = '', suffix = ''] = KEY.exec(value) ?? [];
  if (header) return { prefix: header, body, suffix };
  const prefix = (sign === 'prefix' && PREFIX.exec(value)?.[0]) || '';
  return { prefix, body: value.slice(prefix.length), suffix: '' };
}

/** The unbroken pieces of its body that are long enough to be told from other text. */
export const runsOf = (secret: Shape): string[] =>
  [...partsOf(secret).body.matchAll(RUNS)].flatMap(([, run = '']) => (run.length >= SHORTEST_RUN ? run : []));

/** Without the mark, it is hidden and no finding. */
export function standInFor(secret: Shape, { isMarked }: { isMarked: boolean }): string {
  const { prefix, body, suffix } = partsOf(secret);
  const hide = (whole: string, run?: string) =>
    run && run !== '+' ? (isMarked && run.length >= SHORTEST_RUN ? MARK : '').padEnd(run.length, 'X') : whole;
  return prefix + body.replace(RUNS, hide) + suffix;
}

/** An extended regular expression that matches the secret's first line and its stand-in's, and gives neither away. */
export function shapeOf(secret: Shape): string {
  const { prefix, body } = partsOf(secret);
  if (isKey(secret)) return prefix;
  const pieces = body.match(new RegExp(`${LETTER}+|.`, 'g')) ?? [];
  const isRun = (piece: string) => new RegExp(LETTER).test(piece);
  return prefix + pieces.map((piece) => (isRun(piece) ? `${LETTER}{${piece.length}}` : '.')).join('');
}
