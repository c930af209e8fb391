import fs from 'node:fs';
import path from 'node:path';
import { Bundle } from '../../bundle/bundle.ts';
import { replayxHome } from '../../bundle/home.ts';
import { describeProblem } from '../../bundle/problem.ts';
import { findBundle } from '../../bundle/runs.ts';
import type { Verification } from '../../contracts/api.ts';
import { messageOf, OperatorError } from '../../contracts/errors.ts';
import { EXPORT_MARK, exportedPage, exportName } from '../../service/runs/export.ts';
import { Verifier } from '../../service/runs/verifier.ts';
import { oneLine, print } from '../terminal.ts';

/** Writes a finished run's replay as one HTML file that opens from disk. */
export async function exportRun(run: string, out: string | undefined): Promise<number> {
  const home = replayxHome();
  const bundle = Bundle.open(findBundle(home, run));
  const page = await exportedPage(home, bundle, verified(bundle, home));
  const file = path.resolve(out ?? exportName(bundle.request.runId));
  write(file, page, bundle.dir);
  print([oneLine(file)]);
  return 0;
}

function verified(bundle: Bundle, home: string): Verification {
  const { runId } = bundle.request;
  if (!bundle.sealed)
    throw new OperatorError(`run: ${runId} has not finished.`, `See where it is with \`replayx show ${runId}\`.`);
  const { verification } = new Verifier(home).verify(bundle.dir);
  const [problem] = verification.problems;
  if (!problem) return verification;
  throw new OperatorError(
    `run: ${runId} is damaged: ${describeProblem(problem)}.`,
    'See all of it with `replayx verify`.',
  );
}

/** Replaces an earlier export, and nothing else. */
function write(file: string, page: string, bundleDir: string): void {
  const refuse = (problem: string, cause?: unknown) =>
    new OperatorError(`--out: ${file} ${problem}.`, 'Give the path of a new file, in a folder that exists.', { cause });
  if (file.startsWith(bundleDir + path.sep)) throw refuse("is inside the run's folder, which is sealed");
  try {
    const isExport =
      fs.statSync(file, { throwIfNoEntry: false })?.isFile() &&
      fs.readFileSync(file).subarray(0, 200).includes(EXPORT_MARK);
    // It holds source code, so it is as private as the run until its owner hands it on.
    if (isExport) fs.chmodSync(file, 0o600);
    fs.writeFileSync(file, page, { flag: isExport ? 'w' : 'wx', mode: 0o600 });
  } catch (error) {
    throw refuse(`cannot be written (${messageOf(error)})`, error);
  }
}
