import { expect, test } from 'vitest';
import { withValue } from '../../orchestrator/intake/edit-yaml.ts';

const KEYS = ['agent', 'roles', 'fix', 'model'];

test.for([
  ['an empty file', '', 'agent:\n  roles:\n    fix:\n      model: big\n'],
  [
    'its own indent and line ends',
    '# Ours\r\ncommands:\r\n    suite:   "a"  # why\r\n\r\n# last\r\n',
    '# Ours\r\ncommands:\r\n    suite:   "a"  # why\r\n\r\n# last\r\nagent:\r\n    roles:\r\n        fix:\r\n            model: big\r\n',
  ],
  [
    'a map with comments after it',
    'agent:\n  roles:   # each\n    ask:\n      model: x # cheap\n\n  # Budgets\n  runTokens: 5\n',
    'agent:\n  roles:   # each\n    ask:\n      model: x # cheap\n    fix:\n      model: big\n\n  # Budgets\n  runTokens: 5\n',
  ],
  [
    'a flow map',
    'agent: {effort: high} # c\nenv: [A,B]',
    'agent: {effort: high, roles: { fix: { model: big } }} # c\nenv: [A,B]',
  ],
  [
    'JSON',
    '{\n  "agent": {\n    "roles": { "ask": {} }\n  }\n}\n',
    '{\n  "agent": {\n    "roles": { "ask": {}, fix: { model: big } }\n  }\n}\n',
  ],
])('adds a value to %s, and takes it out again without a trace', ([, before, after]) => {
  expect(withValue(before, KEYS, 'big')).toBe(after);
  expect(withValue(after, KEYS, undefined)).toBe(before);
});

test.for([
  ['agent:\n  model:  "old"   # why\n', 'big', 'agent:\n  model:  big   # why\n'],
  ['agent:\n  model: # none yet\n', 'big', 'agent:\n  model: big # none yet\n'],
  ['agent:  # empty\nenv: []\n', 'big', 'agent: { model: big }  # empty\nenv: []\n'],
  ['agent: {}', 'opus[1m]', 'agent: { model: "opus[1m]" }'],
  ['\uFEFFagent:\n  effort: low', 'true', '\uFEFFagent:\n  effort: low\n  model: "true"'],
  ['agent:\n  model: old # why\n  effort: low\n', undefined, 'agent:\n  # why\n  effort: low\n'],
  ['agent: { model: old, effort: low }', undefined, 'agent: { effort: low }'],
  ['agent: { effort: low }', undefined, 'agent: { effort: low }'],
  ['agent:\n  model: &m old\nother: *m\n', 'big', null],
  ['other: &a { effort: low }\nagent: *a\n', 'big', null],
])('changes %j by %j and nothing else, or not at all', ([before, value, after]) => {
  expect(withValue(before!, ['agent', 'model'], value as string | undefined)).toBe(after);
});
