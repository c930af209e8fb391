// The driver: a test file beside the project's own, which starts the server of scenarios.
import path from 'node:path';
import * as z from 'zod';
import { scenarioStyleFor } from '../../../runners/index.ts';
import { groupBy } from '../../../runners/shared/as-suite.ts';
import type { Text } from '../../../text/text.ts';
import type { Harness, ScenarioProject } from '../../scenarios.ts';
import { codeOf } from './literals.ts';
import { originOf } from './origin.ts';
import { besideTest, savedTest } from './saved-test.ts';

const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg'];
const Listed = z.object({ origin: z.string(), text: z.string(), given: z.array(z.string()) });

/** A class may inherit all its tests. */
const holdsTests = ({ text }: Text): boolean =>
  /^\s*(async )?def test|^class (Test\w*|\w+Tests?|\w+\(.*Test\w*\))[(:]/m.test(text);

export function harnesses(tests: Text[], project: ScenarioProject): Harness[] {
  const packageOf = (file: string): string =>
    file === '.' || MANIFESTS.some((name) => project.files.has(path.join(file, name)))
      ? file
      : packageOf(path.dirname(file));
  const own = tests.filter(({ file }) => !/(^|\/)(__init__|conftest)\.py$/.test(file));
  return groupBy(own, ({ file }) => packageOf(file)).flatMap(([, group]) => harnessOf(group, project));
}

function harnessOf(group: Text[], { runners }: ScenarioProject): Harness[] {
  const modules = group.filter(holdsTests);
  const [model] = [...modules, ...group];
  const style = model && scenarioStyleFor(model.file, runners);
  if (!style) return [];
  const entry = besideTest(model.file, 'scenarios');
  const files = modules.map(({ file }) => file);
  const scripts = group.filter((test) => !holdsTests(test)).map(({ file, text }) => `${codeOf(file)}: ${codeOf(text)}`);
  const driver = [
    ...style.head,
    'import os, sys',
    'sys.path.append(os.path.join(os.environ["REPLAYX_PROBES"], "python"))',
    `FILES = [${files.map(codeOf).join(', ')}]`,
    `SCRIPTS = {${scripts.join(', ')}}`,
    ...style.driver,
    '',
  ];
  return [
    {
      files: new Map([[entry, driver.join('\n')]]),
      entries: [entry, ...(style.collectsTests ? files : [])],
      // The order of a set must be the same on both sides.
      variables: { PYTHONHASHSEED: '0' },
      async seeds(onBase) {
        const lists = await onBase(group.map(({ file }) => ({ origin: JSON.stringify({ file }), text: '' })));
        return group.flatMap(({ file }, at) =>
          (lists[at]?.seen.seeds ?? []).map((seed) => ({ ...Listed.parse(JSON.parse(seed)), file })),
        );
      },
      save(test) {
        const origin = originOf(test.scenario.origin);
        const original = group.find(({ file }) => file === origin.file) ?? model;
        return savedTest(test, origin, original, !holdsTests(original), style);
      },
    },
  ];
}
