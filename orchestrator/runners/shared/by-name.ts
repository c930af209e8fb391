// Choosing tests by name. A filter may let a few more through, and must never leave a wanted one out.
const asPattern = (text: string): string => text.replaceAll(/[$()*+?[\\\]^{|}']/g, '.');

/** One word for a shell, whatever it holds. */
export const quoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

export const titlesOf = (name: string): string[] => name.split(' > ');

/** A quoted pattern for whatever ends in one of `titles`. */
export function endingIn(titles: string[]): string {
  const patterns = [...new Set(titles.map(asPattern))];
  return quoted(patterns.length > 1 ? `(${patterns.join('|')})$` : `${patterns.join('')}$`);
}

/** For a runner that matches a pattern with a test's title after those of its suites. */
export const byLastTitle =
  (flag: string) =>
  (names: string[]): string[] => [`${flag}=${endingIn(names.map((name) => titlesOf(name).at(-1) ?? ''))}`];

/** The function in a name such as `TestCart > test_total[3]`. */
export const functionsIn = (names: string[]): string[] => [
  ...new Set(names.map((name) => /(\w+)\W*$/.exec(name.replace(/(\[| \().*/s, ''))?.[1] ?? name)),
];
