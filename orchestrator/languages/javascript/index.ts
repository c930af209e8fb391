import type { Language } from '../language.ts';
import { detectScripts } from './build.ts';
import { errors } from './errors.ts';
import { imports } from './imports.ts';
import { inlineChecks } from './inline-checks.ts';
import { packages } from './packages.ts';
import { probe } from './probe.ts';
import { failAtEnd, failLastAssertions } from './sabotage.ts';
import { countStatements } from './statements.ts';
import { Source } from './syntax/source.ts';
import { tools } from './tools.ts';

export const javascript: Language = {
  name: 'JavaScript',
  dialects: ['TypeScript'],
  files: /\.[cm]?[jt]sx?$/,
  entry: /^((src|lib)\/)?index\.\w+$/,
  tools,
  manifests: ['package.json', 'package-lock.json', 'pnpm-*.yaml', 'bun.lock*', 'tsconfig*.json'],
  sabotages: [failLastAssertions, failAtEnd],
  build: detectScripts,
  program: 'node',
  checkSyntax: (name, { file, before, after }) =>
    /\.[cm]?js$/.test(file) && before instanceof Source && !(after instanceof Source) ? `node --check ${name}` : null,
  imports,
  packages,
  probe,
  countStatements,
  findFlows: async (code) => (await import('./flows/index.ts')).findFlows(code),
  errors,
  inlineChecks,
  environment: () => ({
    // npx would wait for a registry that it cannot reach, and a missing dependency would look like a hang.
    npm_config_fetch_retries: '0',
    npm_config_update_notifier: 'false',
    // A copy's files are newer than its dependencies, which pnpm would take as a reason to install.
    pnpm_config_verify_deps_before_run: 'false',
  }),
};
