import path from 'node:path';
import { ancestorsOf, testsIn } from '../../languages/javascript/syntax/nodes.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import { applyEdits } from '../../text/edits.ts';
import { launchCommand } from './another-entry.ts';
import type { MakeScenarios } from './scenario.ts';

/** The check once more in the same process, where a patch that counts calls has already been called. */
export const secondRun: MakeScenarios = ({ review, trace, checks }) => {
  const name = 'on a second run in the same process';
  const repeated = checks.flatMap((source) => {
    const tests = testsIn(source).flatMap(({ call }) => (call.parent?.type === 'ExpressionStatement' ? call : []));
    const all = new Set<Node>(tests);
    const outermost = tests.filter((test) => !ancestorsOf(test).some((outer) => all.has(outer)));
    const edits = outermost.map((test) => source.insert(test.start, `${source.of(test)};${source.breakBefore(test)}`));
    return edits.length > 0 ? [[source.file, applyEdits(source.text, edits)] as const] : [];
  });
  if (repeated.length > 0)
    return review.subject.repro.tests.length > 0 ? [] : [{ name, rewrites: () => new Map(repeated) }];

  const [launch] = trace.launches;
  const source = checks.find(({ file }) => file === launch?.entry);
  if (!launch || !source || trace.launches.length > 1) return [];
  const { dir, base } = path.parse(source.file);
  const [again, starter] = [`again-${base}`, path.join(dir, 'run-twice.mjs')];
  const load = (file: string) => `import(${JSON.stringify(`./${encodeURIComponent(file)}`)})`;
  const twice = `await ${load(base)};\nprocess.once('beforeExit', () => setImmediate(() => ${load(again)}));\n`;
  const command = launchCommand(review.subject.workspace.project.folder, launch, starter);
  return [
    {
      name,
      command,
      rewrites: () =>
        new Map([
          [path.join(dir, again), source.text],
          [starter, twice],
        ]),
    },
  ];
};
