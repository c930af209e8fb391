import path from 'node:path';
import { isWithin } from '../../util/paths.ts';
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
  isReadable,
  textOf,
  whole,
} from '../../workspace/toolchain/tool.ts';
import type { Tool } from '../../workspace/toolchain/tool.ts';

/** Where an installation's or an environment's packages are. */
const sitesIn = (top: string): string[] =>
  childrenOf(path.join(top, 'lib'))
    .filter((folder) => /^(python|pypy)/.test(path.basename(folder)))
    .flatMap((folder) => inside(folder, 'site-packages', 'dist-packages'));

/** The folders that editable installs add to the search for modules. */
const editablesIn = (site: string): string[] =>
  childrenOf(site)
    .filter((file) => /\.(pth|egg-link)$|__editable__.*\.py$/.test(file))
    .flatMap((file) => textOf(file)?.match(/^\/.+$|(?<=: \[?')\/[^']+(?=')/gm) ?? [])
    .map((named) => (isFolder(named) || !isReadable(`${named}.py`) ? named : `${named}.py`));

const python: Tool = {
  libraries({ root, tracked, installations, dependencies }) {
    if (!tracked.some((file) => file.endsWith('.py'))) return [];
    const sites = [...installations, inHome('.local'), ...dependencies].flatMap(sitesIn);
    return [...sites, ...sites.flatMap(editablesIn).filter((folder) => !isWithin(root, folder))];
  },
  variables: ['VIRTUAL_ENV'],
  needs: () => ({ readable: [inHome('.local/lib')], installations: [process.env.VIRTUAL_ENV ?? []].flat() }),
};

const pyenv: Tool = {
  variables: ['PYENV_(ROOT|VERSION)'],
  pins: { '.python-version': whole },
  needs() {
    const home = folderOf('PYENV_ROOT', inHome('.pyenv'));
    return {
      env: () => existing({ PYENV_ROOT: home }),
      readable: inside(home, 'version', 'versions', 'shims', 'bin', 'libexec', 'plugins', 'pyenv.d'),
      installations: childrenOf(path.join(home, 'versions')),
    };
  },
};

const uv: Tool = {
  variables: ['UV_(PYTHON|PYTHON_INSTALL_DIR|PYTHON_PREFERENCE|TOOL_DIR|PROJECT_ENVIRONMENT)'],
  usedBy: /\.py$/,
  needs() {
    const [versions, programs] = [
      folderOf('UV_PYTHON_INSTALL_DIR', inData('uv/python')),
      folderOf('UV_TOOL_DIR', inData('uv/tools')),
    ];
    const pin = inConfig('uv/.python-version');
    return {
      // A copy's files are newer than its environment, which `uv run` would take as a reason to install.
      env: () => ({
        ...existing({ UV_PYTHON_INSTALL_DIR: versions, UV_TOOL_DIR: programs }),
        UV_NO_SYNC: '1',
        UV_PYTHON_DOWNLOADS: 'never',
      }),
      installations: [...[versions, programs].flatMap(childrenOf), process.env.UV_PROJECT_ENVIRONMENT ?? []].flat(),
      files: { [pin]: textOf(pin) },
    };
  },
};

/** Poetry and Pipenv keep a project's environment outside it, under a name made from its path. */
const environments: Tool = {
  variables: ['POETRY_VIRTUALENVS_(PATH|IN_PROJECT)|WORKON_HOME'],
  usedBy: /(^|\/)(poetry\.lock|Pipfile)$/,
  needs() {
    const folders = [
      folderOf('POETRY_VIRTUALENVS_PATH', inCache('pypoetry/virtualenvs')),
      folderOf('WORKON_HOME', inData('virtualenvs')),
    ];
    return { installations: folders.flatMap(childrenOf) };
  },
};

export const tools = [python, pyenv, uv, environments];
