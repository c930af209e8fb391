// Parts from which adapters build their sabotages: a check fails at its last assertion, or when it gets to its end.
import type { Sabotage } from './language.ts';

/** Replaces only the last match, so that all before it still runs. */
export const atLast =
  (pattern: RegExp, replacement: string): Sabotage =>
  (text) => {
    const match = [...text.matchAll(pattern)].at(-1);
    if (!match) return text;
    return (
      text.slice(0, match.index) +
      match[0].replace(new RegExp(pattern.source, 'm'), replacement) +
      text.slice(match.index + match[0].length)
    );
  };

/** The check's own exits fail too, so it passes only when something else ends it. */
export const atEnd =
  (exit: RegExp, failing: string, last: string): Sabotage =>
  (text) =>
    `${text.replaceAll(exit, failing)}\n${last}\n`;

export const CALLED_EXIT = /\bexit\b *(?:\([^()\n]*\)|\d+)?/g;
