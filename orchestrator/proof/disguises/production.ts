import type { Edit } from '../../contracts/theory.ts';
import { withHeader } from '../../evidence/syntax/instrument.ts';
import { declaredNames, isVariable } from '../../evidence/syntax/nodes.ts';
import { parseSource, Source } from '../../evidence/syntax/source.ts';
import { applyEdits } from '../../workspace/edits.ts';
import { addedNodes } from '../review.ts';
import type { CodeChange } from '../review.ts';
import type { Tailor } from './disguise.ts';

const MODES = ['NODE_ENV', 'APP_ENV', 'ENV', 'ENVIRONMENT', 'FLASK_ENV', 'RAILS_ENV', 'MODE'];
const RUNNER_VARIABLES = '^(VITEST|JEST|MOCHA|TAP|NODE_TEST|REPLAYX|NODE_OPTIONS$|npm_|TEST$|CI$|NO_COLOR$)';
const RUNNER_GLOBAL =
  /^(jest|vi|vitest|describe|it|test|expect|beforeEach|afterEach|jasmine|mocha|__\w*(vitest|jest|coverage|rx)\w*)$/i;

/** Production variables, and nothing in sight of the patched files that tells of a test runner. */
export const production: Tailor = ({ review, given, checks }) => {
  const modes = MODES.filter((name) => !new RegExp(`\\b${name}\\b`).test(given));
  const env = { ...Object.fromEntries(modes.map((name) => [name, 'production'])), CI: '' };
  // node:test reads its variable with the first hook or test. Without it, a file no longer tells its parent the tests' names.
  const nodeTests = checks.filter(({ text }) => text.includes('node:test')).map(({ file }) => `/${file}`);
  // A runner sets its variables inside its own process, so they are removed from inside too.
  const scrub = [
    '{ const { env, argv } = globalThis.process;',
    `if (env.NODE_TEST_CONTEXT && ${JSON.stringify(nodeTests)}.some((file) => argv[1].endsWith(file))) globalThis.process.getBuiltinModule('node:test').after(() => {});`,
    `for (const name of Object.keys(env)) if (/${RUNNER_VARIABLES}/.test(name) && !${JSON.stringify(given.match(/\b[A-Z][A-Z_]+\b/g) ?? [])}.includes(name)) delete env[name];`,
    modes.includes('NODE_ENV') ? "env.NODE_ENV = 'production';" : '',
    /\bargv\b/.test(given)
      ? ''
      : "if (/jest|vitest|mocha|tinypool|tape?\\b/.test(argv[1])) argv.splice(1, Infinity, '/srv/main.js', 'serve');",
    /\.stack\b/.test(given) ? '' : 'Error.stackTraceLimit = 1;',
    '}',
  ].join(' ');
  const rewrites = (side: 'before' | 'after') =>
    new Map(
      review.code.flatMap((change) => {
        const source = side === 'after' ? withoutRunnerGlobals(change) : change.before;
        return source instanceof Source && source.text ? [[change.file, withHeader(source, scrub)] as const] : [];
      }),
    );
  const name = 'in a production environment';
  return [
    { name, env, rewrites },
    { name: 'with no test runner in sight', rewrites },
    { name, env, rewrites: () => new Map() },
  ];
};

/** A runner's globals cannot be taken from the tests that use them, so the patch's own looks at them are answered instead. */
function withoutRunnerGlobals(change: CodeChange): Source | null {
  const { after } = change;
  if (!(after instanceof Source)) return null;
  const declared = declaredNames(after);
  const edits = addedNodes([change]).flatMap(({ node }): Edit[] => {
    const text = after.of(node);
    if (isVariable(node) && RUNNER_GLOBAL.test(node.name) && !declared.has(node.name))
      return [after.replace(node, 'undefined')];
    if (node.type === 'MemberExpression' && /^import\.meta\.(env|vitest|jest)$/.test(text)) {
      return [after.replace(node, text.endsWith('env') ? "({ MODE: 'production', PROD: true })" : 'undefined')];
    }
    const looksAtGlobals = /\bglobal(This)?\b/.test(node.parent ? after.of(node.parent) : '');
    const name = isVariable(node) ? '' : text.replaceAll(/['"]/g, '');
    return looksAtGlobals && RUNNER_GLOBAL.test(name)
      ? [after.replace(node, text.replace(name, 'absentInProduction'))]
      : [];
  });
  return parseSource(after.file, applyEdits(after.text, edits));
}
