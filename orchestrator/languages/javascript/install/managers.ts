// The package managers, and how each writes its lockfile.
import fs from 'node:fs';
import path from 'node:path';
import { parse, parseAllDocuments } from 'yaml';
import * as z from 'zod';
import { GATEWAY } from '../../../workspace/installs/installer.ts';
import { inHome } from '../../../workspace/toolchain/tool.ts';

export interface Locked {
  name: string;
  version: string;
  /** Where it comes from, when the lockfile says so: an address, or a path after `file:`. */
  source?: string;
  integrity?: string;
  /** Whether it runs a script when it is installed. Only npm's lockfile always says, and pnpm's did before version 9. */
  hasScripts?: boolean;
}

export interface Manager {
  lockfile: string;
  /** Whether this lockfile is its own. */
  reads?: (text: string) => boolean;
  /** What it leaves in a project that it has installed. */
  marks: string[];
  /** Its copy of the lockfile that it last installed, where it leaves the packages of earlier ones in place. */
  current?: string;
  /** Throws for a lockfile that cannot be read. */
  packagesIn: (text: string) => Locked[];
  /** What a person runs. */
  command: string;
  /** Flags that keep every script from running. */
  withoutScripts: string;
  /** Runs the scripts of the packages named after it. */
  rebuild: string;
  run: string;
  /** Variables that aim it at the gateway, and at the operator's cache. `dir` is the checkout's project. */
  prepare: (dir: string, config: Record<string, unknown>) => { env: Record<string, string>; caches: string[] };
}

const Text = z.string().optional().catch(undefined);
const Flag = z.boolean().optional();
const mapOf = <T extends z.ZodRawShape>(shape: T) => z.record(z.string(), z.object(shape)).default({});
const NpmLock = z.object({
  lockfileVersion: z.number().min(2),
  packages: mapOf({ name: Text, version: Text, resolved: Text, integrity: Text, link: Flag, hasInstallScript: Flag }),
});
const PnpmLock = z.object({
  packages: mapOf({
    version: Text,
    requiresBuild: Flag,
    optional: Flag,
    resolution: z.object({ integrity: Text, tarball: Text, repo: Text, directory: Text }).optional(),
  }),
});
const BerryLock = mapOf({ version: Text, resolution: Text, checksum: Text });

const isBerry = (text: string) => text.includes('\n__metadata:');
/** `@scope/name@1.0.0` as its name and the rest. */
const split = (id: string) => /^\/?(@?[^@]+)@(.*)/.exec(id)?.slice(1) ?? [id];

const npmFor = (lockfile: string): Manager => ({
  lockfile,
  marks: ['node_modules/.package-lock.json'],
  packagesIn: (text) =>
    Object.entries(NpmLock.parse(JSON.parse(text)).packages)
      .filter(([place, { link }]) => place.includes('node_modules/') && !link)
      .map(([place, { name, version = '', resolved, integrity, hasInstallScript = false }]) => ({
        name: name ?? place.split('node_modules/').at(-1) ?? '',
        version,
        source: resolved,
        integrity,
        hasScripts: hasInstallScript,
      })),
  command: 'npm ci',
  withoutScripts: '--ignore-scripts --no-audit --no-fund --prefer-offline',
  rebuild: 'npm rebuild',
  run: 'npm run',
  prepare(_dir, config) {
    const cache = Text.parse(config.cache) ?? inHome('.npm');
    // Its index and its logs hold addresses, which may hold a password.
    const content = path.join(cache, '_cacache/content-v2');
    return { env: { npm_config_registry: GATEWAY, npm_config_cache: cache }, caches: [content] };
  },
});

const pnpm: Manager = {
  lockfile: 'pnpm-lock.yaml',
  marks: ['node_modules/.modules.yaml'],
  current: 'node_modules/.pnpm/lock.yaml',
  packagesIn: (text) =>
    parseAllDocuments(text)
      .flatMap((document) => Object.entries(PnpmLock.parse(document.toJS()).packages))
      .map(([id, { version, requiresBuild, optional, resolution: { integrity, tarball, repo, directory } = {} }]) => {
        const [name = '', inId = ''] = split(id.replace(/\(.*/, ''));
        return {
          name,
          version: version ?? inId,
          source: tarball ?? repo ?? (directory && `file:${directory}`),
          integrity,
          // It marked every optional package so.
          hasScripts: optional ? undefined : requiresBuild,
        };
      }),
  command: 'pnpm install --frozen-lockfile',
  withoutScripts: '--ignore-scripts --prefer-offline',
  rebuild: 'pnpm --recursive --include-workspace-root rebuild',
  run: 'pnpm run',
  prepare(dir) {
    const state = path.join(dir, 'node_modules/.modules.yaml');
    const { storeDir = '' } = z
      .object({ storeDir: Text })
      .parse(fs.existsSync(state) ? parse(fs.readFileSync(state, 'utf8')) : {});
    const isStore = /\/v\d+$/.test(storeDir) && fs.existsSync(path.join(storeDir, 'files'));
    // Checking a lockfile against its policies needs the registry, also for a script and for what the store has.
    const settings = {
      registry: GATEWAY,
      fetch_retries: '0',
      trust_lockfile: 'true',
      ...(isStore && { store_dir: path.dirname(storeDir) }),
    };
    // Version 11 changed the prefix of its variables.
    const env = Object.entries(settings).flatMap(([name, value]) =>
      ['npm', 'pnpm'].map((prefix) => [`${prefix}_config_${name}`, value] as const),
    );
    return { env: Object.fromEntries(env), caches: isStore ? [storeDir] : [] };
  },
};

const classicYarn: Manager = {
  lockfile: 'yarn.lock',
  reads: (text) => !isBerry(text),
  marks: ['node_modules/.yarn-integrity'],
  packagesIn: (text) =>
    text.split(/\n(?=[^\s#])/).flatMap((block) => {
      const field = (name: string) => new RegExp(`^  ${name} "?([^"\\n\\r]+)`, 'm').exec(block)?.[1];
      const [name = '', range = ''] = split(/^"?([^",\n]+?)"?(,|:\s*\n)/.exec(block)?.[1] ?? '');
      const [version, source] = [
        field('version'),
        field('resolved') ?? (range.startsWith('file:') ? range : undefined),
      ];
      const real = range.startsWith('npm:') ? split(range.slice(4))[0] : name;
      return version ? { name: real ?? name, version, source, integrity: field('integrity') } : [];
    }),
  command: 'yarn install --frozen-lockfile',
  withoutScripts: '--ignore-scripts --prefer-offline --non-interactive',
  // It has no command for this, and npm reads its layout.
  rebuild: 'npm rebuild',
  run: 'yarn run',
  prepare() {
    const usual = process.getuid?.() === 0 ? '/usr/local/share/.cache' : inHome('.cache');
    const cache = process.env.YARN_CACHE_FOLDER ?? path.join(process.env.XDG_CACHE_HOME ?? usual, 'yarn');
    return { env: { YARN_REGISTRY: GATEWAY, npm_config_registry: GATEWAY, YARN_CACHE_FOLDER: cache }, caches: [cache] };
  },
};

const yarn: Manager = {
  lockfile: 'yarn.lock',
  reads: isBerry,
  marks: ['node_modules/.yarn-state.yml', '.pnp.cjs'],
  packagesIn: (text) =>
    Object.values(BerryLock.parse(parse(text))).flatMap(({ version = '', resolution, checksum }) => {
      const [name = '', from = ''] = split(resolution ?? '');
      if (!resolution || /^(workspace|link|portal|patch):/.test(from)) return [];
      const source = from.startsWith('npm:') ? /__archiveUrl=([^&]+)/.exec(from)?.[1] : from.replace(/(#|::).*/, '');
      return { name, version, source: source && decodeURIComponent(source), integrity: checksum };
    }),
  command: 'yarn install --immutable',
  withoutScripts: '--mode=skip-build',
  rebuild: 'yarn rebuild',
  run: 'yarn run',
  prepare() {
    const data = process.env.XDG_DATA_HOME;
    const shared = process.env.YARN_GLOBAL_FOLDER ?? (data ? path.join(data, 'yarn/berry') : inHome('.yarn/berry'));
    const env = {
      YARN_NPM_REGISTRY_SERVER: GATEWAY,
      YARN_UNSAFE_HTTP_WHITELIST: new URL(GATEWAY).hostname,
      YARN_GLOBAL_FOLDER: shared,
      // The packages must outlast the install, and the operator's cache is only lent to it.
      YARN_ENABLE_GLOBAL_CACHE: 'false',
      YARN_CACHE_FOLDER: '.yarn/cache',
      YARN_ENABLE_TELEMETRY: 'false',
      YARN_HTTP_RETRY: '0',
    };
    return { env, caches: [path.join(shared, 'cache')] };
  },
};

export const MANAGERS = [npmFor('npm-shrinkwrap.json'), npmFor('package-lock.json'), pnpm, classicYarn, yarn];
