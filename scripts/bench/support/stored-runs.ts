import fs from 'node:fs';
import path from 'node:path';
import { listEntries } from '../../../orchestrator/bundle/files.ts';
import { artifactsFolder } from '../../../orchestrator/bundle/home.ts';
import { newRunId } from '../../../orchestrator/bundle/run-id.ts';
import { findRun } from '../../../orchestrator/bundle/runs.ts';

/** A list checks all the files of the runs that it shows first, so that many are whole. */
const WHOLE_RUNS = 100;

/** Makes a home with the last run of `from`, and older ones that link to its files. */
export function storeCopies(from: string, home: string, count: number): void {
  const [run, artifacts] = [findRun(from, 'last'), artifactsFolder(home)];
  const whole = path.join(artifacts, path.basename(run));
  fs.cpSync(run, whole, { recursive: true });
  fs.cpSync(path.join(from, 'keys'), path.join(home, 'keys'), { recursive: true });
  const files = listEntries(whole).map(({ name }) => name);
  for (let age = 1; age < count; age++) {
    const dir = path.join(artifacts, newRunId(new Date(Date.now() - age * 600_000)));
    for (const name of age < WHOLE_RUNS ? files : files.filter((each) => !each.includes('/'))) {
      fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
      fs.linkSync(path.join(whole, name), path.join(dir, name));
    }
  }
}
