import { byManifest } from '../installed.ts';
import type { Language } from '../language.ts';
import { errorMatching } from '../printed-error.ts';
import { atEnd, atLast } from '../sabotage.ts';
import { tools } from './tools.ts';

export const ruby: Language = {
  name: 'Ruby',
  files: /\.rb$/,
  tools,
  manifests: ['Gemfile'],
  sabotages: [
    atEnd(
      /(?<![$@.:'"])\b(?:(?:Kernel|Process)\.)?exit\b!?(?![:?]|\s*=)/g,
      'def fail_check(*); exit(97); end',
      'exit(97)',
    ),
    atLast(/\bassert_equal([ (])/g, 'assert_equal$1Object.new, '),
  ],
  errors: {
    read: errorMatching(/^\S+\.rb:\d+:in [`'][^']*': (?<message>.*) \((?<name>[\w:]+)\)$/m),
    readFrame: ({ extension, after }) =>
      extension === '.rb' ? { style: 'stack', function: /^:in [`']([^']+)'/.exec(after)?.[1] } : null,
    libraries: /gems|lib\/ruby/,
    installed: {
      path: /.*gems\/(?<name>[^/]+?)-\d[^/]*\/(?<rest>.*)/,
      foldersOf: byManifest(/\.gemspec$/, /\.name\s*=\s*["']([^"']+)/),
    },
    missingName: /undefined (?:local variable or )?method [`'](\w+)/,
    isLoadError: ({ name }) => name === 'LoadError',
  },
};
