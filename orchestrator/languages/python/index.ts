import os from 'node:os';
import path from 'node:path';
import type { Language } from '../language.ts';
import { errors } from './errors.ts';
import { generated } from './generated.ts';
import { imports } from './imports.ts';
import { inlineChecks } from './inline-checks.ts';
import { interpreterOf } from './interpreter.ts';
import { packages } from './packages.ts';
import { probe } from './probe.ts';
import { failLastAssertion, failScriptAtEnd } from './sabotage.ts';
import { countStatements } from './statements.ts';
import { tools } from './tools.ts';

export const python: Language = {
  name: 'Python',
  files: /\.py$/,
  entry: /(^|\/)__init__\.py$/,
  // A script in a folder of tests imports from the project's folder, as it would under a runner.
  runsScript: (_named, commands) => `PYTHONPATH=".\${PYTHONPATH:+:$PYTHONPATH}" ${interpreterOf(commands)}`,
  tools,
  manifests: ['requirements*.txt', 'requirements/*.txt', 'pyproject.toml', 'setup.cfg', 'setup.py', 'Pipfile'],
  sabotages: [failLastAssertion, failScriptAtEnd],
  async build({ read, suite }) {
    const settings = (await Promise.all(['pyproject.toml', 'setup.cfg', 'mypy.ini'].map(read))).join('\n');
    if (!/^\[(tool\.)?mypy\]/m.test(settings)) return [];
    const interpreter = interpreterOf(suite);
    return [`${interpreter} -m mypy${/^(files|packages|modules) *=/m.test(settings) ? '' : ' .'}`];
  },
  checkSyntax: (name) => `python3 -c 'import ast, sys; ast.parse(open(sys.argv[1], "rb").read())' ${name}`,
  imports,
  packages,
  probe,
  countStatements,
  findFlows: async (code) => (await import('./flows/index.ts')).findFlows(code),
  errors,
  inlineChecks,
  interpreter: 'bin/python',
  program: 'python3',
  generated,
  environment: () => ({ PYTHONUSERBASE: path.join(os.homedir(), '.local'), PYTHONDONTWRITEBYTECODE: '1' }),
};
