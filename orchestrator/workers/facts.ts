// What ReplayX has measured, laid out for a prompt.
import path from 'node:path';
import { isTestFile } from '../checks/files/names.ts';
import type { Subject } from '../checks/subject.ts';
import type { Criteria } from '../contracts/criteria.ts';
import type { EvidencePacket, Suspect } from '../contracts/evidence.ts';
import type { Theory } from '../contracts/theory.ts';
import { isCodeFile } from '../diagnosis/leads.ts';
import { placesForTests } from '../runners/index.ts';
import { withScripts } from '../workspace/package-scripts.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { codeAt, fileListing, topsOf } from './code-facts.ts';
import type { Brief } from './engine.ts';
import { middleCut } from './prompt.ts';
import type { Facts } from './prompt.ts';

const MOST_SUSPECTS = 6;
/** In characters. */
const [MOST_CODE, MOST_TEST_CODE, MOST_DOCS, MOST_COMMIT] = [10_000, 2400, 2400, 3000];

/** What every worker is told of the project. `near` are the files that matter most. */
async function projectFacts(workspace: Workspace, tree: string, near: string[]): Promise<Facts> {
  const { project, settings, store } = workspace;
  const files = await store.files(tree);
  const above = (file: string): string[] =>
    path.dirname(file) === '.' ? ['.'] : [...above(path.dirname(file)), path.dirname(file)];
  const guides = [path.join(project.folder, 'AGENTS.md'), ...near]
    .flatMap(above)
    .map((at) => path.join(at, 'AGENTS.md'));
  const readme = files.find((file) => /^readme(\.\w+)?$/i.test(path.relative(project.folder, file)));
  const suite = settings.commands.suite ?? settings.commands.healthy;
  // This does not wait for the suite to show its runner, since the hidden tests are written while it runs.
  const scripts = await withScripts(store, tree, project.folder, suite ?? '');
  return {
    "Your working folder, from the repository's top": project.folder,
    "The project's tests": suite,
    'Where a new test goes': placesForTests(
      scripts,
      files.filter((file) => file.startsWith(project.folder) && isCodeFile(file)),
    ),
    Files: fileListing(files, [path.join(project.folder, '.'), ...near.map((file) => path.dirname(file))]),
    "The project's notes for agents, which may tell its conventions": [...(await store.texts(tree, new Set(guides)))]
      .map(([file, text]) => `==> ${file} <==\n${text}`)
      .join('\n'),
    README:
      readme &&
      (await codeAt(workspace, tree, topsOf([readme]), 2 * MOST_DOCS).then((text) => middleCut(text, MOST_DOCS))),
  };
}

/** What a worker that writes tests starts from. Nothing in it comes from a patch. */
export async function reportFacts(
  workspace: Workspace,
  tree: string,
  report: string,
  { leads }: EvidencePacket,
): Promise<Facts> {
  const near = leads.map(({ file }) => file);
  const files = await workspace.store.files(tree);
  const { failing } = workspace.settings.commands;
  const stems = near.map((file) => path.parse(file).name);
  const rank = (file: string) => [...stems, ''].findIndex((stem) => path.basename(file).includes(stem));
  const [example] = files
    .filter((file) => file.startsWith(workspace.project.folder) && isTestFile(path.basename(file)) && isCodeFile(file))
    .toSorted((a, b) => rank(a) - rank(b));
  const own = filesNamedIn(failing ?? '', workspace, files);
  return {
    ...(await projectFacts(workspace, tree, near)),
    Report: report,
    'Repro, which fails now':
      failing && [failing, await codeAt(workspace, tree, topsOf(own), 4 * MOST_TEST_CODE)].join('\n'),
    'Code that the report points at': await codeAt(workspace, tree, leads, MOST_CODE),
    'The start of an existing test':
      example && !own.includes(example) ? await codeAt(workspace, tree, topsOf([example]), MOST_TEST_CODE) : null,
  };
}

/** What the workers that diagnose and fix start from. */
export async function bugFacts({ subject, measured, skill, criteria }: Brief): Promise<Facts> {
  const { workspace, tree, report, telemetry, repro, failure, checks } = subject;
  const { culprit, summary } = measured.bisect;
  const diff = culprit && (await workspace.store.git(['show', '--no-ext-diff', '--format=%s%n%n%b', culprit.id]));
  const ran = topsOf(Object.keys(measured.executed ?? {}));
  const places = [...measured.suspects, ...failure.frames, ...ran].filter(({ file }) => !checks.has(file));
  const own = filesNamedIn(repro.command, workspace, await workspace.store.files(tree));
  return {
    ...(await projectFacts(
      workspace,
      tree,
      places.slice(0, MOST_SUSPECTS).map(({ file }) => file),
    )),
    Report: report,
    ...criteriaFacts(criteria),
    'Telemetry records, by id': telemetry?.records
      .map(({ id, title, detail }) => `${id}: ${title}\n${detail}`.trim())
      .join('\n\n'),
    'Repro, which fails now':
      repro.source === 'telemetry'
        ? 'ReplayX starts the service, loads it and looks for the symptom. You cannot run this yourself.'
        : [repro.command, ...repro.tests, await codeAt(workspace, tree, topsOf(own), 2 * MOST_TEST_CODE)].join('\n'),
    Failure: failureLines(subject),
    'Suspect lines, best first': suspectLines(measured.suspects),
    History: [summary, diff && middleCut(diff, MOST_COMMIT)].filter(Boolean).join('\n'),
    'Lines behind an earlier failure that this one resembles': skill?.locations
      .map(({ file, line }) => `${file}:${line}`)
      .join('\n'),
    Code: await codeAt(workspace, tree, places, MOST_CODE),
  };
}

export const criteriaFacts = (criteria: Criteria | undefined): Facts => ({
  'Acceptance criteria': criteria?.items.map((text, index) => `${index + 1}. ${text}`).join('\n'),
  'Criteria in the report that no longer apply': criteria?.struck?.join('\n'),
});

const failureLines = ({ failure }: Subject): string =>
  [
    [failure.name, failure.message].filter(Boolean).join(': '),
    ...failure.frames.map(({ file, line, function: name }) => `  at ${file}:${line} ${name ?? ''}`),
  ].join('\n');

function filesNamedIn(command: string, { project }: Workspace, files: string[]): string[] {
  const words = new Set(command.split(/[\s'"=]|::/).map((word) => path.join(project.folder, word)));
  // A runner may be given a file without its endings.
  return files.filter((file) => words.has(file) || words.has(file.replace(/\.[^/]*$/, '')));
}

export const theoryLines = ({ claim, citations }: Theory): string =>
  [claim, ...citations.map(({ file, line }) => `  ${file}:${line}`)].join('\n');

const suspectLines = (suspects: Suspect[]): string =>
  suspects
    .slice(0, MOST_SUSPECTS)
    .map(({ file, line, quote, reasons }) => `${file}:${line}: ${quote}\n  ${reasons.join('; ')}`)
    .join('\n');
