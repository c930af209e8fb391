import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { stringify } from 'yaml';
import { agentFor } from '../../agents/index.ts';
import { replayxHome } from '../../bundle/home.ts';
import { hasCode, messageOf, OperatorError } from '../../contracts/errors.ts';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import { Settings, WORKER_SETTINGS_KEY } from '../../contracts/settings.ts';
import { detectSuite } from '../../intake/detect-suite.ts';
import { SETTINGS_FILE } from '../../intake/settings.ts';
import { SKILL, SKILL_FILES } from '../../mcp/agent-skill.ts';
import { visible } from '../../text/display.ts';
import { openProject } from '../../workspace/project.ts';
import type { Project } from '../../workspace/project.ts';
import { oneLine, print } from '../terminal.ts';

const NEXT_STEPS = [
  'To judge a patch:      replayx prove --patch FILE --failing "a command that shows the bug"',
  'To investigate a bug:  replayx run --text "what goes wrong" --failing "a command that shows it"',
];

export async function init({ repo = '.', agent }: { repo?: string; agent?: boolean }): Promise<number> {
  const project = await openProject(repo);
  const suite = await detectSuite(project);
  const file = path.join(project.dir, SETTINGS_FILE);
  const isNew = create(file, template(suite));
  if (!isNew && !agent) throw new OperatorError(fileLine(file, isNew), 'Edit it, or delete it to start again.');
  const found = suite ? `The suite is \`${suite}\`.` : 'No test command was found: set `commands.suite` in that file.';
  print([fileLine(file, isNew), ...(isNew ? [found] : [])]);
  print(agent ? setUpAgents(project) : NEXT_STEPS);
  return 0;
}

/** Writes the skill. The agents' own configuration is theirs to change, so that is left to their commands. */
function setUpAgents({ root, folder, dir }: Project): string[] {
  const skills = SKILL_FILES.map((name) => path.join(root, name)).map((file) => fileLine(file, create(file, SKILL)));
  // Codex hands a server few of its own variables.
  const env = process.env.REPLAYX_HOME ? ['--env', `REPLAYX_HOME=${replayxHome()}`] : [];
  const server = [
    process.execPath,
    path.join(PACKAGE_ROOT, 'dist', 'cli.mjs'),
    'mcp',
    ...(folder ? ['--repo', dir] : []),
  ];
  return [
    ...skills,
    `Next: commit these files, as an agent's runs read ${SETTINGS_FILE} from HEAD. Then connect your agent:`,
    // oxlint-disable-next-line replayx/vendors -- the agents that call ReplayX, not those that it drives
    ...['codex', 'claude'].map((agent) => visible(`  ${agent} mcp add replayx ${quote([...env, '--', ...server])}`)),
  ];
}

/** False when the file exists, which is never overwritten. */
function create(file: string, content: string): boolean {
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

function template(suite: string | null): string {
  const defaultBudgets = Object.entries(Settings.parse({}).budgets).map(([name, value]) => `${name}: ${value}`);
  return `# ReplayX settings. Commands run with sh, in a copy of this folder; paths are relative to it.
commands:
  # The project's tests. A patch may not lose any of them.
  ${suite ? stringify({ suite }, { lineWidth: 0, blockQuote: false }).trim() : '# suite: ./run-tests.sh'}

# Only a proven patch succeeds: one that independent checks held for. Without this, a passed patch does too.
# require: proven

# Runs in each copy before its commands, for a build or generated code that they need.
# setup: npm run build

# The build and type check, which a patch may not break. They are detected unless listed here; [] turns that off.
# build: [npm run typecheck]

# Ignored files that the commands need. They are never stored.
# copy: [.env.test]

# Names of the environment variables that commands may see.
# env: [DATABASE_URL]

# Host services that commands reach on their own 127.0.0.1.
# services: { database: { port: 5432 } }

# Folders outside the repository that commands may read.
# readable: [/opt/toolchain]

# Files that belong to the checks, beyond those recognised by name.
# checks: ["scripts/check-*.js"]

# Files whose change a proof calls out, beyond CI, policy and dependency files.
# protected: ["migrations/**"]

# The model and effort of ${agentFor().name}'s workers, and their budgets.
# ${WORKER_SETTINGS_KEY}: { effort: high, runTokens: 2000000 }

# Seconds for any command and for the repro, runs of the repro on base and patch, and edits that the search tries.
# budgets: { ${defaultBudgets.join(', ')} }
`;
}
