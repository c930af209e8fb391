import os from 'node:os';
import manifest from '../../../package.json' with { type: 'json' };
import { AgentFault, checkAgent } from '../../agents/agent.ts';
import type { Agent } from '../../agents/agent.ts';
import { agentFor, AGENTS } from '../../agents/index.ts';
import { artifactsFolder, makePrivateFolder, replayxHome } from '../../bundle/home.ts';
import { tryWith } from '../../checks/set-up/needs/trial.ts';
import type { Bench } from '../../checks/set-up/needs/trial.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { workerSettingsOf } from '../../contracts/settings.ts';
import { RUN_ROLES } from '../../contracts/worker.ts';
import { pluginLine } from '../../contracts/plugin-words.ts';
import { FORGES } from '../../delivery/forges/index.ts';
import { describeWebhooks, readWebhooks } from '../../intake/alerts/webhooks.ts';
import { refuseCredentials } from '../../intake/commands.ts';
import { pluginNotices } from '../../intake/plugins.ts';
import { readSettings } from '../../intake/settings.ts';
import { checkAgents } from '../../mcp/agent-skill.ts';
import { firstRolePin, unavailable } from '../../workers/pins.ts';
import { withPlugins } from '../../plugins/load.ts';
import { runnersOf } from '../../plugins/runners.ts';
import { git } from '../../workspace/git.ts';
import { openProject } from '../../workspace/project.ts';
import { detectSandbox, SANDBOX_INSTALL_STEP } from '../../workspace/sandboxes/index.ts';
import { checkForge } from '../forge.ts';
import { checkSlack } from '../slack.ts';
import { benchOf, howItWent, quotedLines, searchOn, whatIsFurther } from '../suite-trials.ts';
import { coloursFor, oneLine, print, printJson } from '../terminal.ts';

interface Finding {
  status: 'ok' | 'warning' | 'problem';
  text: string;
}

/** The first git whose `rev-parse` has `--path-format`. */
const OLDEST_GIT = '2.31';

export async function doctor({ repo, json }: { repo?: string; json?: boolean }): Promise<number> {
  const checks = await Promise.all([
    check('node', () => atLeast(process.versions.node, manifest.engines.node.replace('>=', ''))),
    check('git', checkGit),
    check('sandbox', checkSandbox),
    ...AGENTS.map((agent) => check(agent.id, () => describeAgent(agent, repo ?? '.'))),
    check('home', () => ({ status: 'ok', text: `Runs go to ${makePrivateFolder(artifactsFolder(replayxHome()))}` })),
    check('project', () => checkProject(repo)),
    checkPlugins(repo ?? '.'),
    check('webhook', () => ({ status: 'ok', text: describeWebhooks(readWebhooks(process.env)) })),
    check('agents', () => checkAgents(repo ?? '.')),
    check('slack', checkSlack),
    ...FORGES.map((forge) => check(forge.id, () => checkForge(forge, repo ?? '.'))),
  ]).then((all) => all.flat());
  const ok = checks.every(({ status }) => status !== 'problem');
  const { green, yellow, red } = coloursFor(process.stdout);
  const marks = { ok: green('ok     '), warning: yellow('warning'), problem: red('problem') };
  if (json) printJson({ ok, checks });
  else print(checks.map(({ name, status, text }) => `${marks[status]}  ${name.padEnd(7)}  ${oneLine(text)}`));
  return ok ? 0 : 2;
}

async function check(name: string, look: () => Finding | Promise<Finding>): Promise<Finding & { name: string }> {
  try {
    return { name, ...(await look()) };
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    return { name, status: 'problem', text: error.message };
  }
}

function atLeast(version: string, oldest: string): Finding {
  if (version.localeCompare(oldest, 'en', { numeric: true }) >= 0) return { status: 'ok', text: version };
  return { status: 'problem', text: `${version} is too old. Install ${oldest} or later.` };
}

async function checkGit(): Promise<Finding> {
  return atLeast((await git(['--version'], { cwd: os.tmpdir() })).replace('git version ', ''), OLDEST_GIT);
}

async function checkSandbox(): Promise<Finding> {
  const { kind, confines, problem } = await detectSandbox();
  if (confines) return { status: 'ok', text: kind };
  const effect = "Your own repository runs without one; anyone else's patch needs --no-sandbox.";
  return { status: 'warning', text: `None (${problem}). ${effect} ${SANDBOX_INSTALL_STEP}` };
}

async function describeAgent(agent: Agent, repo: string): Promise<Finding> {
  const status = await checkAgent(agent);
  // An agent that `auto` never chooses is missed only by those who name it.
  if (status instanceof AgentFault && agent !== agentFor())
    return { status: 'ok', text: `Off, and only \`--engine ${agent.id}\` needs it. ${status.message}` };
  if (status instanceof AgentFault) {
    // The check of the project says what is wrong with its folder or its settings.
    const settings = await openProject(repo)
      .then(readSettings)
      .catch(() => null);
    const pin = settings && firstRolePin(agent.id, workerSettingsOf(settings, agent.id), RUN_ROLES);
    if (pin) throw unavailable(pin, status);
    return { status: 'warning', text: `${status.message} Until then, runs use the embedded engine.` };
  }
  const { version, provider, login, model, models } = status;
  const parts = [
    `${version}, provider ${provider}, ${login ? `logged in (${login})` : 'no login needed'}`,
    `model ${model} (${agent.name} knows ${models.map(({ name }) => name).join(', ')})`,
  ];
  return { status: 'ok', text: parts.join('; ') };
}

async function checkProject(repo: string | undefined): Promise<Finding> {
  const project = await openProject(repo ?? '.').catch((error: unknown) => {
    // The machine may be checked from any folder; only a project that was named has to be there.
    if (repo === undefined && error instanceof OperatorError) return error;
    throw error;
  });
  if (project instanceof OperatorError) return { status: 'warning', text: project.message };
  const settings = await readSettings(project);
  refuseCredentials(settings);
  const { suite } = settings.commands;
  if (suite)
    return withPlugins(project, settings, async ({ plugins }) => {
      const runners = runnersOf(plugins);
      return checkSuite(benchOf({ project, settings, suite, addedRunners: async () => runners }));
    });
  return { status: 'warning', text: `${project.dir} has no suite configured. Set one with \`replayx init\`.` };
}

/** Nothing for a project with none. What is wrong with the project or its settings is for `checkProject` to say. */
async function checkPlugins(repo: string): Promise<(Finding & { name: string })[]> {
  const [opened] = await Promise.allSettled([
    openProject(repo).then(async (project) => ({ project, settings: await readSettings(project) })),
  ]);
  if (opened.status === 'rejected' || !opened.value.settings.plugins?.length) return [];
  const { project, settings } = opened.value;
  const listed = await check('plugins', async () => {
    const [lines, notices] = await Promise.all([
      withPlugins(project, settings, ({ records }) => records.map(pluginLine)),
      pluginNotices(project, settings),
    ]);
    return { status: notices.length > 0 ? 'warning' : 'ok', text: [`${lines.join('; ')}.`, ...notices].join(' ') };
  });
  return [listed];
}

/** A test that fails may be the very bug, so that alone is no problem. */
async function checkSuite(bench: Bench): Promise<Finding> {
  const { confines, hasPrivateNetwork } = await detectSandbox();
  const named = `${bench.project.dir} has the suite \`${bench.suite}\``;
  if (!confines) return { status: 'warning', text: `${named}, which was not run, since there is no sandbox.` };
  const { best, further } = hasPrivateNetwork ? await searchOn(bench).find() : { best: await tryWith(bench, []) };
  if (best.needs.length > 0) {
    const text = `${named}, which lacks something in the sandbox. Add to replayx.yaml: ${quotedLines(best.needs)}. With that, ${howItWent(best)}`;
    return { status: 'problem', text };
  }
  const hasRun = best.end === 'red' && Boolean(best.tests?.passed) && !best.trouble?.next && !further;
  const text = [`${named}. In the sandbox, ${howItWent(best)}`, ...whatIsFurther(further)].join(' ');
  return { status: best.end === 'green' ? 'ok' : hasRun ? 'warning' : 'problem', text };
}
