// Seatbelt's rules for one command. The last rule that matches wins.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PROBE_FOLDER } from '../../../contracts/installation.ts';
import { upwards } from '../../toolchain/tool.ts';
import type { Job } from '../sandbox.ts';

const subpath = (folder: string) => `(subpath ${JSON.stringify(folder)})`;

export function profileOf(job: Job): string {
  const writable = [job.copy.dir, job.dir, ...job.caches.flatMap(({ upper }) => upper ?? [])];
  return [
    '(version 1) (allow default)',
    '(deny network*)',
    // A server that names no address binds them all, and is still reached only through loopback.
    '(allow network-bind (local ip "*:*"))',
    '(allow network-inbound (local ip "localhost:*"))',
    '(allow network-outbound (remote ip "localhost:*"))',
    ...[job.copy.dir, job.dir].flatMap((folder) => [
      `(allow network-bind network-inbound (local unix-socket ${subpath(folder)}))`,
      `(allow network-outbound (remote unix-socket ${subpath(folder)}))`,
    ]),
    `(deny file-write*) (allow file-write* ${['/dev', ...writable].map(subpath).join(' ')})`,
    ...readingRules(job, writable),
  ].join('\n');
}

/** Outer folders first, so that the deepest rule decides. */
function readingRules({ machine, copy, dependencies, readable, caches }: Job, writable: string[]): string[] {
  const scratch = path.dirname(copy.dir);
  const shown = [
    ...machine.readable,
    ...readable,
    ...writable,
    ...machine.files.values(),
    ...machine.pinsAbove.map(({ name }) => path.join(scratch, name)),
    ...dependencies.map(({ root, name }) => fs.realpathSync(path.join(root, name))),
    ...caches.flatMap(({ lower, original }) => [lower, original ?? []].flat()),
    PROBE_FOLDER,
  ];
  const rule = (verb: string) => (file: string) => ({ file, text: `(${verb} file-read-data ${subpath(file)})` });
  const rules = [
    ...[os.homedir(), ...machine.homes].map(rule('deny')),
    ...shown.map(rule('allow')),
    ...[...machine.hidden, ...machine.files.keys()].map(rule('deny')),
  ];
  // Tools list the folders above their own in search of settings. That shows names, and no file's content.
  const above = upwards(scratch).map((folder) => `(allow file-read-data (literal ${JSON.stringify(folder)}))`);
  return [...rules.sort((a, b) => a.file.length - b.file.length).map(({ text }) => text), ...above];
}
