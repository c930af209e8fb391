import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { has } from './programs.ts';
import { scratch, write } from './repository.ts';
import { eventually } from './server.ts';

// Debian keeps nginx out of an ordinary user's PATH.
const PATH = `${process.env.PATH}:/usr/sbin`;

export const hasTlsProxy = () => has('nginx and openssl', 'PATH="$PATH:/usr/sbin" nginx -v && openssl version');

/** Has nginx, with its defaults and a certificate of its own, pass `https://localhost:PORT` on to a loopback port. */
export async function tlsProxy(port, upstream) {
  const dir = scratch();
  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost';
  execFileSync('openssl', `${request} -keyout key.pem -out cert.pem`.split(' '), { cwd: dir, stdio: 'pipe' });
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${name};`);
  write(dir, {
    'nginx.conf': `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
      http {
        access_log off; ${folders.join(' ')}
        server {
          listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
          location / { proxy_pass http://127.0.0.1:${upstream}; }
        }
      }`,
  });
  const child = spawn('nginx', ['-p', dir, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  let output = '';
  child.stderr.on('data', (chunk) => (output += chunk));
  // It writes its id once it listens.
  await eventually(() => fs.existsSync(path.join(dir, 'nginx.pid')) || child.exitCode !== null).toBe(true);
  if (child.exitCode !== null) throw new Error(`nginx did not start:\n${output}`);
}
