// Which commits can have broken the repro, from what it runs. A guess: the search confirms its answer on all commits.
import { coverageOfRepro } from '../spectrum/coverage.ts';
import { executedLines } from '../spectrum/executed.ts';
import { blame, FIRST_PARENTS } from './history.ts';
import type { Subject } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';

const MOST_PATHS = 300;
/** With more files, blaming them takes longer than the probes that it saves. */
const MOST_BLAMED = 12;

/** The commits that changed a file that the repro loads. Null when those files are unknown or too many. */
export async function touchingCommits(subject: Subject): Promise<string[] | null> {
  const { code } = await traceRepro(subject);
  if (code.length === 0 || code.length > MOST_PATHS) return null;
  return (await subject.workspace.store.git(['rev-list', ...FIRST_PARENTS, subject.base, '--', ...code])).split('\n');
}

/** The commits that wrote the lines which the repro executes. Null when those lines are unknown or in too many files. */
export async function authoringCommits(subject: Subject): Promise<string[] | null> {
  const { workspace, base } = subject;
  if ((await traceRepro(subject)).code.length > MOST_BLAMED) return null;
  const coverage = await coverageOfRepro(subject);
  const committed = await workspace.store.entries(base);
  const files = Object.entries(coverage ? executedLines(coverage) : {}).filter(
    ([file, lines]) => lines.length > 0 && committed.has(file),
  );
  if (files.length === 0 || files.length > MOST_BLAMED) return null;
  const commits = files.map(async ([file, lines]) => {
    const blamed = await blame(workspace.store, ['--first-parent', base], file);
    const executed = new Set(lines);
    return blamed.flatMap(({ commit, line }) => (executed.has(line) ? commit : []));
  });
  return (await Promise.all(commits)).flat();
}
