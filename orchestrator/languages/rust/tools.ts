import path from 'node:path';
import { tomlWith } from '../../workspace/toolchain/credentials.ts';
import {
  childrenOf,
  existing,
  folderOf,
  inHome,
  inside,
  isFolder,
  isReadable,
  textOf,
  upwards,
  whole,
} from '../../workspace/toolchain/tool.ts';
import type { Cache, Checkout, Tool } from '../../workspace/toolchain/tool.ts';

const rustup: Tool = {
  variables: ['RUSTUP_(HOME|TOOLCHAIN)'],
  pins: { 'rust-toolchain': whole, 'rust-toolchain.toml': whole },
  needs({ dir }) {
    const home = folderOf('RUSTUP_HOME', inHome('.rustup'));
    const chosen = process.env.RUSTUP_TOOLCHAIN ?? overrideFor(dir, textOf(path.join(home, 'settings.toml')) ?? '');
    return {
      env: (seen) => ({
        ...existing({ RUSTUP_HOME: home }),
        // An override names the checkout's path, so it misses a copy that lies elsewhere.
        ...(chosen && seen(dir) !== dir && { RUSTUP_TOOLCHAIN: chosen }),
        RUSTUP_AUTO_INSTALL: '0',
      }),
      homes: [home],
      readable: inside(home, 'toolchains', 'settings.toml'),
      installations: childrenOf(path.join(home, 'toolchains')),
    };
  },
};

/** What `rustup override` set for a folder, unless a nearer file chooses. */
function overrideFor(dir: string, settings: string): string | undefined {
  const overrides = new Map([...settings.matchAll(/^"(\/.*)" = "(.*)"$/gm)].map(([, folder, name]) => [folder, name]));
  const hasFile = (folder: string) => inside(folder, 'rust-toolchain', 'rust-toolchain.toml').some(isReadable);
  return overrides.get(upwards(dir).find((folder) => overrides.has(folder) || hasFile(folder)));
}

// Left out are tokens, proxies and [env], and the target folder and a compiler cache, which both sides would share.
const cargoSettings = tomlWith(
  'alias',
  'source',
  'patch',
  'registries.*.index',
  'registry.default',
  'target',
  'profile',
  'resolver',
  'unstable',
  'net.offline',
  'build.jobs',
  'build.target',
  'build.incremental',
  'build.rustflags',
  'build.rustdocflags',
);

/** The folders that these settings put in a registry's place. */
const sourcesIn = (file: string): string[] =>
  [...(textOf(file) ?? '').matchAll(/^(?:directory|local-registry) *= *["'](.*)["']/gm)].map(([, folder = '']) =>
    path.resolve(file, '../..', folder),
  );

const cargo: Tool = {
  variables: [
    'CARGO_(HOME|INCREMENTAL|BUILD_(JOBS|TARGET)|PROFILE_\\w+|REGISTRIES_CRATES_IO_PROTOCOL)|RUST(DOC)?FLAGS|RUST_MIN_STACK',
  ],
  pins: { '.cargo/config.toml': cargoSettings, '.cargo/config': cargoSettings },
  needs(checkout) {
    const home = folderOf('CARGO_HOME', inHome('.cargo'));
    const settings = inside(home, 'config.toml', 'config');
    const crates = checkout.tracked.filter((file) => path.basename(file) === 'Cargo.toml');
    const downloads = crates.length > 0 ? inside(home, 'registry', 'git') : [];
    return {
      // Offline, it takes what the registry's cache has where it would wait for the index.
      env: (seen) => ({ CARGO_HOME: seen(home), CARGO_NET_OFFLINE: 'true' }),
      homes: [home],
      readable: [...inside(home, 'bin', 'env'), ...settings.flatMap(sourcesIn)],
      // They name the address that a clone was fetched from, with any login.
      credentials: childrenOf(path.join(home, 'git/db')).map((clone) => path.join(clone, 'FETCH_HEAD')),
      files: Object.fromEntries(settings.map((file) => [file, textOf(file, cargoSettings)])),
      caches: [
        ...downloads.map((folder): Cache => ({ folder, fixed: 'all' })),
        ...crates.flatMap((file) => buildsOf(path.join(checkout.root, path.dirname(file)), checkout)),
      ],
    };
  },
};

/**
 * What a target folder holds of other people's crates. Cargo tells by a file's time whether a build of the project's own
 * is fresh, which says nothing across copies. So those are dropped, and no finished program is brought along.
 */
function buildsOf(crate: string, { tracked, root }: Checkout): Cache[] {
  const at = path.join(crate, 'target');
  const lock = path.join(crate, 'Cargo.lock');
  const target = folderOf('CARGO_TARGET_DIR', at);
  if (!isFolder(target) || textOf(lock) === null) return [];
  if (tracked.some((file) => file.startsWith(`${path.relative(root, at)}/`))) return [];
  // Cargo takes a vendored crate for unchanged, and a patch may change it.
  const vendored = tracked
    .filter((file) => path.basename(file) === '.cargo-checksum.json')
    .map((file) => nameIn(textOf(path.join(root, file, '../Cargo.toml')) ?? ''));
  const profiles = [target, ...childrenOf(target)]
    .flatMap(childrenOf)
    .filter((folder) => isFolder(path.join(folder, '.fingerprint')));
  return profiles
    .flatMap((profile) => inside(profile, '.fingerprint', 'build', 'deps'))
    .map((folder) => ({
      folder,
      at: path.join(at, path.relative(target, folder)),
      removedBy: /\bcargo clean\b|\brm .*\btarget\b/,
      stale() {
        const fetched = fetchedCrates(textOf(lock) ?? '', vendored);
        const isFetched = (name: string) => fetched.has(name.replace(/-\w{16}(\..*)?$/, '').replaceAll('-', '_'));
        // A library's file need not have its package's name, and is of no use without the fingerprint.
        const isLibrary = (name: string) => /\.(rlib|rmeta|so|dylib|d)$/.test(name);
        return childrenOf(folder)
          .map((file) => path.basename(file))
          .filter((name) => !isFetched(name) && !isLibrary(name));
      },
    }));
}

const nameIn = (table: string): string => (/^name = "(.*)"/m.exec(table)?.[1] ?? '').replaceAll('-', '_');

/** The names that a lockfile gives only to packages from a registry or from git. */
function fetchedCrates(lock: string, vendored: string[]): Set<string> {
  const packages = lock.split('[[package]]').map((entry) => ({
    name: nameIn(entry),
    isFetched: /^source = /m.test(entry),
  }));
  const own = new Set([...vendored, ...packages.flatMap(({ name, isFetched }) => (isFetched ? [] : name))]);
  return new Set(packages.map(({ name }) => name).filter((name) => !own.has(name)));
}

export const tools = [rustup, cargo];
