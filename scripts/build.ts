// Bundles the command line, and the probes that run inside a project's own processes.
import { cpSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import './build-export.ts';
import './build-library.ts';

const shared = { bundle: true, platform: 'node', target: 'node20', logLevel: 'warning' } as const;
const sources = readdirSync('orchestrator', { recursive: true, encoding: 'utf8' }).map(
  (file) => `orchestrator/${file}`,
);
const probes = sources
  .filter((file) => file.endsWith('.probe.ts'))
  .map((file) => ({ in: file, out: path.basename(file, '.probe.ts') }));

/** `runners:NAME` is the NAME.ts of every runner that has one, so that a probe needs no list of its own. */
const gatherRunners: Plugin = {
  name: 'runners',
  setup(plugin) {
    plugin.onResolve({ filter: /^runners:/ }, ({ path: name }) => ({
      path: name.slice('runners:'.length),
      namespace: 'runners',
    }));
    plugin.onLoad({ filter: /./, namespace: 'runners' }, ({ path: name }) => {
      const folders = sources.flatMap(
        (file) => new RegExp(`^orchestrator/runners/([^/]+)/${name}\\.ts$`).exec(file)?.[1] ?? [],
      );
      const imports = folders.map((folder, index) => `import * as adapter${index} from './${folder}/${name}.ts';`);
      const fields = folders.map((folder, index) => `'${folder}': adapter${index}`);
      return {
        contents: `${imports.join('')} export default { ${fields.join()} };`,
        resolveDir: 'orchestrator/runners',
      };
    });
  },
};

await Promise.all([
  build({
    ...shared,
    entryPoints: { cli: 'orchestrator/cli/main.ts' },
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    // Less to parse at each start. Names stay, so that a stack trace can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    chunkNames: 'chunks/[name]-[hash]',
    outExtension: { '.js': '.mjs' },
    external: ['oxc-parser', '@temporalio/*'],
    // Bundled CommonJS libraries call `require` for Node's own modules.
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  }),
  build({
    ...shared,
    entryPoints: probes,
    plugins: [gatherRunners],
    outdir: 'dist/probe',
    alias: { 'oxc-parser': './scripts/no-parser.ts' },
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
  }),
  build({
    ...shared,
    entryPoints: ['orchestrator/plugins/host/main.ts', 'orchestrator/plugins/host/hooks.ts'],
    outdir: 'dist/plugin-host',
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
  }),
  // A worker bundles this again, with the version of Temporal that is installed beside it.
  build({
    entryPoints: ['orchestrator/service/temporal/workflow.ts'],
    outfile: 'dist/workflow.mjs',
    logLevel: 'warning',
  }),
]);
cpSync('orchestrator/workers/prompts', 'dist/prompts', { recursive: true });
// What a language runs as it is written goes into a folder of that language's name.
for (const file of sources) {
  const [, language, rest] = /^orchestrator\/languages\/([^/]+)\/runtime\/(.*\.(?!ts$|pyc$)\w+)$/.exec(file) ?? [];
  if (rest) cpSync(file, `dist/probe/${language}/${rest}`);
}
for (const file of sources.filter((name) => /^orchestrator\/runners\/.*\.py$/.test(name)))
  cpSync(file, `dist/probe/python/replayx_probe/${path.basename(file)}`);
