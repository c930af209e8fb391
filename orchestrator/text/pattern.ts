/** The source of a regular expression that matches this text. Not for the `u` flag, which refuses needless escapes. */
export const escaped = (text: string): string => text.replaceAll(/\W/g, String.raw`\$&`);
