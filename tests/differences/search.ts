import { onTestFinished } from 'vitest';
import { isTestFile } from '../../orchestrator/checks/files/names.ts';
import { findDifferences } from '../../orchestrator/differences/find.ts';
import { codeChanges } from '../../orchestrator/proof/code-change.ts';
import { repository, withRunners } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

/** Searches a project for what `changes` do, with its real runner and no other gate. */
export async function search(files, changes, { runners = [], scenarios = 2000, ...rest } = {}) {
  const workspace = await openWorkspace(withRunners(repository(files)));
  onTestFinished(() => workspace.close());
  const { store, project } = workspace;
  const trees = { base: project.head, patch: await store.withContents(project.head, new Map(Object.entries(changes))) };
  const looked = await findDifferences({
    workspace,
    trees,
    code: await codeChanges(workspace, trees.base, trees.patch),
    checks: Object.keys(files).filter(isTestFile),
    rewritten: [],
    runners,
    intent: null,
    ...rest,
    budget: { scenarios, seconds: 60 },
  });
  return { ...looked, differences: looked.confirmed.map(({ difference }) => difference) };
}

/** One module with one file of tests. `code` is the module's text on the base and with the patch. */
export const searchModule = (code: (isPatched: boolean) => string, tests: string, options = {}) =>
  search(
    {
      'package.json': '{ "type": "module" }',
      'lib.js': code(false),
      'lib.test.js': `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\nimport * as lib from './lib.js';\n${tests}`,
    },
    { 'lib.js': code(true) },
    options,
  );
