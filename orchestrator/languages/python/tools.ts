import path from 'node:path';
import {
  childrenOf,
  existing,
  folderOf,
  inCache,
  inConfig,
  inData,
  inHome,
  inside,
  textOf,
  whole,
} from '../../workspace/toolchain/tool.ts';
import type { Tool } from '../../workspace/toolchain/tool.ts';

const python: Tool = {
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
