// Builds what programs import from the package, with its declarations.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import { execa } from 'execa';
import endpoints from '../orchestrator/client/endpoints.ts';
import manifest from '../package.json' with { type: 'json' };

const TYPES = 'dist/types';
/** What the declarations, and zod's, name of the platform. A project may have neither Node's types nor the browser's. */
const PLATFORM = '/// <reference lib="es2022" />\ndeclare global { interface AbortSignal {} interface URL {} }\n';

/** Each of `exports` that has `types` is an entry. Its source is the file that those are the declarations of. */
const entries = Object.values(manifest.exports)
  .filter((entry) => typeof entry === 'object')
  .map(({ types, default: bundle }) => ({
    types,
    in: path.join('orchestrator', path.relative(TYPES, types)).replace(/\.d\.ts$/, '.ts'),
    out: path.basename(bundle, '.mjs'),
  }));

const inlineEndpoints: Plugin = {
  name: 'endpoints',
  setup: (plugin) =>
    plugin.onLoad({ filter: /client\/endpoints\.ts$/ }, () => ({
      contents: `export default ${JSON.stringify(endpoints)};`,
    })),
};

await Promise.all([
  build({
    entryPoints: entries.map((entry) => ({ in: entry.in, out: entry.out })),
    plugins: [inlineEndpoints],
    outdir: 'dist',
    outExtension: { '.js': '.mjs' },
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    logLevel: 'warning',
  }),
  declare(),
]);

/** A user has only the package's `dependencies`, so what an entry exports may use no types but theirs, and none of Node's. */
async function declare(): Promise<void> {
  const tsc = (...args: string[]) =>
    execa('tsc', ['--ignoreConfig', '--strict', '--module', 'nodenext', ...args], { preferLocal: true });
  fs.rmSync(TYPES, { recursive: true, force: true });
  const emit = ['--declaration', '--emitDeclarationOnly', '--noCheck', '--rootDir', 'orchestrator', '--outDir', TYPES];
  await tsc(...emit, '--types', 'node', ...entries.map((entry) => entry.in));
  for (const { types } of entries) fs.writeFileSync(types, PLATFORM + fs.readFileSync(types, 'utf8'));

  // That also declared all that the entries only use inside.
  const { stdout } = await tsc('--listFilesOnly', ...entries.map(({ types }) => types));
  const reached = new Set(stdout.split('\n').map((file) => path.resolve(file)));
  for (const file of fs.readdirSync(TYPES, { recursive: true, encoding: 'utf8' })) {
    if (file.endsWith('.d.ts') && !reached.has(path.resolve(TYPES, file))) fs.rmSync(path.join(TYPES, file));
  }
}
