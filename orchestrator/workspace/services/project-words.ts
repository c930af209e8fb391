// What a project's settings and files say about a server, for the kinds whose clients do not show their password.
import { unescape as unescapeUrl } from 'node:querystring';
import type { Settings } from '../../contracts/settings.ts';
import type { Secrets } from '../../text/secrets.ts';
import type { Store } from '../store.ts';

export interface Login {
  user?: string;
  password?: string;
}

const [MOST_FILES, MOST_BYTES, MOST_LOGINS] = [30, 100_000, 16];
const NO_SETTINGS = /(^|\/)([^/]*[.-]lock[^/]*|go\.sum|[^/]*\.md)$/;
const HERE = String.raw`(?:localhost|127\.0\.0\.1|\[::1\])`;

export class ProjectWords {
  private readonly commands = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly head: string,
    private readonly sources: { settings: Settings; copiedFiles: ReadonlyMap<string, Buffer>; secrets: Secrets },
  ) {}

  noteCommand(command: string): void {
    this.commands.add(command);
  }

  /** What the operator hands to commands: their variables, copied files and own text. */
  private get given(): string[] {
    const { settings, copiedFiles, secrets } = this.sources;
    const revealed = (command: string) =>
      command.replace(/"?\$\{(\w+)\}"?/g, (whole, name: string) => secrets.variables.get(name) ?? whole);
    return [
      ...settings.env.map((name) => `${name}=${process.env[name] ?? ''}`),
      ...[...copiedFiles.values()].filter(({ length }) => length < MOST_BYTES).map(String),
      ...[...this.commands, ...Object.values(settings.commands)].map(revealed),
    ];
  }

  async mentions(word: string): Promise<boolean> {
    if (this.given.some((text) => text.includes(word))) return true;
    return (await this.store.filesWith(this.head, word, ['-w'])).length > 0;
  }

  /** The logins that the project may use for the server at `port`, the likeliest first. `names` are its kind's. */
  async logins(port: number, names: string[]): Promise<Login[]> {
    const holders = await Promise.all(
      [String(port), ...names].map((word) => this.store.filesWith(this.head, word, ['-i'])),
    );
    const files = [...new Set(holders.flat())].filter((file) => !NO_SETTINGS.test(file)).slice(0, MOST_FILES);
    const text = [...this.given, ...(await this.store.texts(this.head, files)).values()].join('\n');
    const found = [...inAddresses(text, port, names), ...inFields(text, names)];
    return [...new Map(found.map((login) => [JSON.stringify(login), login])).values()].slice(0, MOST_LOGINS);
  }
}

/** As in `scheme://user:password@localhost:port`, or Go's `user:password@tcp(localhost:port)`. */
function inAddresses(text: string, port: number, names: string[]): Login[] {
  const login = String.raw`([\w.%-]*)(?::([^\s'"\x60]*))?@`;
  const patterns = [
    String.raw`://${login}${HERE}:${port}\b`,
    String.raw`${login}tcp\(${HERE}:${port}\)`,
    String.raw`(?:${names.join('|')})[\w+]*://${login}${HERE}(?![:\w])`,
  ];
  return patterns
    .flatMap((pattern) => [...text.matchAll(new RegExp(pattern, 'g'))])
    .map(([, user, password]) => ({ user: decoded(user), password: decoded(password) }));
}

const decoded = (text = ''): string | undefined => unescapeUrl(text) || undefined;

/** As in `DB_USER=shop`, `password: 'x'` or `-u shop`. A field of another service, such as `SMTP_PASSWORD`, is left alone. */
function inFields(text: string, names: string[]): Login[] {
  const valuesOf = (field: string, flag: string) => {
    const key = String.raw`\b(?:(?:test_)?(?:db|database|${names.join('|')})\w*?)?(?:${field})['"\]]?[ \t]*(?:=>|[:=])`;
    const fallback = String.raw`(?:[\w.]+[ \t]*(?:\|\||\?\?))?`;
    const value = String.raw`[ \t]*(?:'([^'\n]*)'|"([^"\n]*)"|([^\s'"\x60,;&]+))`;
    const pattern = new RegExp(String.raw`(?:${key}[ \t]*${fallback}|(?<=[\s'"])${flag}(?:['"],)?)${value}`, 'gi');
    return [...new Set([...text.matchAll(pattern)].flatMap((match) => match.slice(1).find(Boolean) ?? []))].slice(0, 4);
  };
  const passwords = valuesOf('password|passwd|pass|pwd', '-(?:a |p(?=[^\\s\\d\'"]))');
  return [...valuesOf('username|user', '-u'), undefined].flatMap((user) =>
    [...passwords, undefined].map((password) => ({ user, password })),
  );
}
