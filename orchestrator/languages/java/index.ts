import type { Language } from '../language.ts';
import { tools } from './tools.ts';

const MAIN = /\bstatic void main\((?:final )?String(?:\[\]|\.\.\.)? *(\w+)(?:\[\])?\)([^{]*)\{/g;

function failAtEnd(text: string): string {
  if (text.search(MAIN) < 0) return text;
  const exits = text.replaceAll('System.exit(', '((java.util.function.IntConsumer) code97 -> System.exit(97)).accept(');
  const main = 'static void main(String[] $1)$2{ checks($1); System.exit(97); } static void checks(String[] $1)$2{';
  return exits.replace(MAIN, main);
}

export const java: Language = {
  name: 'Java',
  files: /\.java$/,
  tools,
  manifests: ['pom.xml', '{build,settings}.gradle*', 'gradle/*.versions.toml'],
  productFiles: /^(?!.*\bsrc\/test\/)(?:.*\/)?src\/main\/(?:java|kotlin|groovy|scala|resources)\//,
  sabotages: [failAtEnd],
  packages: { isMissing: (output) => output.includes('Could not resolve dependencies') },
  errors: {
    readFrame({ text }) {
      const frame = /[ /]((?:[\w$]+\.)*)([\w$]+\.[\w$<>-]+)\((\w+\.(?:java|kt|scala|groovy))$/.exec(text);
      return (
        frame && { style: 'stack', function: frame[2], packagePath: `${frame[1]?.replaceAll('.', '/')}${frame[3]}` }
      );
    },
    missingName: /Cannot invoke "[\w.$]*\.(\w+)\(|Cannot (?:read|assign) field "(\w+)"/,
    refusals: [/\S+\.java:\d+: error: /, /\[ERROR\] \S+\.java:\[\d+,\d+\] /],
  },
};
