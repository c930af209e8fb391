import fs from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import { DatabaseError, escapeIdentifier, escapeLiteral } from 'pg';
import { messageOf } from '../../../../contracts/errors.ts';
import { memoize } from '../../../../util/memoize.ts';
import { SERVER_FOLDER } from '../../../sandboxes/sandbox.ts';
import { runClient } from '../../programs.ts';
import type { Draft } from '../../seed.ts';
import { CannotCopy } from '../kind.ts';
import type { Copier, Source } from '../kind.ts';
import { askPassword, readStartup, refuse } from './handshake.ts';
import { BUILT_IN, logIn, unreadableIn } from './original.ts';
import type { Login } from './original.ts';
import { programsFor } from './programs.ts';

const DATA = `${SERVER_FOLDER}/data`;
const TRUST_ALL = 'local all all trust\n';
const THROWAWAY = [
  "listen_addresses = ''",
  'port = 5432',
  `unix_socket_directories = '${SERVER_FOLDER}'`,
  'fsync = off',
  'full_page_writes = off',
  'min_wal_size = 2MB',
];

export const copierOf = (source: Source): Copier => new PostgresCopier(source);

/** Copies each role's login and each database when a command first asks for it. */
class PostgresCopier implements Copier {
  private readonly logins = new Map<string, Login>();
  private readonly copied = new Set<string>();
  private readonly programsFor = memoize(programsFor);

  constructor(private readonly source: Source) {}

  async admit(client: Socket): Promise<Buffer | null> {
    const startup = await readStartup(client);
    const { user, database } = startup;
    const hasTls = startup.wantedTls && this.source.answer.toString().startsWith('S');
    // The end of a command destroys its connections, where a client that gives up ends its own.
    if (!startup.bytes && hasTls && client.readableEnded)
      throw new CannotCopy(
        'a command insists on TLS, which the copy does not have',
        'Let the tests connect without it.',
      );
    if (!user || !database) return startup.bytes;
    const [first] = this.logins.values();
    // A role that the operator's server lacks is the command's own.
    if (first && !first.roles.includes(user)) return startup.bytes;
    let login = this.logins.get(user);
    try {
      login ??= await logIn({ ...this.source, hasTls }, user, database, () => askPassword(client));
    } catch (error) {
      if (error instanceof DatabaseError) return (refuse(client, error), null);
      if (client.destroyed || client.readableEnded) return null;
      throw new CannotCopy(`logging in as ${user} failed (${messageOf(error)})`);
    }
    await this.copy(login, database);
    return startup.bytes;
  }

  /** A command can name a database without connecting to it, as a template. */
  async review(log: string): Promise<void> {
    for (const [, database = ''] of log.matchAll(/database "(.+)" does not exist/g)) {
      const login = [...this.logins.values()].find(({ databases }) => databases.includes(database));
      if (login) await this.copy(login, database);
    }
  }

  private async copy(login: Login, database: string): Promise<void> {
    const lacksDatabase = () => login.databases.includes(database) && !this.copied.has(database);
    const isNeeded = () => !this.logins.has(login.user) || lacksDatabase();
    if (!isNeeded()) return;
    const bin = await this.programsFor(login.major);
    const argv = [path.join(bin, 'postgres'), '-D', DATA];
    const server = { argv, socket: '.s.PGSQL.5432', ready: /ready to accept connections/, stopSignal: 'INT' as const };
    await this.source.seed.grow(server, isNeeded, async (draft) => {
      const isFirst = this.logins.size === 0;
      if (isFirst) await create(draft, bin, login);
      const access = path.join(draft.data, 'pg_hba.conf');
      fs.writeFileSync(access, TRUST_ALL);
      const transfer = new Transfer(this.source, login, bin, path.dirname(await draft.start()));
      if (isFirst) await transfer.roles();
      await transfer.password();
      if (lacksDatabase()) await transfer.database(database);
      if (lacksDatabase()) this.copied.add(database);
      this.logins.set(login.user, login);
      const guarded = [...this.logins.values()].filter(({ password }) => password !== undefined);
      fs.writeFileSync(access, [...guarded.map(({ user }) => `local all "${user}" md5\n`), TRUST_ALL].join(''));
    });
  }
}

async function create({ run, data }: Draft, bin: string, login: Login): Promise<void> {
  const { owner, encoding, collate, ctype, settings } = login;
  const locale = [`--encoding=${encoding}`, '--locale=C', `--lc-collate=${collate}`, `--lc-ctype=${ctype}`];
  await run(
    [path.join(bin, 'initdb'), '--no-sync', '--wal-segsize=1', `--username=${owner}`, ...locale, DATA],
    `Install the locale ${collate} on this machine, if it is missing.`,
  );
  fs.appendFileSync(path.join(data, 'postgresql.conf'), [...settings, ...THROWAWAY, ''].join('\n'));
}

/** From the operator's server to the private one. A dump needs no right but to read, and disturbs no connection. */
class Transfer {
  constructor(
    private readonly source: Source,
    private readonly login: Login,
    private readonly bin: string,
    private readonly socketFolder: string,
  ) {}

  async roles(): Promise<void> {
    const { database, quotedOwner } = this.login;
    const dump = await this.read('pg_dumpall', database, [
      '--roles-only',
      '--no-role-passwords',
      `--database=${database}`,
    ]);
    await this.sql(dump.toString().replace(`CREATE ROLE ${quotedOwner};\n`, ''));
  }

  async password(): Promise<void> {
    const { user, password } = this.login;
    if (password) await this.sql(`alter role ${escapeIdentifier(user)} password ${escapeLiteral(password)}`);
  }

  async database(name: string): Promise<void> {
    const file = path.join(this.socketFolder, 'dump');
    // A suite that connects to one of these only to create its own has no business with other people's tables.
    const foreign = BUILT_IN.includes(name) ? await unreadableIn(this.login, name) : [];
    await this.read('pg_dump', name, [
      ...'--format=custom --compress=0 --no-subscriptions --enable-row-security --lock-wait-timeout=60s'.split(' '),
      ...foreign.map((table) => `--exclude-table=${table}`),
      `--file=${file}`,
    ]);
    const options = '--create --clean --if-exists --no-tablespaces --exit-on-error'.split(' ');
    await this.write('pg_restore', [...options, `--dbname=${BUILT_IN.find((other) => other !== name)}`, file]);
    fs.rmSync(file);
  }

  private read(program: string, database: string, args: string[]): Promise<Buffer> {
    const [{ host, port }, { user, password }] = [this.source, this.login];
    const env = { PGHOST: host, PGPORT: String(port), PGUSER: user, PGPASSWORD: password, PGDATABASE: database };
    const next = `Let ${user} read all of ${database}, as \`grant pg_read_all_data to ${user}\` does.`;
    return runClient([path.join(this.bin, program), '--no-password', ...args], { env, next });
  }

  private sql(input: string): Promise<Buffer> {
    return this.write('psql', ['--no-psqlrc', '--set=ON_ERROR_STOP=1', '--dbname=template1'], input);
  }

  private write(program: string, args: string[], input?: string): Promise<Buffer> {
    const env = { PGHOST: this.socketFolder, PGPORT: '5432', PGUSER: this.login.owner };
    const next = 'Install the extensions and the locale that the database uses on this machine.';
    return runClient([path.join(this.bin, program), ...args], { env, input, next });
  }
}
