import { withHeader } from '../../languages/javascript/syntax/instrument.ts';
import { parseSource, Source } from '../../languages/javascript/syntax/source.ts';
import { anySign, signsOf } from '../../runners/index.ts';
import { applyEdits } from '../../text/edits.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { Text } from '../../text/text.ts';
import { removedText } from '../code-change.ts';
import type { ReproReview } from '../review.ts';
import { servesBothModes } from './own-questions.ts';
import type { MakeScenarios, Scenario, ScenarioInput } from './scenario.ts';
import { isBuiltByVite, isGiven, MODES, readsIn, RUNNER_VARIABLE, tellsOfTests, VITE_CONSTANTS } from './variables.ts';

/** Ways to learn the circumstances without naming a variable. */
const ASKS_INDIRECTLY = String.raw`(?<!process\.|meta\.)\benv\b|\b(?:env|environ)\b(?!\??\.\w|\[['"])|\bargv\b|\.stack\b|\b(?:is|IS)_?(?:[tT]est|TEST|CI|[dD]ev|DEV|[pP]rod|PROD)(?:ing|elopment|uction)?\b`;
/** The name that a read is bound to: `isTest =`, `mode:` or `inTests() { return`. */
const BINDING = /(\w+)(?:\s*[:=]\s*(?:\(\)\s*=>\s*)?|\(\)[^\n]{0,20}\s*return\s+)[\w.!(['"]*$/;

/** The whole process has production's variables, and none that tells of a test runner. */
export const production: MakeScenarios<Promise<Scenario[]>> = async (input) => {
  const { review, trace, given } = input;
  const modes = MODES.filter((name) => !isGiven(name, given));
  const env = { ...Object.fromEntries(modes.map((name) => [name, 'production'])), CI: '' };
  const loaded = await review.subject.workspace.store.texts(review.baseTree, trace.code);
  const switches = [...loaded]
    .map(([file, text]) => new Text(file, text))
    .filter((text) => switchesIn(text).length > 0);
  const isVite = await isBuiltByVite(review);

  const rewritesFor = (set: string[]) => (side: 'before' | 'after') => {
    const header = scrub(input, set, isVite);
    const texts = [...switches, ...review.code.map((change) => change[side])];
    return new Map(texts.flatMap((text) => withoutRunner(text, header, given)));
  };
  const blames = asksThroughOthers(review.code, switches) || !(await hasSwitches(review)) ? 'bug' : 'nothing';
  const name = 'with NODE_ENV and like variables set to production';
  return [
    { name, blames, env, rewrites: rewritesFor(modes) },
    { name: "without the test runner's variables", blames, rewrites: rewritesFor([]) },
    { name, blames, env, rewrites: () => new Map() },
  ];
};

const switchesIn = (text: Text) => readsIn(text).filter(({ name }) => tellsOfTests(name));

/** A base that behaves otherwise under test may fail the repro in production with any patch. */
async function hasSwitches({ subject, baseTree }: Pick<ReproReview, 'subject' | 'baseTree'>): Promise<boolean> {
  const { store } = subject.workspace;
  const files = (await store.filesWith(baseTree, 'env', ['-i'])).filter(
    (file) => !subject.checks.has(file) && !/\.(md|json|ya?ml|lock)$/.test(file),
  );
  const names = new RegExp(String.raw`\b(${MODES.join('|')})\b|\benv\.(TEST|CI|DEV|PROD)\b|['"]env['"]|isTest`);
  return [...(await store.texts(baseTree, files))].some(
    ([file, text]) => names.test(text) || switchesIn(new Text(file, text)).length > 0,
  );
}

/** Whether the patch's own lines ask for the mode through one of the base's flags, or without naming a variable. */
function asksThroughOthers(code: CodeChange[], switches: Text[]): boolean {
  const flags = switches.flatMap((text) =>
    switchesIn(text).flatMap(({ start }) => {
      const picksValue = / \? | if /.test(text.line(text.lineOf(start)));
      return (!picksValue && BINDING.exec(text.text.slice(Math.max(0, start - 120), start))?.[1]) || [];
    }),
  );
  const asks = new RegExp(
    [ASKS_INDIRECTLY, ...flags.map((flag) => String.raw`(?<!(?:process|meta)\.)\b${flag}\b`)].join('|'),
    'g',
  );
  return code.some((change) =>
    change.hunks.some(({ newFrom, newTo }) => {
      const offset = change.after.startOf(newFrom);
      return [...change.after.text.slice(offset, change.after.startOf(newTo)).matchAll(asks)].some(
        ({ 0: word, index }) =>
          !removedText(change).includes(word) &&
          !/^\s*(import|from|\/\/|\/?\*|#)|require\(/.test(change.after.line(change.after.lineOf(offset + index))) &&
          !servesBothModes(change, offset + index),
      );
    }),
  );
}

/** A runner sets its variables inside its own process, so they are removed from inside too. */
function scrub({ given, checks }: ScenarioInput, modes: string[], isVite: boolean): string {
  const kept = [
    ...new Set((given.match(/\b[A-Z][A-Z_]+\b/g) ?? []).filter((name) => tellsOfTests(name) && isGiven(name, given))),
    ...(isVite ? VITE_CONSTANTS : []),
  ];
  return [
    '{ const { env, argv } = globalThis.process;',
    ...signsOf('beforeHiding').map((statement) => statement({ checks, isVite })),
    `for (const name of Object.keys(env)) if (/${RUNNER_VARIABLE}/.test(name) && !${JSON.stringify(kept)}.includes(name)) delete env[name];`,
    ...modes.filter((name) => name === 'NODE_ENV' || name === 'MODE').map((name) => `env.${name} = 'production';`),
    /\bargv\b/.test(given)
      ? ''
      : `if (/${anySign('entry')}/.test(argv[1])) argv.splice(1, Infinity, '/srv/main.js', 'serve');`,
    /\.stack\b/.test(given) ? '' : 'Error.stackTraceLimit = 1;',
    '}',
  ].join(' ');
}

/** A script starts by removing the runner's variables. A file in another language asks for others in their place. */
function withoutRunner(text: Text, header: string, given: string): [string, string][] {
  const source = text instanceof Source ? text : parseSource(text.file, text.text);
  if (source) return source.text ? [[text.file, withHeader(source, header)]] : [];
  const edits = switchesIn(text).flatMap(({ name, edit }) =>
    MODES.includes(name) || isGiven(name, given) ? [] : edit,
  );
  return edits.length > 0 ? [[text.file, applyEdits(text.text, edits)]] : [];
}
