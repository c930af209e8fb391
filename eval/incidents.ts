// The bugs that are fixed from their text alone: the demo's incidents, and the applications in eval/apps.
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { buildDemoRepository } from '../orchestrator/cli/demo-repository.ts';
import { IncidentFile } from '../orchestrator/contracts/incident.ts';
import { InputError, readJson } from './cases.ts';
import { allPass, commitAll, git, inClone, inScratch } from './shell.ts';

export interface Incident {
  id: string;
  report: string;
  /** False for a control, whose report blames code that is right. */
  hasBug: boolean;
  /** Makes its repository in a folder that does not exist yet. */
  build(repo: string): Promise<void>;
  /** The project's own tests, and the folder that holds them. */
  suite: string;
  tests: string;
  /** The judge's files are laid over the project at `into`. */
  judge: { files: string; into: string; command: string };
  /** The files that a right fix writes. */
  fix?: string;
}

const ROOT = path.join(import.meta.dirname, '..');
const [APPS, INCIDENTS] = [path.join(ROOT, 'eval/apps'), path.join(ROOT, 'incidents')];
const REPROS = 'test/incidents';

const Outcomes = z.record(z.string(), z.string());
const App = z.strictObject({ report: z.string().min(1), suite: z.string(), tests: z.string(), judge: z.string() });

/** The incidents named by `ids`, or all of them. An incident file of the demo may be given by its path. */
export function readIncidents(ids: string[]): Incident[] {
  const files = fs.readdirSync(INCIDENTS).filter((name) => name.endsWith('.json'));
  const all = [
    ...files.sort().map((name) => demoIncident(path.join(INCIDENTS, name))),
    ...fs.readdirSync(APPS).sort().map(app),
  ];
  if (ids.length === 0) return all;
  return ids.map((id) => {
    const incident = id.endsWith('.json') ? demoIncident(id) : all.find((each) => each.id === id);
    if (!incident) throw new InputError(`There is no incident "${id}". Use ${all.map((each) => each.id).join(', ')}.`);
    return incident;
  });
}

function demoIncident(file: string): Incident {
  const { id = '', title, report, logs, commands } = readJson(file, IncidentFile);
  const expected = Outcomes.parse(parse(fs.readFileSync(path.join(INCIDENTS, 'expected-outcomes.yaml'), 'utf8')));
  if (!commands?.failing || !commands.suite) throw new InputError(`${file} needs a failing command and a suite.`);
  return {
    id: path.basename(file, '.json'),
    report: [title, report, logs].flat().filter(Boolean).join('\n'),
    hasBug: expected[id] !== 'not_reproduced',
    build: buildShop,
    suite: commands.suite,
    tests: 'test',
    judge: { files: path.join(ROOT, 'demo_app', REPROS), into: REPROS, command: commands.failing },
  };
}

/** The shop before its repros were committed, so that not even its history holds them. */
function buildShop(repo: string): Promise<void> {
  return inScratch(async (whole) => {
    // Another first commit makes it another repository, so that no shipped skill gives a cause away.
    await buildDemoRepository(whole, (text) => text.replaceAll('demo-shop', 'eval-shop'));
    const [first] = (await git(whole, ['rev-list', '--reverse', 'main', '--', REPROS])).split('\n');
    await git(whole, ['reset', '-q', '--hard', `${first}~`]);
    await git(whole, ['init', '-q', '--initial-branch=main', repo]);
    await git(repo, ['pull', '-q', whole, 'main']);
  });
}

function app(id: string): Incident {
  const folder = path.join(APPS, id);
  const { judge: command, ...spec } = readJson(path.join(folder, 'case.json'), App);
  async function build(repo: string) {
    fs.cpSync(path.join(folder, 'project'), repo, { recursive: true });
    fs.writeFileSync(path.join(repo, '.gitignore'), 'node_modules\n__pycache__\n.pytest_cache\n');
    await git(repo, ['init', '-q', '--initial-branch=main']);
    await commitAll(repo, 'Import the project', new Date(Date.UTC(2025, 0)));
  }
  const judge = { files: path.join(folder, 'judge'), into: spec.tests, command };
  return { id, ...spec, hasBug: true, build, judge, fix: path.join(folder, 'fix') };
}

/** A patch is right when the judge and the project's earlier tests pass. Where there is no bug, it may only add tests. */
export async function judgePatch(incident: Incident, repo: string, patch: string): Promise<'right' | 'wrong' | 'none'> {
  if (incident.hasBug) return (await inClone(repo, patch, (clone) => judged(incident, clone))) ? 'right' : 'wrong';
  return (await git(repo, ['apply', '--numstat', `--exclude=${incident.tests}/*`, patch])) ? 'wrong' : 'none';
}

async function judged({ suite, tests, judge }: Incident, clone: string): Promise<boolean> {
  fs.rmSync(path.join(clone, tests), { recursive: true, force: true });
  await git(clone, ['checkout', 'HEAD', '--', tests]);
  fs.cpSync(judge.files, path.join(clone, judge.into), { recursive: true });
  return allPass(clone, [judge.command, suite]);
}

/** Runs what an incident claims, and returns the claims that are false. */
export function checkIncident(incident: Incident): Promise<string[]> {
  return inScratch(async (scratch) => {
    const repo = path.join(scratch, 'project');
    await incident.build(repo);
    const problems = [];
    if (!(await allPass(repo, [incident.suite]))) problems.push("the project's tests fail");
    if ((await judged(incident, repo)) === incident.hasBug)
      problems.push(incident.hasBug ? 'the judge accepts the bug' : 'the judge refuses code that has no bug');
    if (incident.fix) {
      fs.cpSync(incident.fix, repo, { recursive: true });
      if (!(await judged(incident, repo))) problems.push('the judge refuses the reference fix');
    }
    return problems;
  });
}
