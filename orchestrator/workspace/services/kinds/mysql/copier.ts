import fs from 'node:fs';
import path from 'node:path';
import { once } from '../../../../util/memoize.ts';
import { SERVER_FOLDER } from '../../../sandboxes/sandbox.ts';
import { installed, runClient } from '../../programs.ts';
import { CannotCopy } from '../kind.ts';
import type { Copier, Source } from '../kind.ts';

const BUILT_IN = new Set(['mysql', 'sys', 'information_schema', 'performance_schema']);
/** The server's settings that change what a query answers. */
const SETTINGS = ['sql_mode', 'character_set_server', 'collation_server', 'lower_case_table_names'];
/** Small files, since each command gets a copy of them. */
const SMALL = ['--loose-innodb-log-file-size=4M', '--loose-innodb-redo-log-capacity=8M', '--innodb-doublewrite=0'];

export function copierOf(source: Source): Copier {
  const copied = once(() => copy(source));
  return { admit: () => copied().then(() => Buffer.alloc(0)) };
}

async function copy(source: Source): Promise<void> {
  const { server, create, client, dump } = programsFor(source);
  const { args, env, settings, databases } = await logIn(source, client);
  const named = await usedBy(
    source,
    databases.filter((name) => !BUILT_IN.has(name)),
  );

  const options = ['--no-defaults', `--datadir=${SERVER_FOLDER}/data`, ...SMALL, ...settings];
  const argv = [
    [server, ...options, `--socket=${SERVER_FOLDER}/socket`, '--skip-networking', '--skip-grant-tables'],
    ['--skip-log-bin', '--loose-mysqlx=0', '--innodb-flush-log-at-trx-commit=0'],
  ].flat();
  const program = { argv, socket: 'socket', ready: /: ready for connections/, stopSignal: 'TERM' as const };
  await source.seed.grow(
    program,
    () => true,
    async ({ run, start }) => {
      await run(create(options));
      if (named.length === 0) return;
      const all = ['--single-transaction', '--no-tablespaces', '--routines', '--hex-blob', '--databases', '--'];
      const next = 'Let that login read all of the database.';
      const input = await runClient([...dump(args), ...all, ...named], { env, next });
      await runClient([client, '--no-defaults', '--binary-mode', `--socket=${await start()}`], { input });
    },
  );
}

/** Those that the project names, also without an ending that it may add. If it names none, it may use any. */
async function usedBy({ words }: Source, databases: string[]): Promise<string[]> {
  const named: string[] = [];
  for (const name of databases)
    if ((await words.mentions(name)) || (await words.mentions(name.replace(/(?<=.)[_-]test\w*$/, ''))))
      named.push(name);
  return named.length > 0 ? named : databases;
}

/** MariaDB and MySQL share a protocol, and neither can stand in for the other. */
function programsFor({ answer }: Source) {
  const isMaria = answer.includes('MariaDB');
  const find = (name: string) => {
    const file = installed(name, isMaria ? 'mariadbd' : 'mysqld').find(
      (each) => isMaria || !path.basename(fs.realpathSync(each)).startsWith('maria'),
    );
    if (file) return file;
    throw new CannotCopy(
      `${isMaria ? 'MariaDB' : 'MySQL'}'s ${name} is not installed`,
      'Install its server and its client. They need not be running.',
    );
  };
  if (isMaria) {
    const [server, install, dump] = [find('mariadbd'), find('mariadb-install-db'), find('mariadb-dump')];
    return {
      server,
      client: find('mariadb'),
      create: (options: string[]) => [install, ...options, '--skip-test-db', '--skip-name-resolve'],
      dump: (args: string[]) => [dump, ...args],
    };
  }
  const [server, dump] = [find('mysqld'), find('mysqldump')];
  return {
    server,
    client: find('mysql'),
    create: (options: string[]) => [server, ...options, '--initialize-insecure'],
    dump: (args: string[]) => [dump, ...args, '--set-gtid-purged=OFF'],
  };
}

async function logIn({ host, port, words }: Source, client: string) {
  const query = `select ${SETTINGS.map((name) => `@@global.${name}`).join()}; show databases`;
  let refusal = 'it names no user';
  for (const { user, password } of await words.logins(port, ['mysql', 'maria'])) {
    if (!user) continue;
    const args = ['--no-defaults', '--protocol=tcp', `--host=${host}`, `--port=${port}`, `--user=${user}`];
    const env = { MYSQL_PWD: password };
    try {
      const rows = await runClient([client, ...args, '--batch', '--skip-column-names', '-e', query], { env });
      const [values = '', ...databases] = rows.toString().trimEnd().split('\n');
      const settings = values.split('\t').map((value, index) => `--${SETTINGS[index]}=${value}`);
      return { args, env, settings, databases };
    } catch (error) {
      if (!(error instanceof CannotCopy)) throw error;
      refusal = error.message;
    }
  }
  throw new CannotCopy(
    `the project names no login that works: ${refusal}`,
    'Put its URL into a variable under `env`, or a file under `copy`.',
  );
}
