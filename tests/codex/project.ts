// A small project whose bug needs new logic, and what a good model would answer about it.
import { repository } from '../support/repository.ts';
import { fixes, theories, writesTests } from '../support/scripted-codex.ts';

export const REPORT = 'The initials of "Ada King Lovelace" come out as AK. Every name must give a letter: AKL.';
export const BUG = 'return `${words[0][0]}${words[1][0]}`;';
export const RIGHT = "return words.map((word) => word[0]).join('');";

export const THREE_AT_MOST = "return words.slice(0, 3).map((word) => word[0]).join('');";

export const source = (body) => ({
  'initials.js': `exports.initials = (name) => {\n  const words = name.split(' ');\n  ${body}\n};\n`,
});

export const testsOf = (cases) =>
  [
    "const assert = require('node:assert');\nconst { test } = require('node:test');\nconst { initials } = require('./initials.js');",
    ...Object.entries(cases).map(
      ([name, letters]) => `test('${name}', () => assert.equal(initials('${name}'), '${String(letters)}'));`,
    ),
  ].join('\n');

/** No search and few runs, since these tests are about the workers. */
export const project = (files = {}) =>
  repository({
    ...source(BUG),
    'initials.test.js': testsOf({ 'Alan Turing': 'AT' }),
    'replayx.yaml': 'commands: { suite: node --test }\nbudgets: { trials: 0, runs: 2 }\n',
    ...files,
  });

export const REGRESSION = { 'three.test.js': ['regression', testsOf({ 'Ada King Lovelace': 'AKL' })] };
export const SIBLINGS = { 'hidden.test.js': ['sibling', testsOf({ 'a b c d': 'abcd', 'e f g h i': 'efghi' })] };

export const THEORY = {
  claim: 'Only two words are read.',
  citations: [{ file: 'initials.js', line: 3, quote: BUG }],
  falsification: 'Read every word. The theory is wrong if the repro still fails.',
  experiment: [{ file: 'initials.js', find: BUG, replace: RIGHT }],
};

export const GOOD_WORKERS = {
  repro: [writesTests(REGRESSION)],
  'hidden-tests': [writesTests(SIBLINGS)],
  'diagnosis.data-shape': [theories(THEORY)],
  'fix.minimal': [fixes(source(RIGHT))],
};

export const RUN = ['run', '--text', REPORT, '--engine', 'codex'];
