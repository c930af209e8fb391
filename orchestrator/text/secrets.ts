import { OperatorError } from '../contracts/errors.ts';
import { Edit } from '../contracts/theory.ts';
import { commandSecrets } from './command-secrets.ts';
import type { CommandSecret } from './command-secrets.ts';
import { fileSecrets, isCode, isText } from './file-secrets.ts';
import {
  filledIn,
  fillingsFrom,
  placeholder,
  placeholdersIn,
  wholeFileText,
  withPlaceholders,
} from './placeholders.ts';
import type { Fillings } from './placeholders.ts';
import { withVariable } from './shell-words.ts';
import { merged, secretSpans, spansOf } from './spans.ts';

export const SECRET_PREFIX = 'REPLAYX_SECRET_';
const REFERENCE = /(?<=\$\{)REPLAYX_SECRET_\w+(?=\})/g;

/**
 * The secrets of one run, which are only ever in memory. Everything else has a variable in the place of a command's
 * secret and a placeholder in the place of a file's. The values go back in as a command starts.
 */
export class Secrets {
  /** By the names that stored commands use. */
  readonly variables = new Map<string, string>();
  /** The carried files that hold placeholders. */
  readonly files = new Set<string>();
  readonly #fillings: Fillings = new Map();
  readonly #known = new Set<string>();

  /** It starts with those of the `given` variables that are named as a secret's. */
  constructor(given: Iterable<[string, string | undefined]> = []) {
    for (const [name, value] of given) if (name.startsWith(SECRET_PREFIX) && value) this.variables.set(name, value);
  }

  /** The values to hide wherever they appear. */
  get known(): string[] {
    return [...this.#known, ...this.variables.values()];
  }

  /** Notes the secrets of a file that commands read. */
  noteFile(file: string, content: Buffer): void {
    for (const value of fileSecrets(file, content).values) this.#known.add(value);
  }

  /** Notes the secrets of a variable that commands see. */
  noteVariable(name: string, value = ''): void {
    const text = `${name}=${value}`;
    for (const { start, end } of secretSpans(text)) this.#known.add(text.slice(start, end));
  }

  /** Notes the secrets of the project's own scripts, which are run as they are. */
  noteScripts(scripts: string): void {
    for (const { value } of commandSecrets(scripts)) this.#known.add(value);
  }

  /** Notes the secrets that a command names, so that they are recognised where another has them bare. */
  noteCommand(command: string): void {
    for (const secret of commandSecrets(command)) this.#variableFor(secret);
  }

  /** The same command to a shell that has the variables. With `onlyHeld`, no new variable is made. */
  concealCommand(command: string, { onlyHeld = false } = {}): string {
    if (onlyHeld && this.variables.size === 0) return command;
    const held = [...this.variables.values()];
    const secrets = commandSecrets(command, onlyHeld ? held : this.known).filter(
      ({ value }) => !onlyHeld || held.includes(value),
    );
    if (/<<|(?:^|\s)#/.test(unquoted(command.slice(0, secrets.at(-1)?.letters[0]?.start ?? 0)))) {
      throw new OperatorError(
        'A command holds a secret after a here-document or a comment begins, where no variable can stand for it.',
        'Put it in an environment variable, and list the name of the variable under `env:` in replayx.yaml.',
      );
    }
    return secrets
      .map((secret) => ({ ...secret, name: this.#variableFor(secret) }))
      .reduceRight((text, { letters, name }) => withVariable(text, letters, name), command);
  }

  /** Takes the values that a stored command lacks from one of `commands` that is the same but for them. */
  restoreCommand(stored: string, commands: string[]): void {
    const other = new Secrets();
    for (const command of commands) other.noteCommand(command);
    const same = commands
      .map((command) => other.concealCommand(command))
      .find((command) => command.replace(REFERENCE, '') === stored.replace(REFERENCE, ''));
    const values = variablesIn(same ?? '').map((name) => other.variables.get(name));
    for (const [at, name] of variablesIn(stored).entries()) {
      const value = values[at];
      if (value && !this.variables.has(name)) this.variables.set(name, value);
    }
  }

  missingIn(command: string): string[] {
    return [...new Set(variablesIn(command))].filter((name) => !this.variables.has(name));
  }

  /** The variables that a command needs, and those of `others`, which it may start. */
  environmentFor(command: string, others: string[] = []): Record<string, string> {
    const [missing] = this.missingIn(command);
    if (missing)
      throw new OperatorError(
        `\`${command}\` needs a secret that is not stored.`,
        `Set ${missing} in the environment.`,
      );
    const needed = [command, ...others].flatMap(variablesIn);
    return Object.fromEntries([...this.variables].filter(([name]) => needed.includes(name)));
  }

  /** The files as they may be stored. Code keeps a literal that `patch` holds too, since the gates compare the two. */
  concealFiles(files: Map<string, Buffer>, patch = ''): Map<string, Buffer> {
    const found = [...files].map(([file, content]) => ({ file, content, ...fileSecrets(file, content) }));
    for (const value of found.flatMap(({ values }) => values)) this.#known.add(value);
    const taken = found.flatMap(({ content }) => placeholdersIn(content.toString()));
    let count = taken.reduce((most, name) => Math.max(most, Number(name.replace(/\D/g, ''))), 0);
    const stored = found.map(({ file, content, spans }): [string, Buffer] => {
      const text = content.toString();
      if (placeholdersIn(text).length > 0) return [file, content];
      const placeholderFor = (value: string | Buffer) => {
        this.files.add(file);
        this.#fillings.set(placeholder(++count), Buffer.from(value));
        return placeholder(count);
      };
      const known = spansOf(text, this.known);
      if (spans === 'all' || (known.length > 0 && !isText(content)))
        return [file, Buffer.from(wholeFileText(placeholderFor(content), content))];
      const hidden = merged([...spans, ...known]).filter(
        ({ start, end }) => !isCode(file) || spansOf(patch, [text.slice(start, end)]).length === 0,
      );
      return [file, hidden.length > 0 ? Buffer.from(withPlaceholders(text, hidden, placeholderFor)) : content];
    });
    return new Map(stored);
  }

  /** Whether a stored file has a placeholder whose value is not at hand. */
  lacksFor(stored: Buffer): boolean {
    return (
      stored.includes(SECRET_PREFIX) && placeholdersIn(stored.toString()).some((name) => !this.#fillings.has(name))
    );
  }

  /** Takes a stored file's secrets from `content`. Answers false when that differs from it elsewhere. */
  restoreFile(file: string, stored: Buffer, content: Buffer): boolean {
    const fillings = fillingsFrom(stored.toString(), content);
    if (!fillings) return false;
    for (const [name, value] of fillings) this.#fillings.set(name, value);
    this.files.add(file);
    this.noteFile(file, content);
    return true;
  }

  /** Files as a command must find them. */
  revealFiles(files: ReadonlyMap<string, string>): ReadonlyMap<string, string | Buffer> {
    if (this.files.size === 0) return files;
    return new Map([...files].map(([file, text]) => [file, filledIn(text, this.#fillings)]));
  }

  /** The trial runner's job, with its edits of `files` made to fit them as they are revealed. */
  revealJob(job: string, files: ReadonlyMap<string, string>): string {
    if (this.files.size === 0) return job;
    const reveal = (text: string) => filledIn(text, this.#fillings).toString();
    return JSON.stringify(JSON.parse(job), (_, value: unknown) => {
      const edit = Edit.safeParse(value).data;
      const text = edit && files.get(edit.file);
      if (!edit || text === undefined) return value;
      const [start, end] = [edit.start, edit.end].map((offset) => reveal(text.slice(0, offset)).length);
      return { ...edit, start, end, text: reveal(edit.text) };
    });
  }

  #variableFor({ value, label = 'value' }: CommandSecret): string {
    const first = SECRET_PREFIX + label.toUpperCase().replace(/\W/g, '_');
    let name = [...this.variables].find(([, held]) => held === value)?.[0] ?? first;
    for (let number = 2; (this.variables.get(name) ?? value) !== value; number++) name = `${first}_${number}`;
    this.variables.set(name, value);
    return name;
  }
}

const variablesIn = (command: string): string[] => command.match(REFERENCE) ?? [];

const unquoted = (text: string): string => text.replace(/'[^']*'?|"(?:\\.|[^"\\])*"?/g, '_');
