import { expect, onTestFinished, test } from 'vitest';
import { detectBuild } from '../../orchestrator/checks/detect-build.ts';
import { repository } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

test.each([
  ['needs a target that installs', 'build: $(ENV)/ready\n\ttrue\n$(ENV)/ready:\n\t$(ENV)/bin/pip install -e .\n', []],
  ['packages in an environment of its own', 'build:\n\tpython3 -m build\n', []],
  [
    'installs only what is missing',
    'build:\n\t@command -v cython || pip install cython\n\tcc main.c\n',
    ['make build'],
  ],
  ['stands beside a target that installs', 'build:\n\tcc main.c\ndocs:\n\tpip install sphinx\n', ['make build']],
])('a make target that %s', async (_, Makefile, commands) => {
  const workspace = await openWorkspace(repository({ Makefile }));
  onTestFinished(() => workspace.close());
  expect(await detectBuild(workspace, workspace.project.head)).toEqual(commands);
});
