// What is read from the operator's server, other than the dumps.
import { Client, DatabaseError } from 'pg';
import type { Address } from '../../identify.ts';

/** The databases that every server starts with. */
export const BUILT_IN = ['postgres', 'template1'];
const NO_SUCH_DATABASE = '3D000';
/** The server's settings that change what a query answers, or whether it may run. */
const SETTINGS = `TimeZone DateStyle IntervalStyle max_connections max_locks_per_transaction max_prepared_transactions
  default_text_search_config default_transaction_isolation standard_conforming_strings wal_level`.split(/\s+/);

interface Route extends Address {
  /** Whether the command's own client would have used it. One that checks the certificate never gets this far. */
  hasTls: boolean;
}

/** The server as one role sees it. */
export interface Login {
  route: Route;
  user: string;
  /** Left out when the server asks for none. */
  password?: string;
  /** One that it has connected to. */
  database: string;
  /** All that it may connect to. */
  databases: string[];
  roles: string[];
  major: number;
  /** The role that the server was created with, also as SQL writes it. */
  owner: string;
  quotedOwner: string;
  encoding: string;
  collate: string;
  ctype: string;
  /** As lines of postgresql.conf. */
  settings: string[];
}

const ABOUT = `select
  array(select datname::text from pg_database where datallowconn and has_database_privilege(oid, 'connect')) as databases,
  array(select rolname::text from pg_roles) as roles,
  current_setting('server_version_num')::int / 10000 as major,
  pg_get_userbyid(10) as owner, quote_ident(pg_get_userbyid(10)) as "quotedOwner",
  pg_encoding_to_char(encoding) as encoding, datcollate as collate, datctype as ctype,
  array(select format('%s = %L', name, setting) from pg_settings where name = any($1)) as settings
  from pg_database where datname = 'template0'`;

/** Logs in as a command's client asked to. A suite may be about to create its database, so that need not exist. */
export async function logIn(route: Route, user: string, wanted: string, ask: () => Promise<string>): Promise<Login> {
  let password: string | undefined;
  const attempt = async (database: string): Promise<Login> => {
    const login = { user, database, password: async () => (password ??= await ask()) };
    const [about] = await query<Login>(route, login, ABOUT, [SETTINGS]);
    if (!about) throw new Error('The server has no template0.');
    return { ...about, route, user, database, password };
  };
  try {
    return await attempt(wanted);
  } catch (error) {
    if (!(error instanceof DatabaseError) || error.code !== NO_SUCH_DATABASE) throw error;
    return attempt('template1');
  }
}

/** The tables and sequences of a database that the role may not read. */
export async function unreadableIn({ route, user, password }: Login, database: string): Promise<string[]> {
  const sql = `select format('%I.%I', nspname, relname) as name from pg_class c join pg_namespace n on n.oid = relnamespace
    where relkind in ('r', 'p', 'S', 'm', 'v') and nspname !~ '^(pg_|information_schema$)'
    and not (has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select'))`;
  const rows = await query<{ name: string }>(route, { user, database, password: async () => password ?? '' }, sql);
  return rows.map(({ name }) => name);
}

async function query<Row extends object>(
  { host, port, hasTls }: Route,
  login: { user: string; database: string; password: () => Promise<string> },
  sql: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const client = new Client({
    host,
    port,
    ...login,
    ssl: hasTls && { rejectUnauthorized: false },
    connectionTimeoutMillis: 60_000,
  });
  // The call that meets an error rejects with it too.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}
