// Inside the sandbox: serves each host service on its usual loopback port, then runs the command.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { forwardTo } from './forward.ts';

const [sockets = '', program = '', ...args] = process.argv.slice(2);
const servers = fs
  .readdirSync(sockets)
  .map((port) =>
    net
      .createServer({ allowHalfOpen: true }, forwardTo({ path: path.join(sockets, port) }))
      .listen(Number(port), '127.0.0.1'),
  );

void Promise.all(servers.map((server) => once(server, 'listening'))).then(() =>
  spawn(program, args, { stdio: 'inherit' }).on('exit', (code) => process.exit(code ?? 1)),
);
