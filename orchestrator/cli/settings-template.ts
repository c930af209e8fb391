import { agentFor } from '../agents/index.ts';
import type { Lines } from '../checks/set-up/needs/need.ts';
import { Settings } from '../contracts/settings.ts';
import { yamlLine } from './suite-trials.ts';

/** A new replayx.yaml: the given lines, and an example for each other key. */
export function settingsTemplate(suite: string | undefined, lines: Lines): string {
  const defaultBudgets = Object.entries(Settings.parse({}).budgets).map(([name, value]) => `${name}: ${value}`);
  return `# ReplayX settings. Commands run with sh, in a copy of this folder; paths are relative to it.
commands:
  # The project's tests. A patch may not lose any of them.
  ${yamlLine('suite', suite) ?? '# suite: ./run-tests.sh'}

# Only a proven patch succeeds: one that independent checks held for. Without this, a passed patch does too.
# require: proven

# Runs in each copy before its commands, for a build, generated code or migrations that they need.
${yamlLine('setup', lines.setup) ?? '# setup: npm run build'}

# The build and type check, which a patch may not break. They are detected unless listed here; [] turns that off.
# build: [npm run typecheck]

# Ignored files and folders that the commands need. They are never stored.
${yamlLine('copy', lines.copy) ?? '# copy: [.env.test]'}

# Names of the environment variables that commands may see.
${yamlLine('env', lines.env) ?? '# env: [DATABASE_URL]'}

# Host services that commands reach on their own 127.0.0.1. Each command gets a private copy of a database.
${yamlLine('services', lines.services) ?? '# services: { database: { port: 5432 } }'}

# Folders outside the repository that commands may read.
# readable: [/opt/toolchain]

# Files that belong to the checks, beyond those recognised by name.
# checks: ["scripts/check-*.js"]

# Files whose change a proof calls out, beyond CI, policy and dependency files.
# protected: ["migrations/**"]

# The model and effort of ${agentFor().name}'s workers, and their budgets. \`replayx models\` lists and pins models.
# ${agentFor().id}: { effort: high, runTokens: 2000000 }

# Seconds for any command and for the repro, runs of the repro on base and patch, and edits that the search tries.
# budgets: { ${defaultBudgets.join(', ')} }
`;
}
