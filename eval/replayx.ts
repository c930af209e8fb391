import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { quote } from 'shell-quote';
import * as z from 'zod';
import type { Bug } from './build.ts';
import type { RelayOptions } from './relay/answers.ts';
import type { Cost } from './relay/cost.ts';
import { type Launch, PATIENCE_SECONDS, relayed, type Run } from './relay/provider.ts';
import { copyProject } from './shell.ts';
import type { Tool } from './tool.ts';

export const BUILT_CLI = quote([process.execPath, path.join(import.meta.dirname, '../dist/cli.mjs')]);

/** `cli` is the shell command that starts ReplayX. */
export type Setup = { cli: string; engine: string } & RelayOptions;

const RUN_MILLISECONDS = 30 * 60_000;

const Place = { file: z.string(), line: z.number() };
const Result = z.object({
  outcome: z.string(),
  verdict: z.string().nullable(),
  reasons: z.array(z.string()).default([]),
  stop: z.object({ cause: z.string() }).nullish(),
  bundle: z.string().optional(),
  suspects: z.array(z.object(Place)),
  culpritCommit: z.string().nullable(),
  patch: z.string().nullable(),
  regressionTest: z.object({ files: z.array(z.string()) }).optional(),
  codex: z.object({ tokens: z.object({ total: z.number() }) }).nullish(),
});
type Result = z.infer<typeof Result> & { reason?: string; tokens: number; cost?: Cost };

const Ranked = z.object({
  data: z
    .object({ suspects: z.array(z.object({ ...Place, strengths: z.record(z.string(), z.number()).optional() })) })
    .optional(),
});

/** ReplayX as a user has it. */
export function replayx(setup: Setup): Tool {
  const call = ({ repo, commands, report }: Bug, run: Run, command: string, more: string[] = []) => {
    const checks = Object.entries(commands).flatMap(([name, check]) => [`--${name}`, check]);
    return callReplayx(setup, { ...run, repo }, [command, '--text', report], [...checks, ...more]);
  };
  // With an agent, `passed` says that the independent checks, which are being measured, did not take place.
  const accepting = setup.engine === 'embedded' ? ['proven', 'passed'] : ['proven'];
  return {
    name: 'ReplayX',
    async repair(bug, scratch) {
      const run = { scratch, folderOf: () => path.join('repair', bug.id) };
      const { culpritCommit, regressionTest, ...result } = await call(bug, run, 'run');
      const patch = accepting.includes(result.outcome) ? result.patch : null;
      const ranked = result.bundle ? rankedIn(result.bundle) : [];
      const suspects = result.suspects.map((place, index) => ({
        ...place,
        strengths: ranked[index]?.strengths,
      }));
      return { ...result, suspects, culprit: culpritCommit, patch, tests: regressionTest?.files };
    },
    async prove(bug, patch, scratch) {
      // Hidden tests belong to the bug, whichever patch's run writes them.
      const own = `patch-${bug.patches.findIndex(({ file }) => file === patch) + 1}`;
      const folderOf = (worker: string) => path.join('gate', bug.id, worker === 'hidden-tests' ? '' : own);
      const submitted = path.join(scratch, 'submitted.patch');
      fs.copyFileSync(patch, submitted);
      const result = await call(bug, { scratch, folderOf }, 'prove', ['--patch', submitted]);
      return { ...result, accepted: accepting.includes(result.outcome) };
    },
  };
}

const rankedIn = (bundle: string) =>
  Ranked.parse(JSON.parse(fs.readFileSync(path.join(bundle, '04-diagnosis.json'), 'utf8'))).data?.suspects ?? [];

/** Its home is `home` in the scratch folder. */
export async function callReplayx(
  setup: Setup,
  { repo, ...run }: Run & { repo: string },
  args: string[],
  options: string[] = [],
): Promise<Result> {
  const start = (project: string, launch?: Launch) =>
    startReplayx(setup.cli, run.scratch, [...args, '--repo', project, ...options, '--engine', setup.engine], launch);
  if (!setup.relay && !setup.playback) return start(repo);

  // The setting is in the checkout alone: it is in no commit, and so in no copy that a worker or a check gets.
  const project = await copyProject(repo, run.scratch);
  fs.writeFileSync(path.join(project, 'replayx.yaml'), `codex: { workerSeconds: ${PATIENCE_SECONDS} }\n`);
  fs.mkdirSync(path.join(project, '.git/info'), { recursive: true });
  fs.writeFileSync(path.join(project, '.git/info/exclude'), '/replayx.yaml\n');
  return relayed(setup, run, (launch) => start(project, launch));
}

async function startReplayx(cli: string, scratch: string, args: string[], launch?: Launch): Promise<Result> {
  const { exitCode, signal, stdout, stderr } = await execa('sh', ['-c', `exec ${cli} "$@"`, 'sh', ...args, '--json'], {
    timeout: RUN_MILLISECONDS,
    ...launch,
    env: { ...launch?.env, REPLAYX_HOME: path.join(scratch, 'home') },
    stdin: 'ignore',
    reject: false,
  });
  // Status 1 is an answer: the run ended without a proof.
  if ((exitCode !== 0 && exitCode !== 1) || !stdout)
    throw new Error(`${cli} ended with ${signal ?? `status ${exitCode}`}: ${(stderr || stdout).slice(-400)}`);
  const result = Result.parse(JSON.parse(stdout));
  return { ...result, reason: result.reasons[0] ?? result.stop?.cause, tokens: result.codex?.tokens.total ?? 0 };
}
