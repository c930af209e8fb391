// The project's own commands that people run by hand before its tests.
import fs from 'node:fs';
import path from 'node:path';
import { NEVER_ENDS } from '../../../languages/build.ts';
import { parseManifest } from '../../../workspace/package-scripts.ts';
import type { Need } from './need.ts';
import type { Bench } from './trial.ts';

export interface Steps {
  /** In the order in which they run. */
  builds: Need[];
  /** Each of these may bring the tests' database up to date, the likeliest first. */
  migrations: Need[];
}

const BUILDS = [/^(\w+:)?(generate|codegen|gen)(:\w+)?$/, /^(build|compile)$/];
const MIGRATIONS = [
  /^(?=.*test)(?=.*migrat)(?!.*(down|undo|rollback|reset|create|new))/,
  /^(\w+[:-])?migrat(e|ions?)[:-](deploy|up|latest|run)$/,
  /^(\w+[:-])?migrate$/,
];
const NO_DEPLOYMENT = /migrate[ :-]deploy/g;

/** Those that the suite runs itself are left out, and all of them where the operator has given a `setup`. */
export function stepsOf({ project, settings, suite }: Bench): Steps {
  if (settings.setup) return { builds: [], migrations: [] };
  const has = (file: string) => fs.existsSync(path.join(project.dir, file));
  const read = (file: string) => (has(file) ? fs.readFileSync(path.join(project.dir, file), 'utf8') : '');
  const scripts = parseManifest(read('package.json'))?.scripts ?? {};
  const inSuite = [suite, scripts.pretest, scripts.test].join(' ').split(/[\s;&|]+/);
  const manager = /^(pnpm|yarn)(?= )/.exec(suite)?.[0] ?? 'npm';
  const known = [
    ...Object.entries(scripts).map(([name, text]) => ({ name, text, command: `${manager} run ${name}` })),
    ...[...read('Makefile').matchAll(/^([\w-]+) *:(?!=).*((?:\n\t.*)*)/gm)].map(([, name = '', text = '']) => ({
      name,
      text,
      command: `make ${name}`,
    })),
  ].filter(
    ({ name, text }) =>
      /^[\w:-]+$/.test(name) && !inSuite.includes(name) && !NEVER_ENDS.test(text.replace(NO_DEPLOYMENT, '')),
  );
  const named = (patterns: RegExp[]) =>
    patterns.flatMap((pattern) => known.find(({ name }) => pattern.test(name))?.command ?? []);

  const interpreter = /^\S+(?= -m )/.exec(suite)?.[0];
  const byTools = [
    has('prisma/migrations') && 'npx --no -- prisma migrate deploy',
    has('alembic.ini') && interpreter && `${interpreter} -m alembic upgrade head`,
  ].filter((command) => typeof command === 'string');
  const asNeeds = (commands: string[]) => [...new Set(commands)].map((name): Need => ({ key: 'setup', name }));
  const isMigrated = inSuite.some((word) => /migrat/.test(word));
  return { builds: asNeeds(named(BUILDS)), migrations: isMigrated ? [] : asNeeds([...named(MIGRATIONS), ...byTools]) };
}
