// A package registry on loopback, which serves the files that a test gives it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { onTestFinished } from 'vitest';
import { scratch, write } from './repository.ts';

export const digest = (algorithm, bytes, encoding = 'hex') => createHash(algorithm).update(bytes).digest(encoding);

export function tarball(folder, files) {
  const dir = scratch();
  write(`${dir}/${folder}`, files);
  return execFileSync('tar', ['czf', '-', folder], { cwd: dir });
}

export function zip(files) {
  const script = `import io, json, sys, zipfile
out = io.BytesIO()
with zipfile.ZipFile(out, "w") as archive:
    for name, text in json.load(sys.stdin).items(): archive.writestr(name, text)
sys.stdout.buffer.write(out.getvalue())`;
  return execFileSync('python3', ['-c', script], { input: JSON.stringify(files) });
}

/** With `authorization`, it answers only to that header. */
export async function registry(authorization?: string) {
  const [files, asked] = [new Map<string, string | Buffer>(), [] as string[]];
  const server = http.createServer(({ url = '', headers }, response) => {
    asked.push(url);
    const file = files.get(decodeURIComponent(url).slice(1));
    if (authorization && headers.authorization !== authorization) return void response.writeHead(401).end();
    response.writeHead(file ? 200 : 404, { 'content-type': url.endsWith('/') ? 'text/html' : 'application/json' });
    response.end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

  /** Publishes an npm package whose export is `code`. */
  const publish = (name, version, code, more = {}) => {
    const manifest = { name, version, ...more };
    const bytes = tarball('package', {
      'package.json': JSON.stringify(manifest),
      'index.js': `module.exports = ${code};`,
    });
    const archive = `${name}/-/${name.replace(/.*\//, '')}-${version}.tgz`;
    const dist = {
      tarball: url + archive,
      shasum: digest('sha1', bytes),
      integrity: `sha512-${digest('sha512', bytes, 'base64')}`,
    };
    const { versions, time } = JSON.parse(String(files.get(name) ?? '{}'));
    const listing = {
      name,
      'dist-tags': { latest: version },
      versions: { ...versions, [version]: { ...manifest, dist } },
      time: { ...time, [version]: '2020-01-01T00:00:00.000Z' },
    };
    files.set(archive, bytes).set(name, JSON.stringify(listing));
  };
  return { url, files, asked, publish, stop };
}
