// A repro that runs alone leaves out tests of the given command. A patch could silence those that assert in callbacks.
import { assertingInCallbacks } from '../../checks/files/callbacks.ts';
import { reachableFrom } from '../../checks/files/references.ts';
import { isGreen } from '../../checks/outcome.ts';
import { runRepro } from '../../checks/subject.ts';
import { commandsFor } from '../../runners/alone.ts';
import { givenOnPatch } from '../fresh-runs.ts';
import type { ReproReview } from '../review.ts';

/** The command to watch and its checks: the repro and its `own`, with such tests where they may meet the patch. */
export async function withLeftOutTests(
  review: ReproReview,
  own: string[],
): Promise<{ command: string; checks: string[] }> {
  const { subject, code, checkedTree } = review;
  const { workspace, repro, tree } = subject;
  const narrow = { command: repro.command, checks: own };
  const given = repro.tests.length === 0 ? await givenOnPatch(review) : null;
  if (!given?.report || !isGreen(given, repro)) return narrow;

  const { tests, runners } = given.report;
  const meetsPatch = async (files: string[]) => {
    const reached = await reachableFrom(workspace.store, tree, files);
    return code.some(({ file }) => reached.has(file));
  };
  // Imports say nothing where they do not even lead from the repro to the patch, as when tests load a build.
  const showsImports = await meetsPatch(own);
  const reported = tests.flatMap(({ file }) => (file && subject.checks.has(file) ? file : []));
  const files: string[] = [];
  for (const file of await assertingInCallbacks(workspace, tree, [...new Set([...own, ...reported])]))
    if (own.includes(file) || !showsImports || (await meetsPatch([file]))) files.push(file);
  if (files.length === 0) return narrow;

  const checks = [...new Set([...own, ...files])];
  const inFiles = tests.filter(({ file }) => checks.includes(file ?? ''));
  const whole = { command: given.command, checks };
  if (inFiles.length === tests.length) return whole;
  const { byFile: command } = await commandsFor(workspace, tree, inFiles, { command: given.command, runners });
  if (!command) return whole;
  const options = { label: 'alone', command, tree: checkedTree, seconds: subject.mostSeconds };
  return isGreen((await runRepro(subject, options)).receipt, repro) ? { command, checks } : whole;
}
