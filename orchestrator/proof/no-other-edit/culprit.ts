import type { Subject } from '../../checks/subject.ts';
import type { Commit } from '../../contracts/common.ts';
import { readCommit, shortId } from '../../diagnosis/history/history.ts';
import { measureCoverage } from '../../diagnosis/spectrum/coverage.ts';
import type { Probe } from '../../languages/javascript/syntax/instrument.ts';
import { plural } from '../../text/display.ts';
import type { CodeChange } from '../../text/hunks.ts';
import type { Answer } from './answer.ts';

/**
 * A revert is wrong when it takes away what the commit was for, which only that commit's own tests can show.
 * `runsAll` says that they run all that is undone, and take the failing run's way through it.
 */
export async function culpritsTests(
  subject: Subject,
  code: CodeChange[],
  culprit: Commit | null,
): Promise<Answer & { runsAll?: boolean }> {
  const coverage = await measureCoverage(subject);
  if (typeof coverage === 'string') return { gap: coverage };
  if (!culprit) return { gap: 'the commit that it undoes is not known.' };
  const [{ store }, commit] = [subject.workspace, shortId(culprit)];
  const { files, parents } = await readCommit(store, culprit.id, ['--name-only', '--diff-merges=first-parent']);
  const testFiles = files.filter(subject.checks.has);
  const [before, after] = await Promise.all([
    store.texts(parents[0] ?? subject.base, testFiles),
    store.texts(culprit.id, testFiles),
  ]);
  const own = coverage.tests.filter(
    ({ file, title }) => after.get(file)?.includes(title) && !before.get(file)?.includes(title),
  );
  if (own.length === 0)
    return { gap: `it undoes part of ${commit}, and no test that runs shows what that commit was meant to add.` };

  const isUndone = ({ source, node }: Probe) => {
    const line = source.lineOf(node.start);
    const hunks = code.find(({ file }) => file === source.file)?.hunks ?? [];
    return hunks.some(({ from, to }) => from <= line && line < Math.max(to, from + 1));
  };
  const undone = coverage.probes
    .filter(isUndone)
    .filter((point) => point.outcome === null || coverage.failing.includes(point));
  const untested = undone.filter((point) => !own.some(({ ran }) => ran(point)));
  if (untested.length === undone.length)
    return { gap: `the tests that ${commit} added run nothing of what it undoes, so they are for something else.` };
  const runsAll = untested.length === 0;
  const tests = `The ${plural(own.length, 'test')} that ${commit} added`;
  return { shown: `${tests} run ${runsAll ? 'all' : 'part'} of what is undone, and pass without it.`, runsAll };
}
