import path from 'node:path';
import { expect, test } from 'vitest';
import { detectSuite } from '../../orchestrator/intake/detect-suite.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { repository } from '../support/repository.ts';

const MANIFEST = '{ "scripts": { "test": "node --test" } }';

test.each([
  ['npm test', { 'package.json': `\uFEFF${MANIFEST}` }],
  ['pnpm test', { 'package.json': MANIFEST, 'pnpm-lock.yaml': '' }],
  ['yarn test', { 'package.json': MANIFEST, 'yarn.lock': '' }],
  ['python3 -m pytest', { 'tests/test_a.py': 'def test_a():\n    assert 1\n' }],
  ['python3 -m pytest', { 'pyproject.toml': '[tool.pytest.ini_options]\n' }],
  ['python3 -m unittest discover', { 'test_a.py': 'import unittest\n' }],
  ['python3 -m unittest discover -s tests', { 'tests/test_a.py': 'import unittest\n' }],
  ['go test ./...', { 'go.mod': '' }],
  ['go test ./... ./tools/...', { 'go.mod': '', 'go.work': 'go 1.19\nuse (\n\t.\n\t./tools\n)\n' }],
  ['cargo test', { 'Cargo.toml': '' }],
  ['cargo test --workspace', { 'Cargo.toml': '[package]\n[workspace]\nmembers = ["core"]\n' }],
  ['mvn test', { 'pom.xml': '' }],
  ['./mvnw test', { 'pom.xml': '', mvnw: '' }],
  ['./gradlew test', { 'settings.gradle.kts': '', gradlew: '' }],
  ['make test', { Makefile: 'all:\ntest: all\n' }],
  [null, { Makefile: 'test := 1\n' }],
  [null, { 'package.json': '{ "scripts": { "test": "echo \\"Error: no test specified\\" && exit 1" } }' }],
])('%s for %j', async (command, files) => {
  expect(await detectSuite(await openProject(repository(files)))).toBe(command);
});

test("a workspace's package uses the root's package manager", async () => {
  const root = repository({ 'pnpm-lock.yaml': '', 'web/package.json': MANIFEST });
  expect(await detectSuite(await openProject(path.join(root, 'web')))).toBe('pnpm test');
});

test('a comment among the scripts does not hide the test script', async () => {
  const repo = repository({ 'package.json': '{ "scripts": { "//": ["a note"], "test": "node --test" } }' });
  expect(await detectSuite(await openProject(repo))).toBe('npm test');
});
