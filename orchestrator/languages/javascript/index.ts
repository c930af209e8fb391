import type { Language } from '../language.ts';
import { detectScripts } from './build.ts';
import { imports } from './imports.ts';
import { packages } from './packages.ts';
import { probe } from './probe.ts';
import { failLastAssertions } from './sabotage.ts';
import { Source } from './syntax/source.ts';

export const javascript: Language = {
  name: 'JavaScript, TypeScript',
  files: /\.[cm]?[jt]sx?$/,
  manifests: ['package.json', 'package-lock.json', 'pnpm-*.yaml', 'bun.lock*', 'tsconfig*.json'],
  sabotages: [failLastAssertions],
  build: detectScripts,
  checkSyntax: (name, { file, before, after }) =>
    /\.[cm]?js$/.test(file) && before instanceof Source && !(after instanceof Source) ? `node --check ${name}` : null,
  imports,
  packages,
  probe,
};
