import path from 'node:path';
import { recordsOf } from '../../workspace/records.ts';
import type { Probe } from '../language.ts';
import { Source } from './syntax/source.ts';

export const probe: Probe = {
  loader: { variable: 'NODE_OPTIONS', separator: ' ', programs: ['node'] },
  load({ folder, commandText, watch, talks, isBuilt, writable }) {
    // Under its permission model, Node refuses to start with a preload that it may not read.
    if (/--(experimental-)?permission\b/.test(commandText)) return '';
    const preloads = talks ? ['scenarios.cjs'] : watch ? ['report.cjs', 'watch.cjs'] : ['report.cjs'];
    return [
      ...preloads.map((file) => `--require ${JSON.stringify(path.join(folder, file))}`),
      ...(isBuilt ? ['--enable-source-maps'] : []),
      ...(writable ? confineTo(writable) : []),
    ].join(' ');
  },
  follows: (source) => source instanceof Source,
  assertions: /^(assert|expect)|\.expect$/,
  isProgram(records, checks) {
    const entry = recordsOf('launch', records)[0]?.entry;
    return Boolean(entry && !checks.has(entry));
  },
};

/** Node's permission model keeps an experiment's writes inside its copy and lets it start no program. */
function confineTo(folders: string[]): string[] {
  const flag = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  const writable = folders.map((folder) => `--allow-fs-write=${JSON.stringify(`${folder}/*`)}`);
  return [flag, '--allow-fs-read=*', '--allow-worker', '--no-warnings', ...writable];
}
