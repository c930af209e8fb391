import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import type { Bundle } from '../../bundle/bundle.ts';
import { artifactsFolder } from '../../bundle/home.ts';
import type { RunDetail, Verification } from '../../contracts/api.ts';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import { visible } from '../../text/display.ts';
import { invocationFor } from '../invocation.ts';
import { listFiles, readArtifacts } from './contents.ts';
import { readEntry } from './entry.ts';
import { readEvents } from './events.ts';
import { SharedView } from './shared-view.ts';
import { readSources } from './sources.ts';

/** Stands near the start of every export. */
export const EXPORT_MARK = '<meta name="generator" content="ReplayX">';
const NO_SOURCES = { files: {}, missing: {} };

export const exportName = (runId: string): string => `replay-${runId}.html`;

/** An intact run's replay as one HTML page that opens from disk. */
export async function exportedPage(home: string, bundle: Bundle, verification: Verification): Promise<string> {
  const { dir, request } = bundle;
  const [view, artifacts] = [new SharedView(dir), readArtifacts(dir)];
  const run = view.record(detailOf(bundle, verification));
  return pageOf(run.title, {
    run,
    invocation: invocationFor(home),
    runName: dir === path.join(artifactsFolder(home), request.runId) ? request.runId : quote([dir]),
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
    actions: [],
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
${EXPORT_MARK}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${digest}'; style-src 'unsafe-inline'; form-action 'none'; base-uri 'none'">
<title>${visible(title).replaceAll('&', '&amp;').replaceAll('<', '&lt;')} · ReplayX</title>
<style>${built('replay.css')}</style>
<body>
<noscript>This replay needs JavaScript.</noscript>
<script id="run" type="application/json">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
`;
}
