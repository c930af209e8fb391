// Text for people to read. The dashboard uses it too, so it imports nothing.

export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : /(s|x|ch)$/.test(noun) ? 'es' : 's'}`;

/** At most `most` characters, and never half of an emoji. */
export const shortened = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, '')}…`;

export const INVISIBLE = /(?![\n\t])[\p{Cc}\p{Bidi_Control}\u200B\u2060\uFEFF]/gu;

/** Spells out whatever could move a cursor, reorder a line or not show. Dropping it would hide part of a diff or a command. */
export const visible = (text: string): string =>
  text.replace(INVISIBLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function listed(names: string[], most = 3): string {
  const rest = names.length - most;
  return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
