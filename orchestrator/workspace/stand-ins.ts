import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { RUNNERS } from '../runners/index.ts';
import { FOLDER_VARIABLE, HELD_OPTIONS } from '../runners/reports/log.ts';
import type { View } from './sandboxes/sandbox.ts';

const STAND_INS = RUNNERS.flatMap(({ results }) => results?.standIn ?? []);
const FOLDER = 'stand-ins';

/**
 * No probe can be loaded into a compiled runner. A script of its name ahead on PATH lets one start it instead, however
 * deep in a Makefile it is called. `out` is the folder that the command sees as `view.out`.
 */
export function withStandIns(env: Record<string, string>, out: string, view: View): Record<string, string> {
  const searchPath = env.PATH ?? '';
  const isInstalled = (program: string) => searchPath.split(':').some((dir) => fs.existsSync(path.join(dir, program)));
  const needed = env[FOLDER_VARIABLE] ? STAND_INS.filter(({ program }) => isInstalled(program)) : [];
  if (needed.length === 0) return env;
  fs.mkdirSync(path.join(out, FOLDER));
  for (const { program, words, probe } of needed) {
    const start = quote([process.execPath, path.join(view.probes, probe)]);
    const script = [
      '#!/bin/sh',
      `real=$(PATH=${quote([searchPath])}; command -v ${program})`,
      `[ -z "$${FOLDER_VARIABLE}" ] || case " $* " in ${words.map((word) => `*" ${word} "*`).join('|')})`,
      `  ${HELD_OPTIONS}=$NODE_OPTIONS NODE_OPTIONS= exec ${start} "$real" "$@" ;;`,
      'esac',
      'exec "$real" "$@"',
    ];
    fs.writeFileSync(path.join(out, FOLDER, program), script.join('\n'), { mode: 0o755 });
  }
  return { ...env, PATH: `${path.join(view.out, FOLDER)}:${searchPath}` };
}
