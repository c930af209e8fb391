import path from 'node:path';
import {
  childrenOf,
  existing,
  folderOf,
  inCache,
  inData,
  inHome,
  inside,
  textOf,
  upwards,
  whole,
} from '../../workspace/toolchain/tool.ts';
import type { Tool } from '../../workspace/toolchain/tool.ts';

const globalPackages: Tool = {
  usedBy: /(^|\/)package\.json$|\.[cm]?[jt]sx?$/,
  libraries: ({ installations }) => installations.map((top) => path.join(top, 'lib/node_modules')),
};

const nvm: Tool = {
  variables: ['NVM_(DIR|BIN|INC)|NODENV_(ROOT|VERSION)'],
  pins: { '.nvmrc': whole, '.node-version': whole },
  needs() {
    const home = folderOf('NVM_DIR', inHome('.nvm'));
    return {
      env: () => existing({ NVM_DIR: home }),
      readable: inside(home, 'nvm.sh', 'nvm-exec', 'alias'),
      installations: childrenOf(path.join(home, 'versions/node')),
    };
  },
};

const fnm: Tool = {
  variables: ['FNM_(DIR|MULTISHELL_PATH|VERSION_FILE_STRATEGY|RESOLVE_ENGINES)'],
  needs() {
    const home = folderOf('FNM_DIR', inData('fnm'));
    return {
      readable: inside(home, 'aliases'),
      installations: childrenOf(path.join(home, 'node-versions')).map((version) => path.join(version, 'installation')),
    };
  },
};

const volta: Tool = {
  variables: ['VOLTA_(HOME|FEATURE_PNPM)'],
  needs() {
    const home = folderOf('VOLTA_HOME', inHome('.volta'));
    const layouts = childrenOf(home).filter((file) => path.basename(file).startsWith('layout.'));
    return {
      env: () => existing({ VOLTA_HOME: home }),
      homes: [home],
      readable: [...inside(home, 'bin', 'tools'), ...layouts],
      installations: childrenOf(path.join(home, 'tools/image/node')),
    };
  },
};

const corepack: Tool = {
  variables: ['COREPACK_(HOME|ENABLE_(STRICT|PROJECT_SPEC|AUTO_PIN))|PNPM_HOME'],
  needs({ root }) {
    const home = folderOf('COREPACK_HOME', inCache('node/corepack'));
    const pnpm = folderOf('PNPM_HOME', inData('pnpm'));
    const above = upwards(root)
      .slice(1)
      .map((folder) => path.join(folder, 'package.json'));
    return {
      env: () => ({ COREPACK_HOME: home, COREPACK_DEFAULT_TO_LATEST: '0' }),
      caches: [{ folder: home, fixed: 'all' }],
      // pnpm keeps the versions that `packageManager` asks for here, and packages that projects only link to.
      readable: [
        ...inside(pnpm, '.tools', 'global'),
        ...childrenOf(path.join(pnpm, 'store')).map((store) => path.join(store, 'links')),
      ],
      // Corepack and Volta both look upwards for the manifest that names a version.
      files: Object.fromEntries(above.map((file) => [file, versionsIn(textOf(file) ?? '')])),
    };
  },
};

function versionsIn(manifest: string): string | null {
  const fields = manifest.match(/"packageManager"\s*:\s*"[^"]*"|"volta"\s*:\s*\{[^{}]*\}/g);
  return fields && `{ ${fields.join(', ')} }`;
}

const yarn: Tool = {
  variables: ['YARN_(GLOBAL|CACHE)_FOLDER'],
  usedBy: /(^|\/)yarn\.lock$/,
  needs() {
    const global = folderOf(
      'YARN_GLOBAL_FOLDER',
      process.env.XDG_DATA_HOME ? inData('yarn/berry') : inHome('.yarn/berry'),
    );
    return {
      env: () => ({ ...existing({ YARN_GLOBAL_FOLDER: global }), YARN_ENABLE_TELEMETRY: '0' }),
      homes: [global],
      // Under Plug'n'Play, packages are loaded from the archives here.
      caches: [{ folder: folderOf('YARN_CACHE_FOLDER', path.join(global, 'cache')), fixed: 'all' }],
    };
  },
};

export const tools = [globalPackages, nvm, fnm, volta, corepack, yarn];
