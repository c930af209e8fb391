// The tools that serve more than one language.
import path from 'node:path';
import { tomlWith } from './credentials.ts';
import {
  childrenOf,
  existing,
  folderOf,
  inCache,
  inConfig,
  inData,
  inHome,
  inside,
  isFolder,
  textOf,
  whole,
} from './tool.ts';
import type { Tool } from './tool.ts';

const system: Tool = {
  variables: [
    'LANG(UAGE)?|LC_\\w+|TZ|USER|LOGNAME',
    'CC|CXX|AR|(C|CXX|CPP|LD)FLAGS|CPATH|(LD_)?LIBRARY_PATH|PKG_CONFIG_PATH|CMAKE_PREFIX_PATH|SDKROOT|DEVELOPER_DIR',
  ],
  needs: () => ({
    readable: ['LD_LIBRARY_PATH', 'LIBRARY_PATH', 'CPATH', 'PKG_CONFIG_PATH']
      .flatMap((name) => process.env[name]?.split(':') ?? [])
      .filter((folder) => path.isAbsolute(folder)),
    // CI keeps runners out of watch mode and from writing snapshots.
    env: () => ({ CI: 'true', NO_COLOR: '1' }),
  }),
};

const versionsIn = (data: string): string[] => childrenOf(path.join(data, 'installs')).flatMap(childrenOf);

const asdf: Tool = {
  variables: ['ASDF_(DIR|DATA_DIR|CONFIG_FILE|\\w+_VERSION)'],
  pins: { '.tool-versions': whole },
  needs() {
    const data = folderOf('ASDF_DATA_DIR', inHome('.asdf'));
    const settings = folderOf('ASDF_CONFIG_FILE', inHome('.asdfrc'));
    const program = folderOf('ASDF_DIR', data);
    return {
      env: () => existing({ ASDF_DATA_DIR: data }),
      readable: [
        ...inside(data, 'installs', 'plugins', 'shims'),
        ...inside(program, 'bin', 'lib', 'defaults', 'version.txt', 'asdf.sh'),
      ],
      installations: versionsIn(data),
      files: {
        [settings]: textOf(settings, (text) => /^legacy_version_file.*\n?/m.exec(text)?.[0] ?? ''),
        [inHome('.tool-versions')]: textOf(inHome('.tool-versions')),
      },
    };
  },
};

// Its [env] table is where people keep their secrets.
const miseTools = tomlWith(
  'tools',
  'alias',
  'tool_alias',
  'plugins',
  'env._.path',
  'env._.*.venv',
  'settings.idiomatic_version_file_enable_tools',
  'settings.legacy_version_file',
  'settings.disable_tools',
  'settings.experimental',
);
const MISE_FILES = ['mise', '.mise', 'mise/config', '.mise/config', '.config/mise', '.config/mise/config'];

const mise: Tool = {
  variables: ['MISE_(ENV|(DATA|CONFIG)_DIR|GLOBAL_CONFIG_FILE|\\w+_VERSION)'],
  pins: Object.fromEntries(
    MISE_FILES.flatMap((name) => [`${name}.toml`, `${name}.local.toml`]).map((name) => [name, miseTools]),
  ),
  needs() {
    const [data, config] = [folderOf('MISE_DATA_DIR', inData('mise')), folderOf('MISE_CONFIG_DIR', inConfig('mise'))];
    if (childrenOf(data).length === 0) return {};
    const global = folderOf('MISE_GLOBAL_CONFIG_FILE', path.join(config, 'config.toml'));
    const settings = [global, ...childrenOf(path.join(config, 'conf.d'))];
    return {
      env: (seen) => ({
        MISE_DATA_DIR: data,
        MISE_CONFIG_DIR: seen(config),
        MISE_GLOBAL_CONFIG_FILE: seen(global),
        // It would ask whether to trust the copy's files, which run no less confined than the command.
        MISE_TRUSTED_CONFIG_PATHS: '/',
        MISE_OFFLINE: '1',
      }),
      homes: [data],
      readable: inside(data, 'installs', 'plugins', 'shims', 'migrations'),
      installations: versionsIn(data),
      files: Object.fromEntries(settings.map((file) => [file, textOf(file, miseTools)])),
    };
  },
};

const isCondaPrefix = (folder = ''): folder is string =>
  path.isAbsolute(folder) && isFolder(path.join(folder, 'conda-meta'));

/** Where it keeps an environment's variables, and the addresses of channels. */
const CONDA_SECRETS = [
  'condarc.d',
  'conda-meta/state',
  'conda-meta/history',
  'etc/conda/activate.d/env_vars.sh',
  'etc/conda/env_vars.d',
  'pkgs',
];

const conda: Tool = {
  variables: ['CONDA|CONDA_(PREFIX|DEFAULT_ENV|(\\w+_)?EXE|SHLVL|BUILD_SYSROOT)|MAMBA_(ROOT_PREFIX|EXE)'],
  needs() {
    const { CONDA, CONDA_EXE = '', CONDA_PREFIX, MAMBA_ROOT_PREFIX, PATH = '' } = process.env;
    const onPath = PATH.split(':').map((folder) => path.dirname(folder));
    const prefixes = [CONDA, path.join(CONDA_EXE, '../..'), CONDA_PREFIX, ...onPath].filter(isCondaPrefix);
    const named = [...prefixes, MAMBA_ROOT_PREFIX ?? [], inHome('.conda')].flat();
    const installations = [...prefixes, ...named.flatMap((prefix) => childrenOf(path.join(prefix, 'envs')))];
    const credentials = installations.flatMap((prefix) => inside(prefix, ...CONDA_SECRETS));
    return { installations, credentials: [...credentials, '/etc/conda/condarc.d'] };
  },
};

const browsers: Tool = {
  variables: ['PLAYWRIGHT_BROWSERS_PATH'],
  needs: () => ({ readable: [folderOf('PLAYWRIGHT_BROWSERS_PATH', inCache('ms-playwright'))] }),
};

export const MANAGERS = [system, asdf, mise, conda, browsers];
