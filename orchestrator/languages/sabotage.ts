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

/**
 * The check's own exits become calls of `fail_check`, which `define` defines, and so does its end. It then passes only
 * when something else ends it. An exit's argument is still worked out, since that may be what runs the checks.
 */
export const atEnd =
  (exit: RegExp, define: string, last: string): Sabotage =>
  (text) =>
    text
      .replaceAll(exit, 'fail_check')
      .replace(/^(?:#.*\n)*/, (comments) => `${comments}${define}\n`)
      .replace(/^__(?:END|DATA)__\b|$(?![^])/m, (rest) => `\n${last}\n${rest}`);
