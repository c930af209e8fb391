import fs from 'node:fs';
import path from 'node:path';
import { Redis } from 'ioredis';
import type { RedisOptions } from 'ioredis';
import { messageOf } from '../../../../contracts/errors.ts';
import { once } from '../../../../util/memoize.ts';
import { installed } from '../../programs.ts';
import type { Login } from '../../project-words.ts';
import { CannotCopy } from '../kind.ts';
import type { Copier, Source } from '../kind.ts';

export function copierOf(source: Source): Copier {
  const copied = once(() => copy(source));
  return { admit: () => copied().then(() => Buffer.alloc(0)) };
}

async function copy(source: Source): Promise<void> {
  const [program] = ['redis-server', 'valkey-server'].flatMap((name) => installed(name, name));
  if (!program) throw new CannotCopy('redis-server is not installed', 'Install it. It need not be running.');
  const { original, login, keyspace } = await logIn(source);
  const { user, password } = login;
  const used = [...keyspace.matchAll(/^db(\d+):/gm)].map(([, number]) => Number(number));
  const settings = [
    'port 0\nunixsocket ../socket\ndir data',
    // With a rule for saving, however far off, it also saves when it is stopped.
    'save 999999 1',
    `databases ${Math.max(15, ...used) + 1}`,
    ...(password ? [`user ${quoted(user ?? 'default')} on ${quoted(`>${password}`)} ~* &* +@all`] : []),
  ];
  const argv = [program, 'data/settings.conf'];
  const server = { argv, socket: 'socket', ready: /ready to accept connections/i, stopSignal: 'TERM' as const };
  try {
    await source.seed.grow(
      server,
      () => true,
      async ({ data, start }) => {
        fs.writeFileSync(path.join(data, 'settings.conf'), `${settings.join('\n')}\n`);
        const target = await connect({ path: await start(), username: user, password });
        try {
          for (const number of used) await copyKeys(original, target, number);
        } finally {
          target.disconnect();
        }
      },
    );
  } finally {
    original.disconnect();
  }
}

const quoted = (text: string): string => `"${Buffer.from(text).toString('hex').replace(/../g, '\\x$&')}"`;

async function logIn({
  host,
  port,
  words,
  answer,
}: Source): Promise<{ original: Redis; login: Login; keyspace: string }> {
  const isOpen = answer.toString().startsWith('+');
  const named = (await words.logins(port, ['redis', 'valkey'])).filter(
    ({ user, password }) => password && (user || !isOpen),
  );
  let refusal = '';
  for (const login of [...named, {}] as Login[]) {
    let original: Redis | undefined;
    try {
      original = await connect({ host, port });
      if (login.password) await original.call('AUTH', ...(login.user ? [login.user] : []), login.password);
      return { original, login, keyspace: await original.info('keyspace') };
    } catch (error) {
      original?.disconnect();
      refusal = messageOf(error);
    }
  }
  throw new CannotCopy(
    `no login that the project names can read it (${refusal})`,
    'Put its URL into a variable under `env`, or a file under `copy`.',
  );
}

async function connect(options: RedisOptions): Promise<Redis> {
  const quiet = { lazyConnect: true, enableReadyCheck: false, disableClientInfo: true, retryStrategy: null };
  // The call that meets an error rejects with it too.
  const client = new Redis({ ...options, ...quiet, protocol: 2 }).on('error', () => undefined);
  await client.connect();
  return client;
}

/** Key by key, since a snapshot would have the operator's server write to its disk. */
async function copyKeys(original: Redis, target: Redis, database: number): Promise<void> {
  const copyKey = async (key: Buffer) => {
    const [value, milliseconds] = await Promise.all([original.dumpBuffer(key), original.pttl(key)]);
    if (value && milliseconds !== -2) await target.restore(key, Math.max(milliseconds, 0), value, 'REPLACE');
  };
  try {
    await Promise.all([original.select(database), target.select(database)]);
    for await (const keys of original.scanBufferStream({ count: 1000 }))
      await Promise.all((keys as Buffer[]).map(copyKey));
  } catch (error) {
    throw new CannotCopy(
      `its keys cannot be copied (${messageOf(error)})`,
      'Install a redis-server that is as new as that server, and let the login use SCAN and DUMP.',
    );
  }
}
