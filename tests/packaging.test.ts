import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CHECKS, SHOP } from './support/cli.ts';
import { repository, ROOT, scratch, write } from './support/repository.ts';
import { eventually, server } from './support/server.ts';

const NOT_SOURCE = new Set([
  '.git',
  'node_modules',
  'dist',
  'artifacts',
  'keys',
  'records',
  'index',
  '.demo',
  'skills/learned',
  'dashboard/.next/cache',
  'dashboard/.next/dev',
]);

test('the installed tarball finds, proves and verifies a fix, and serves the demo', { timeout: 600_000 }, async () => {
  // Packing rebuilds dist/, which the other tests are using, so it happens in a copy.
  const [source, user] = [scratch(), scratch()];
  fs.cpSync(ROOT, source, { recursive: true, filter: (file) => !NOT_SOURCE.has(path.relative(ROOT, file)) });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(source, 'node_modules'));
  await execa('npm', ['pack', '--pack-destination', user], { cwd: source }).catch((cause) => {
    throw new Error('Packing failed. Next cannot build in this copy, so run `pnpm build` first.', { cause });
  });
  const [tarball] = fs.readdirSync(user);
  write(user, { 'package.json': '{}' });
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', `./${tarball}`], { cwd: user });
  fs.rmSync(source, { recursive: true });

  const installed = path.join(user, 'node_modules/.bin/replayx');
  const repo = repository(SHOP);
  const options = { cwd: repo, env: { NODE_PATH: '', REPLAYX_HOME: scratch() }, reject: false };
  const replayx = async (...args) => JSON.parse((await execa(installed, [...args, '--json'], options)).stdout);
  const run = await replayx('run', ...CHECKS);
  expect(run.cause).toContain('price.js:2');
  expect(await replayx('prove', '--patch', run.patch ?? run.candidate, ...CHECKS, '--no-sandbox')).toMatchObject({
    verdict: 'passed',
  });
  expect(await replayx('verify', 'last')).toMatchObject({ intact: true });

  const demo = await server(['demo', '--shop-port', '0', '--workers', '1'], {
    command: [installed],
    env: { NODE_PATH: '' },
  });
  await eventually(demo.output).toContain('/replay/');
  const replay = await demo.page(/\/replay\/\S+/.exec(demo.output())![0]);
  expect(replay).toMatchObject({ status: 200, text: expect.stringContaining('Receipts for marketplace orders') });
  await eventually(demo.output).toContain('that a hidden test stops');
  const assets = new Set(replay.text.match(/\/_next\/static\/[^"\\]+/g));
  expect([...assets].join()).toMatch(/\.css/);
  for (const route of [...assets, '/', '/new', '/skills', '/ops', '/analytics']) {
    expect((await demo.page(route)).status, route).toBe(200);
  }
  expect((await execa(installed, ['export', 'last', '--out', path.join(user, 'replay.html')], options)).exitCode).toBe(
    0,
  );
});
