import fs from 'node:fs';
import path from 'node:path';
import { artifactsFolder } from '../../../orchestrator/bundle/home.ts';
import { newRunId } from '../../../orchestrator/bundle/run-id.ts';
import { findRun } from '../../../orchestrator/bundle/runs.ts';

/** Makes a home with the last run of `from`, and older ones that link to the files of it that a list reads. */
export function storeCopies(from: string, home: string, count: number): void {
  const [run, artifacts] = [findRun(from, 'last'), artifactsFolder(home)];
  const whole = path.join(artifacts, path.basename(run));
  fs.cpSync(run, whole, { recursive: true });
  fs.cpSync(path.join(from, 'keys'), path.join(home, 'keys'), { recursive: true });
  const files = fs.readdirSync(whole, { withFileTypes: true }).filter((entry) => entry.isFile());
  for (let age = 1; age < count; age++) {
    const dir = path.join(artifacts, newRunId(new Date(Date.now() - age * 600_000)));
    fs.mkdirSync(dir);
    for (const { name } of files) fs.linkSync(path.join(whole, name), path.join(dir, name));
  }
}
