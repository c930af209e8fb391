import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Bundle } from '../../bundle/bundle.ts';
import { replayxHome } from '../../bundle/home.ts';
import { describeProblem } from '../../bundle/problem.ts';
import { findBundle } from '../../bundle/runs.ts';
import type { RunDetail, Verification } from '../../contracts/api.ts';
import { messageOf, OperatorError } from '../../contracts/errors.ts';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import { listFiles, readArtifacts } from '../../service/runs/contents.ts';
import { readEntry } from '../../service/runs/entry.ts';
import { readEvents } from '../../service/runs/events.ts';
import { SharedView } from '../../service/runs/shared-view.ts';
import { readSources } from '../../service/runs/sources.ts';
import { Verifier } from '../../service/runs/verifier.ts';
import { oneLine, print } from '../terminal.ts';

const GENERATOR = '<meta name="generator" content="ReplayX">';
const NO_SOURCES = { files: {}, missing: {} };

/** Writes a finished run's replay as one HTML file that opens from disk. */
export async function exportRun(run: string, out: string | undefined): Promise<number> {
  const home = replayxHome();
  const bundle = Bundle.open(findBundle(home, run));
  const { dir } = bundle;
  const verification = verified(bundle, home);
  const [view, artifacts] = [new SharedView(dir), readArtifacts(dir)];
  const page = pageOf(`ReplayX run ${bundle.request.runId}`, {
    run: view.record(detailOf(bundle, verification)),
    artifacts: view.artifacts(artifacts),
    events: view.record(readEvents(dir)),
    files: Object.fromEntries(
      listFiles(dir).files.map(({ name }) => [
        name,
        view.file(name, bundle.readFile(name), () => artifacts).toString(),
      ]),
    ),
    // A stranger's bundle could name any repository on this machine.
    sources: verification.signer?.trust === 'untrusted' ? NO_SOURCES : await readSources(bundle),
  });
  const file = path.resolve(out ?? `replay-${bundle.request.runId}.html`);
  write(file, page, dir);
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

function detailOf(bundle: Bundle, verification: Verification): RunDetail {
  const { runId, incident, settings, filing } = bundle.request;
  return {
    ...readEntry(bundle.dir).row,
    runId,
    state: 'finished',
    project: filing?.project ?? null,
    archived: false,
    report: incident.report,
    logs: incident.logs,
    commands: settings.commands,
    filedBy: filing?.by ?? null,
    queuePosition: null,
    summary: bundle.dataOf('postmortem')?.summary ?? null,
    verification,
    children: [],
  };
}

/** The page may run its one script and load nothing. With no `<` in the data, no text can end its element. */
function pageOf(title: string, data: object): string {
  const built = (name: string) => fs.readFileSync(path.join(PACKAGE_ROOT, 'dist', 'export', name), 'utf8');
  const script = built('replay.js');
  const digest = createHash('sha256').update(script).digest('base64');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
${GENERATOR}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'">
<title>${title}</title>
<style>${built('replay.css')}</style>
<body>
<noscript>This replay needs JavaScript.</noscript>
<script id="run" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
`;
}

/** Replaces an earlier export, and nothing else. */
function write(file: string, page: string, bundleDir: string): void {
  const refuse = (problem: string, cause?: unknown) =>
    new OperatorError(`--out: ${file} ${problem}.`, 'Give the path of a new file, in a folder that exists.', { cause });
  if (file.startsWith(bundleDir + path.sep)) throw refuse("is inside the run's folder, which is sealed");
  try {
    const isExport =
      fs.statSync(file, { throwIfNoEntry: false })?.isFile() &&
      fs.readFileSync(file).subarray(0, 200).includes(GENERATOR);
    // It holds source code, so it is as private as the run until its owner hands it on.
    if (isExport) fs.chmodSync(file, 0o600);
    fs.writeFileSync(file, page, { flag: isExport ? 'w' : 'wx', mode: 0o600 });
  } catch (error) {
    throw refuse(`cannot be written (${messageOf(error)})`, error);
  }
}
