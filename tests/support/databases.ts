// Real database servers on loopback, which stand for the operator's own.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { has } from './programs.ts';
import { freePort } from './free-port.ts';

const POSTGRES = '"$(ls -d /usr/lib/postgresql/*/bin | tail -n 1)"';
export const hasPostgres = () => has('postgres', `${POSTGRES}/postgres --version`);
export const hasMariadb = () => has('mariadb', '/usr/sbin/mariadbd --version && mariadb-dump --version');
export const hasRedis = () => has('redis-server');

export interface Database {
  port: number;
  /** Runs one statement as the administrator. */
  ask: (statement: string, database?: string) => string;
  stop: () => Promise<void>;
}

const output = (program: string, args: string[], options = {}) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options }).trim();

/** `script` runs in a new folder, and not as root. */
async function start(script: string, ready: RegExp, signal: NodeJS.Signals): Promise<Database['stop']> {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'rx-test-'));
  const owner = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (owner) fs.chownSync(dir, owner.uid, owner.gid);
  const env = { PATH: '/usr/bin:/bin:/usr/sbin', LC_ALL: 'C' };
  const child = spawn('sh', ['-c', `exec 2>&1; ${script}`], { cwd: dir, env, ...owner });
  const ended = once(child, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => ready.test((log += text)) && resolve(null));
    void ended.then(() => reject(new Error(log)));
  });
  return async () => {
    child.kill(signal);
    await ended;
    fs.rmSync(dir, { recursive: true, force: true });
  };
}

/** Every role but `postgres` needs its password. */
export async function startPostgres(): Promise<Database> {
  const port = Number(await freePort());
  const script = `${POSTGRES}/initdb -N -U postgres --wal-segsize=1 data >/dev/null &&
    printf 'host all postgres all trust\\nhost all all all scram-sha-256\\n' >data/pg_hba.conf &&
    exec ${POSTGRES}/postgres -D data -F -h 127.0.0.1 -p ${port} -k ''`;
  const stop = await start(script, /ready to accept/, 'SIGQUIT');
  const ask = (sql: string, database = 'postgres') =>
    output('psql', [`postgres://postgres@127.0.0.1:${port}/${database}`, '-XAtqc', sql]);
  return { port, ask, stop };
}

export async function startMariadb(): Promise<Database> {
  const port = Number(await freePort());
  const options = '--no-defaults --datadir="$PWD/data" --innodb-log-file-size=4M --innodb-flush-log-at-trx-commit=0';
  const script = `mariadb-install-db ${options} --skip-test-db --auth-root-authentication-method=normal >/dev/null &&
    exec mariadbd ${options} --bind-address=127.0.0.1 --port=${port} --socket="$PWD/socket"`;
  const stop = await start(script, /ready for connections/, 'SIGKILL');
  const ask = (sql: string) => output('mariadb', ['--no-defaults', '-h127.0.0.1', `-P${port}`, '-uroot', '-BNe', sql]);
  return { port, ask, stop };
}

export async function startRedis(password: string): Promise<Database> {
  const port = Number(await freePort());
  const script = `exec redis-server --bind 127.0.0.1 --port ${port} --requirepass ${password}`;
  const stop = await start(script, /ready to accept/i, 'SIGKILL');
  const ask = (words: string, database = '0') =>
    output('redis-cli', ['-p', String(port), '-a', password, '-n', database, ...words.split(' ')]);
  return { port, ask, stop };
}
