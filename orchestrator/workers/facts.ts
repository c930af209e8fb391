// What ReplayX has measured, laid out for a prompt.
import type { EvidencePacket, Suspect } from '../contracts/evidence.ts';
import type { Theory } from '../contracts/theory.ts';
import { shortId } from '../diagnosis/history/history.ts';
import type { Subject } from '../checks/subject.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Brief } from './engine.ts';
import type { Facts } from './prompt.ts';

const MOST_SUSPECTS = 12;

export const projectFacts = ({ project, settings }: Workspace): Facts => ({
  "Your working folder, from the repository's top": project.folder,
  'Set-up command, which has not run in your copy': settings.setup,
  "The project's tests": settings.commands.suite ?? settings.commands.healthy,
});

export const leadFacts = ({ leads, recentChanges }: EvidencePacket): Facts => ({
  'Lines that the report points at': suspectLines(leads),
  'Recent changes there': recentChanges.map((commit) => `${shortId(commit)} ${commit.subject}`).join('\n'),
});

export const bugFacts = ({ workspace, report, telemetry, repro, failure }: Subject): Facts => ({
  ...projectFacts(workspace),
  Report: report,
  'Telemetry records, by id': telemetry?.records
    .map(({ id, title, detail }) => `${id}: ${title}\n${detail}`.trim())
    .join('\n\n'),
  'Repro, which fails now':
    repro.source === 'telemetry'
      ? 'ReplayX starts the service, loads it and looks for the symptom. You cannot run this yourself.'
      : [repro.command, ...repro.tests].join('\n'),
  Failure: [
    [failure.name, failure.message].filter(Boolean).join(': '),
    ...failure.frames.map(({ file, line, function: name }) => `  at ${file}:${line} ${name ?? ''}`),
  ].join('\n'),
});

export async function evidenceFacts({ subject, measured, skill }: Brief): Promise<Facts> {
  const { culprit, summary } = measured.bisect;
  const diff =
    culprit && (await subject.workspace.store.git(['show', '--no-ext-diff', '--format=%s%n%n%b', culprit.id]));
  return {
    'Suspect lines, best first': suspectLines(measured.suspects),
    History: summary,
    'Commit that brought the failure': diff,
    'Lines behind an earlier failure that this one resembles': skill?.locations
      .map(({ file, line }) => `${file}:${line}`)
      .join('\n'),
  };
}

export const theoryLines = ({ claim, citations }: Theory): string =>
  [claim, ...citations.map(({ file, line, quote }) => `  ${file}:${line}: ${quote}`)].join('\n');

const suspectLines = (suspects: Suspect[]): string =>
  suspects
    .slice(0, MOST_SUSPECTS)
    .map(({ file, line, quote, reasons }) => `${file}:${line}: ${quote}\n  ${reasons.join('; ')}`)
    .join('\n');
