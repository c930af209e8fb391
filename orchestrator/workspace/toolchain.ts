import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PACKAGE_ROOT } from '../contracts/installation.ts';
import { LANGUAGES } from '../languages/index.ts';
import { isWithin } from '../util/paths.ts';

const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/etc', '/opt', '/nix'];

// Tools keep their credentials beside `bin` (~/.cargo, ~/.docker), so only the folders that hold programs are shown.
const INSTALL_PARTS = [
  'bin',
  'lib',
  'lib64',
  'libexec',
  'include',
  'version',
  'versions',
  'installs',
  'pyvenv.cfg',
  'registry',
  'pkg',
  'src',
  'conf',
];

/** The variables that commands always see. Anything else may be a secret. */
const HARMLESS = /^(LANG|LANGUAGE|LC_\w+|TZ|USER|LOGNAME|VIRTUAL_ENV|JAVA_HOME|GOROOT|PYENV_VERSION)$/;

export interface Toolchain {
  env: Record<string, string>;
  /** Folders that commands may read. */
  readable: string[];
}

/** The operator's programs, without the operator's files. `root` is left out, since the copy stands in its place. */
export function findToolchain(root: string, dependencies: string[]): Toolchain {
  const ownPrograms = path.join(PACKAGE_ROOT, 'node_modules');
  const searchPath = [...new Set([...(process.env.PATH ?? '').split(':'), path.dirname(process.execPath)])].filter(
    (entry) => path.isAbsolute(entry) && (isWithin(root, entry) || !isWithin(ownPrograms, entry)),
  );
  const interpreters = dependencies
    .flatMap((name) => LANGUAGES.flatMap(({ interpreter }) => (interpreter ? path.join(root, name, interpreter) : [])))
    .filter((file) => fs.existsSync(file))
    .map((file) => path.dirname(fs.realpathSync(file)));
  const installs = [...searchPath, ...interpreters]
    .filter((entry) => ![root, ...SYSTEM].some((folder) => isWithin(folder, entry)))
    .flatMap((entry) => [entry, ...partsBeside(entry)])
    .filter((folder) => !isWithin(folder, os.homedir()) && !isWithin(folder, root));

  const corepack = process.env.COREPACK_HOME ?? path.join(os.homedir(), '.cache/node/corepack');
  const inherited = Object.entries(process.env).filter((pair): pair is [string, string] => HARMLESS.test(pair[0]));
  return {
    env: {
      ...Object.fromEntries(inherited),
      PATH: searchPath.join(':'),
      ...Object.fromEntries(LANGUAGES.flatMap(({ environment }) => Object.entries(environment?.() ?? {}))),
      COREPACK_HOME: corepack,
      // Keeps runners out of watch mode and from writing snapshots.
      CI: 'true',
      NO_COLOR: '1',
    },
    readable: [...new Set([...SYSTEM, ...installs, corepack])].filter((folder) => fs.existsSync(folder)),
  };
}

function partsBeside(programs: string): string[] {
  const prefix = path.dirname(programs);
  if (prefix === os.homedir() || !/^(s?bin|shims)$/.test(path.basename(programs))) return [];
  return INSTALL_PARTS.map((part) => path.join(prefix, part));
}
