// Each command has its own state, and the operator's servers stay as they were.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { unconfined } from '../../orchestrator/workspace/sandboxes/none/index.ts';
import { hasMariadb, hasPostgres, hasRedis, startMariadb, startPostgres, startRedis } from '../support/databases.ts';
import type { Database } from '../support/databases.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, write } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

/** Answers a function that runs a command, and gives what it printed. */
async function open(repo: string, settings: object) {
  const workspace = await openWorkspace(repo, { settings: Settings.parse(settings) });
  onTestFinished(() => workspace.close());
  let count = 0;
  return async (command: string) => {
    const options = { label: `run.${count++}`, command, tree: workspace.project.head, seconds: 120, bare: true };
    return (await workspace.run(options)).receipt.output.tail.trim();
  };
}

describe.skipIf(!hasSandbox() || !hasPostgres())('Postgres', () => {
  let server: Database;
  const url = (database: string, login = 'clerk:till-42') => `postgres://${login}@127.0.0.1:${server.port}/${database}`;
  beforeAll(async () => {
    server = await startPostgres();
    server.ask("create role clerk login password 'till-42'");
    server.ask('create table notes (private text)');
    server.ask('create database shop owner clerk');
    server.ask("set role clerk; create table items (name text); insert into items values ('pen')", 'shop');
  }, 60_000);
  afterAll(() => server.stop());

  test('is copied for a plain role whose URL is in a tracked file, while an app is connected', async () => {
    const app = spawn('psql', [url('shop'), '-XAt']);
    onTestFinished(() => void app.kill());
    app.stdin.write('select 1;\n');
    await once(app.stdout, 'data');
    const repo = repository({ 'config/url': url('shop'), sql: 'psql "$(cat config/url)" -XAtqc "$1"' });
    const run = await open(repo, { services: { db: { port: server.port } } });

    expect(await run('psql -XAtc "select 1" ' + url('shop', 'clerk:wrong'))).toContain(
      'password authentication failed',
    );
    const add = `sh sql "insert into items values ('ink'); select count(*) from items"`;
    expect(await Promise.all([run(add), run(add)])).toEqual(['2', '2']);
    expect(await run(`psql -XAtc "select 1" ${url('shop', 'clerk:wrong')}`)).toContain('authentication failed');
    expect(await run(`psql -XAtc "create database mine" ${url('postgres')}`)).toContain('permission denied');
    expect(server.ask('select count(*) from items', 'shop')).toBe('1');
  });

  test('keeps what setup did, and nothing that a command creates or drops', async () => {
    const sql = (database: string, text: string) => `psql ${url(database, 'postgres')} -XAtqc "${text}"`;
    const setup = [sql('postgres', 'create database work template shop'), sql('work', 'alter table items add n int')];
    const run = await open(repository({}), { services: { db: { port: server.port } }, setup: setup.join(' && ') });
    const command = [
      sql('postgres', 'drop database shop'),
      sql('postgres', 'create role guest login superuser'),
      `psql ${url('work', 'guest')} -XAtqc "update items set n = coalesce(n, 0) + 1 returning n"`,
    ].join(' && ');
    expect([await run(command), await run(command)]).toEqual(['1', '1']);
    expect(server.ask("select string_agg(datname, ' ' order by 1) from pg_database where oid > 9999")).toBe('shop');
    expect(server.ask("select count(*) from pg_roles where rolname = 'guest'")).toBe('0');
  });
});

test.skipIf(!hasSandbox() || !hasMariadb())('MariaDB is copied with the login of a copied file', async () => {
  const server = await startMariadb();
  onTestFinished(server.stop);
  server.ask(`create database shop; use shop; create table items (n int); insert into items values (1);
    create view total as select sum(n) from items; create trigger twice before insert on items for each row set new.n = 2 * new.n;
    create user clerk@localhost identified by 'till-42'; grant all on shop.* to clerk@localhost`);
  const repo = repository({});
  write(repo, { 'local/db.env': 'MAIL_PASSWORD=other\nDB_USER=clerk\nDB_PASSWORD=till-42\nDB_NAME=shop\n' });
  const run = await open(repo, { services: { db: { port: server.port } }, copy: ['local'] });
  const add = `. local/db.env; mariadb -h127.0.0.1 -P${server.port} -u$DB_USER -p$DB_PASSWORD $DB_NAME -BNe 'insert into items values (2); select * from total'`;
  expect([await run(add), await run(add)]).toEqual(['5', '5']);
  expect(server.ask('select count(*) from shop.items')).toBe('1');
});

test.skipIf(!hasSandbox() || !hasRedis())('Redis is copied with the URL of a variable, or not reached', async () => {
  const server = await startRedis('till-42');
  onTestFinished(server.stop);
  server.ask('set visits 5', '3');
  const services = { cache: { port: server.port } };
  vi.stubEnv('CACHE_URL', `redis://default:till-42@localhost:${server.port}/3`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const run = await open(repository({}), { services, env: ['CACHE_URL'] });
  const add = 'redis-cli --no-auth-warning -u $CACHE_URL incr visits';
  expect([await run(add), await run(add)]).toEqual(['6', '6']);

  const withoutLogin = await open(repository({}), { services });
  await expect(withoutLogin(`redis-cli -p ${server.port} flushall`)).rejects.toThrow(/no login.*shared: true/);
  expect(server.ask('get visits', '3')).toBe('5');
});

describe('a service that cannot be copied', () => {
  test.skipIf(!hasSandbox())('can be read, and is written to only when it is named as shared', async () => {
    const methods: unknown[] = [];
    const server = http.createServer((request, response) => response.end(String(methods.push(request.method))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const { port } = server.address() as { port: number };
    const call = (method: string) =>
      `node -e "const ask = (method) => fetch('http://127.0.0.1:${port}', { method }).then((r) => r.text()); ask('GET').then(() => ask('${method}')).then(console.log)"`;

    const run = await open(repository({}), { services: { rates: { port } } });
    expect(await run(call('GET'))).toBe('2');
    await expect(run(call('POST'))).rejects.toThrow('cannot each have their own rates');
    expect(methods).not.toContain('POST');
    await (
      await open(repository({}), { services: { rates: { port, shared: true } } })
    )(call('POST'));
    expect(methods).toContain('POST');
  });

  test('is any service where commands have no network of their own', async () => {
    const settings = Settings.parse({ services: { db: { port: 1 } } });
    await expect(openWorkspace(repository({}), { settings, sandbox: unconfined })).rejects.toThrow('shared: true');
  });
});
