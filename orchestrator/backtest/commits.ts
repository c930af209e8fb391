// Which commits may be fixes, by the names and the text of what they change. Nothing is run.
import { inlineChecksIn } from '../checks/files/inline.ts';
import { isAside, isProgramText, isTestFile, isTestSupport } from '../checks/files/names.ts';
import { readLog } from '../diagnosis/history/history.ts';
import type { LoggedCommit } from '../diagnosis/history/history.ts';
import { fromProject } from '../workspace/project.ts';
import type { Project } from '../workspace/project.ts';
import type { Store } from '../workspace/store.ts';

export const MOST_COMMITS = 2000;

export interface Candidate extends LoggedCommit {
  parent: string;
}

/** The commits that change both the project's code and its tests, newest first. */
export async function* candidatesIn(project: Project, store: Store): AsyncGenerator<Candidate> {
  const flags = ['--no-merges', '--date-order', '--name-only', `--max-count=${MOST_COMMITS}`];
  const local = (file: string) => fromProject(project, file);
  const isTest = (file: string) => isTestFile(local(file)) || isTestSupport(local(file));
  for (const logged of await readLog(store, [...flags, project.head, '--', project.folder || '.'])) {
    const [parent] = logged.parents;
    const code = logged.files.filter((file) => isProgramText(file) && !isTest(file) && !isAside(local(file)));
    if (!parent || code.length === 0) continue;
    if (logged.files.some(isTest) || (await changesInlineTests(store, [parent, logged.commit.id], code)))
      yield { ...logged, parent };
  }
}

async function changesInlineTests(store: Store, commits: [string, string], files: string[]): Promise<boolean> {
  const testsIn = async (commit: string) =>
    [...(await store.texts(commit, files))].flatMap(([file, text]) =>
      inlineChecksIn(file, text).map(({ start, end }) => text.slice(start, end)),
    );
  const [before, after] = await Promise.all([testsIn(commits[0]), testsIn(commits[1])]);
  return after.some((test) => !before.includes(test));
}
