// A shell command as its words, with the place and the quoting of each character, so that a part can be replaced.

/** Stands for an expansion such as `$NAME`, whose value the command does not hold. */
export const EXPANSION = '\uE000';

export interface Letter {
  /** What the program receives. */
  char: string;
  /** How it is written in the command: an escape takes two characters. */
  start: number;
  end: number;
  quote: '' | '"' | "'";
}

const VARIABLE = /\$(?:\{\w+:?[-=]|\{[^}]*\}|\w+|[@*#?$!-])/y;

/** Operators such as `;` and `|` are words of their own. */
export function shellWords(command: string): Letter[][] {
  const words: Letter[][] = [[]];
  const outerQuotes: Letter['quote'][] = [];
  let quote: Letter['quote'] = '';
  let openDefaults = 0;
  for (let at = 0; at < command.length;) {
    const [char, next] = [command.charAt(at), command.charAt(at + 1)];
    const take = (value: string, length = 1) =>
      words.at(-1)?.push({ char: value, start: at, end: (at += length), quote });
    VARIABLE.lastIndex = at;
    const variable = char === '$' ? VARIABLE.exec(command)?.[0] : undefined;

    if (char === quote || (!quote && (char === '"' || char === "'"))) {
      quote = quote ? '' : char;
      at++;
    } else if (quote === "'") take(char);
    else if (char === '\\' && next === '\n') at += 2;
    else if (char === '\\' && next && (!quote || '$`"\\'.includes(next))) take(next, 2);
    else if (char === '$' && next === '(') {
      take(EXPANSION);
      outerQuotes.push(quote);
      quote = '';
      words.push([]);
      at++;
    } else if (variable) {
      if (/^\$\{.*[-=]$/.test(variable)) openDefaults++;
      take(EXPANSION, variable.length);
    } else if (char === '}' && openDefaults > 0) {
      openDefaults--;
      take(EXPANSION);
    } else if (char === '`') {
      take(EXPANSION);
      words.push([]);
    } else if (quote || !/[\s;&|<>()]/.test(char)) take(char);
    else {
      words.push([]);
      if (/[ \t]/.test(char)) at++;
      else take(char);
      words.push([]);
      if (char === '(') outerQuotes.push('');
      if (char === ')') quote = outerQuotes.pop() ?? '';
    }
  }
  return words.filter((word) => word.length > 0);
}

export const textOf = (letters: Letter[]): string => letters.map(({ char }) => char).join('');

/** `command` with the variable `name` in the place of these letters of one word. */
export function withVariable(command: string, letters: Letter[], name: string): string {
  const [first, last] = [letters[0], letters.at(-1)];
  if (!first || !last) return command;
  const [before, after] = [command.slice(0, first.start), command.slice(last.end)];
  if (first.quote === '"' && last.quote === '"') return `${before}\${${name}}${after}`;
  const closed = first.quote === "'" && before.endsWith("'") ? before.slice(0, -1) : before + first.quote;
  const opened = last.quote === "'" && after.startsWith("'") ? after.slice(1) : last.quote + after;
  return `${closed}"\${${name}}"${opened}`;
}
