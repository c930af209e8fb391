import fs from 'node:fs';
import path from 'node:path';
import { RUNNERS } from '../runners/index.ts';
import type { RunnerResult } from '../runners/reports/report.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Copy } from './copy.ts';
import { filesIn } from './lcov-files.ts';
import type { Project } from './project.ts';
import type { Store } from './store.ts';

const WRITERS = RUNNERS.flatMap(({ results }) => results?.written ?? []);

const writersAmong = memoizeWeak((files: readonly string[]) =>
  WRITERS.filter(({ manifests }) => manifests.some((name) => files.some((file) => `/${file}`.endsWith(`/${name}`)))),
);

/** A command that may call any program without naming it. */
const RUNS_RECIPES = /\b(make|just|task|mise)\b|\.sh\b/;

type Reader = (output: string) => Promise<RunnerResult[]>;

/** Call before a command. Null unless it may start a runner that writes its results into the copy, which must then keep them. */
export async function watchWrittenResults(
  { store, project }: { store: Store; project: Project },
  copy: Copy,
  tree: string,
  commandText: string,
): Promise<Reader | null> {
  const files = await store.files(tree);
  const writers = writersAmong(files).filter(
    ({ manifests, program }) =>
      program.test(commandText) ||
      RUNS_RECIPES.test(commandText) ||
      manifests.some((name) => files.includes(path.join(project.folder, name))),
  );
  if (writers.length === 0) return null;
  const list = async (patterns: string[]) =>
    (await filesIn(store, copy, ['--others', '--', ...patterns])).map(({ file }) => file).sort();
  // A set-up command may have run the tests. Without its results, a build tool runs them again.
  for (const file of await list(writers.flatMap(({ patterns }) => patterns))) fs.rmSync(file);
  return async (output) => {
    const results: RunnerResult[] = [];
    for (const { patterns, read } of writers) {
      const reports = (await list(patterns)).map((file) => ({ file, name: path.relative(copy.dir, file) }));
      results.push(...read({ reports, files, commandText, output }));
    }
    return results;
  };
}
