import { parseManifest } from '../../workspace/package-scripts.ts';
import { NEVER_ENDS } from '../build.ts';
import type { Folder } from '../language.ts';

const BUILD = /^(build|compile)$/;
const TYPE_CHECK = /^(type-?check|check[-:]?types?|types?:check|(test|lint)[-:](types?|tsc?|typescript)|tsc)$/;

/** The package's build and type check, unless a command that is run anyway calls them. */
export async function detectScripts({ has, read, isInstalled, expand, suite, commands }: Folder): Promise<string[]> {
  const { scripts = {} } = parseManifest(await read('package.json')) ?? {};
  const run = /^(pnpm|yarn)(?= )/.exec(suite)?.[0].concat(' run') ?? 'npm run';
  const names = [BUILD, TYPE_CHECK].flatMap((kind) => Object.keys(scripts).find((name) => kind.test(name)) ?? []);
  const texts = (await Promise.all(commands.map(expand))).join('\n').split('\n');
  const builds: string[] = [];
  for (const name of names) {
    const text = await expand(`${run} ${name}`);
    if (!texts.includes(scripts[name] ?? '') && !NEVER_ENDS.test(text)) builds.push(`${run} ${name}`);
    texts.push(...text.split('\n'));
  }
  const isChecked = names.some((name) => TYPE_CHECK.test(name)) || /\b(vue-)?tsc\b/.test(texts.join('\n'));
  return has('tsconfig.json') && isInstalled('node_modules/.bin/tsc') && !isChecked
    ? [...builds, 'npx --no -- tsc --noEmit']
    : builds;
}
