// What a patch lets an install and CI do.
import { expect, test } from 'vitest';
import { findInstallScripts } from '../../orchestrator/languages/javascript/install/scripts.ts';
import { workflowDoubts } from '../../orchestrator/proof/security/workflows.ts';
import { scratch, write } from '../support/repository.ts';

const textOf = (content) => ({ text: typeof content === 'string' ? content : JSON.stringify(content) });
const change = (file, before, after) => ({ file, before: textOf(before), after: textOf(after) });

function scriptsOf(...changes) {
  const root = scratch();
  write(root, {
    'node_modules/native/package.json': '{ "name": "native", "version": "1.0.0", "scripts": { "install": "make" } }',
    'node_modules/plain/package.json': '{ "name": "plain", "version": "1.0.0", "scripts": { "test": "tap" } }',
  });
  return findInstallScripts({
    store: {},
    changes,
    dependencies: [{ root, name: 'node_modules' }],
    isExample: () => false,
  });
}

const NATIVE = ['The patch brings packages that run a script when they are installed: native@1.0.0.'];

test("npm's lockfile tells which new packages have install scripts", () => {
  const lock = (packages) => ({ lockfileVersion: 3, packages });
  const entry = (name, version, hasInstallScript?) => ({ [`node_modules/${name}`]: { version, hasInstallScript } });
  const before = lock({ ...entry('old', '1.0.0', true), ...entry('native', '0.9.0') });
  const after = lock({ ...entry('old', '2.0.0', true), ...entry('native', '1.0.0', true), ...entry('other', '1.0.0') });
  expect(scriptsOf(change('package-lock.json', before, after))).toEqual({ doubts: NATIVE, unseen: [] });
});

test.each([
  ['pnpm-lock.yaml', "lockfileVersion: '9.0'\npackages:\n", (name) => `  ${name}@1.0.0:\n    resolution: {}\n`],
  ['yarn.lock', '# yarn lockfile v1\n', (name) => `${name}@^1.0.0:\n  version "1.0.0"\n`],
  [
    'yarn.lock',
    '\n__metadata:\n  version: 8\n',
    (name) => `"${name}@npm:^1":\n  version: 1.0.0\n  resolution: "${name}@npm:1.0.0"\n`,
  ],
])('for %s the installed packages tell, and one that is not there is named', (file, head, entry) => {
  const after = head + ['old', 'native', 'plain', 'absent'].map(entry).join('');
  expect(scriptsOf(change(file, head + entry('old'), after))).toEqual({ doubts: NATIVE, unseen: ['absent@1.0.0'] });
});

test("the project's own install scripts and its list of allowed ones count when they grow", () => {
  const before = { scripts: { prepare: 'tsc' }, allowScripts: { a: true } };
  const after = {
    scripts: { prepare: 'tsc', postinstall: 'node get.js', lint: 'x' },
    allowScripts: { a: true, b: true, c: false },
  };
  const { doubts } = scriptsOf(change('package.json', before, { ...after, dependencies: { native: '1', plain: '1' } }));
  expect(doubts.map((text) => text.split(': ')[1])).toEqual(['native.', 'postinstall in package.json.', 'b.']);
  expect(scriptsOf(change('package.json', after, before))).toEqual({ doubts: [], unseen: [] });
});

const flow = (top = '', job = '', { name = 'build', on = 'push' } = {}) =>
  `on: ${on}\n${top && `permissions: ${top}\n`}jobs:\n  ${name}:\n    runs-on: any\n    ${job}\n`;
const [READ, WRITE] = ['{ contents: read }', '{ contents: write }'];
const TITLE = '${{ github.event.issue.title }}';

test.each([
  [flow(READ), flow(WRITE), 'widens the permissions of build (contents: write)'],
  [flow(READ), flow(READ, 'permissions: write-all'), 'build (all scopes: write)'],
  ['', flow('{ id-token: write, contents: read }'), 'build (id-token: write)'],
  [flow(READ), flow(), 'no longer limits the permissions of build'],
  [flow(WRITE, `permissions: ${READ}`), flow(WRITE), 'build (contents: write)'],
  [flow(), flow('', '', { on: '{ pull_request_target: }' }), 'now runs on pull_request_target'],
  [flow(), flow('', 'secrets: inherit'), 'hands all secrets'],
  [flow(), flow('', `steps: [run: 'echo ${TITLE}']`), 'pastes github.event.issue.title into a shell'],
  [flow(WRITE), flow(READ), ''],
  [flow(), flow(READ), ''],
  ['', flow(), ''],
  [flow('write-all'), flow(WRITE), ''],
  [flow(WRITE), flow('{}', `permissions: ${WRITE}`), ''],
  [flow('', `permissions: ${WRITE}`), flow('', `permissions: ${WRITE}`, { name: 'release' }), ''],
  [flow(), flow('', `steps: [{ run: 'echo "$T" # permissions: write-all', env: { T: '${TITLE}' } }]`), ''],
])('a workflow is compared by what its jobs may do: %#', (before, after, said) => {
  expect(workflowDoubts([change('.github/workflows/ci.yml', before, after)])).toEqual({
    doubts: said ? [expect.stringContaining(said)] : [],
    unread: [],
  });
});

test('a workflow that is no YAML is named as not read', () => {
  const file = '.github/workflows/ci.yml';
  expect(workflowDoubts([change(file, flow(), flow('', 'paths: [*.js]'))])).toEqual({ doubts: [], unread: [file] });
});
