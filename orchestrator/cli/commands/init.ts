import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { replayxHome } from '../../bundle/home.ts';
import { linesOf } from '../../checks/set-up/needs/need.ts';
import type { Need } from '../../checks/set-up/needs/need.ts';
import { hasCode, messageOf, OperatorError } from '../../contracts/errors.ts';
import { CLI_FILE } from '../../contracts/installation.ts';
import { Settings } from '../../contracts/settings.ts';
import { detectSuite } from '../../intake/detect-suite.ts';
import { SETTINGS_FILE } from '../../intake/settings.ts';
import { ageOf, installedSkills, SKILL, SKILL_FILES } from '../../mcp/agent-skill.ts';
import { visible } from '../../text/display.ts';
import { git } from '../../workspace/git.ts';
import { openProject } from '../../workspace/project.ts';
import type { Project } from '../../workspace/project.ts';
import { detectSandbox } from '../../workspace/sandboxes/index.ts';
import { settingsTemplate } from '../settings-template.ts';
import { benchOf, howItWent, searchOn, whatIsFurther, yamlLines } from '../suite-trials.ts';
import { oneLine, print } from '../terminal.ts';

const NOT_INSTALLED =
  'The program that runs these tests is not installed. Install it, and set `commands.suite` in that file.';
const NEXT_STEPS = [
  'To judge a patch:      replayx prove --patch FILE --failing "a command that shows the bug"',
  'To investigate a bug:  replayx run --text "what goes wrong" --failing "a command that shows it"',
];

export async function init(flags: { repo?: string; agent?: boolean; renew?: boolean }): Promise<number> {
  const { repo = '.', agent, renew } = flags;
  const project = await openProject(repo);
  if (renew) {
    print(await renewSkills(project));
    return 0;
  }
  const file = path.join(project.dir, SETTINGS_FILE);
  if (fs.existsSync(file)) {
    if (!agent) throw new OperatorError(fileLine(file, false), 'Edit it, or delete it to start again.');
    print([fileLine(file, false)]);
  } else {
    const { suite, needs = [], said } = await findOut(project);
    const isNew = create(file, settingsTemplate(suite, linesOf(needs)));
    print([fileLine(file, isNew), ...said.map(visible)]);
  }
  print(agent ? setUpAgents(project) : NEXT_STEPS);
  return 0;
}

/** The suite, and only those needs that a run of it has borne out. */
async function findOut(project: Project): Promise<{ suite?: string; needs?: Need[]; said: string[] }> {
  const detected = await detectSuite(project);
  if (!detected) return { said: ['No test command was found: set `commands.suite` in that file.'] };
  // Any package manager can run a script.
  const suite = [detected, detected.replace(/\b(pnpm|yarn|bun)( run)? test$/, 'npm test')].find((each) =>
    canStart(project, each),
  );
  if (!suite) return { said: [NOT_INSTALLED] };
  const named = `The suite is \`${suite}\`.`;
  if (!(await detectSandbox()).hasPrivateNetwork)
    return { suite, said: [named, 'It was not run: without a private network it could change your databases.'] };

  const search = searchOn(benchOf({ project, suite, settings: Settings.parse({}) }));
  const found = await search.find();
  const best = await search.withMigration(found.best);
  const module = / -m (\w+)/.exec(suite)?.[1];
  if (module && new RegExp(`No module named '?${module}\\b`).test(best.output)) return { said: [NOT_INSTALLED] };
  const lines = yamlLines(best.needs).map((line) => `  ${line}`);
  const said = [
    named,
    ...(lines.length > 0 ? ['It needs these lines, which are now in that file:', ...lines] : []),
    `${lines.length > 0 ? 'With them, in' : 'In'} a copy of HEAD, ${howItWent(best)}`,
    ...whatIsFurther(found.further),
  ];
  return { suite, needs: best.needs, said };
}

function canStart({ dir }: Project, command: string): boolean {
  const [, folder = '', program = ''] = /^(?:cd (\S+) && )?(?:\w+=\S* )*(\S+)/.exec(command) ?? [];
  const places = program.includes('/') ? [folder] : (process.env.PATH ?? '').split(':');
  return places.some((place) => fs.existsSync(path.resolve(dir, place, program)));
}

/** Writes the skill. The agents' own configuration is theirs to change, so that is left to their commands. */
function setUpAgents({ root, folder, dir }: Project): string[] {
  const skills = SKILL_FILES.map((name) => path.join(root, name)).map((file) => fileLine(file, create(file, SKILL)));
  // Codex hands a server few of its own variables.
  const env = process.env.REPLAYX_HOME ? ['--env', `REPLAYX_HOME=${replayxHome()}`] : [];
  const server = [process.execPath, CLI_FILE, 'mcp', ...(folder ? ['--repo', dir] : [])];
  return [
    ...skills,
    `Next: commit these files, as an agent's runs read ${SETTINGS_FILE} from HEAD. Then connect your agent:`,
    // oxlint-disable-next-line replayx/vendors -- the agents that call ReplayX, not those that it drives
    ...['codex', 'claude'].map((agent) => visible(`  ${agent} mcp add replayx ${quote([...env, '--', ...server])}`)),
  ];
}

/** A skill may have its owner's changes, so one that git does not hold is kept beside the new one. */
async function renewSkills({ root }: Project): Promise<string[]> {
  const installed = installedSkills(root);
  if (installed.length === 0) throw new OperatorError('No skill is installed here.', 'Run `replayx init --agent`.');
  const lines: string[] = [];
  for (const name of installed) {
    const file = path.join(root, name);
    const age = ageOf(file);
    if (age !== 'older') {
      lines.push(`${file} is ${age === 'newer' ? 'from a newer ReplayX' : 'up to date'}, and was left as it is.`);
      continue;
    }
    const blob = await git(['hash-object', '--', file], { cwd: root });
    const isCommitted = (await git(['ls-tree', 'HEAD', '--', name], { cwd: root })).includes(blob);
    const copy = `${file}.${blob.slice(0, 8)}.old`;
    if (!isCommitted) create(copy, fs.readFileSync(file));
    // A link is replaced, and what it led to stays.
    fs.rmSync(file);
    create(file, SKILL);
    lines.push(`Renewed ${file}. ${isCommitted ? '`git diff` shows what changed.' : `The old one is ${copy}.`}`);
  }
  return lines.map(oneLine);
}

/** False when the file exists, which is never overwritten. */
function create(file: string, content: string | Buffer): boolean {
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content, { flag: 'wx' });
    return true;
  } catch (cause) {
    if (hasCode(cause, 'EEXIST') && fs.existsSync(file)) return false;
    throw new OperatorError(`${file} cannot be written (${messageOf(cause)}).`, "Check the folder's rights.", {
      cause,
    });
  }
}

const fileLine = (file: string, isNew: boolean): string =>
  oneLine(isNew ? `Wrote ${file}.` : `${file} exists already, and was left as it is.`);
