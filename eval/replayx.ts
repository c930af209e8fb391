import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import * as z from 'zod';
import type { Bug } from './build.ts';
import type { Tool } from './tool.ts';

const RUN_MILLISECONDS = 30 * 60_000;

const Place = { file: z.string(), line: z.number() };
const Result = z.object({
  outcome: z.string(),
  verdict: z.string().nullable(),
  bundle: z.string().optional(),
  reach: z.string().nullable(),
  suspects: z.array(z.object(Place)),
  culpritCommit: z.string().nullable(),
  patch: z.string().nullable(),
  regressionTest: z.object({ files: z.array(z.string()) }).optional(),
  codex: z.object({ tokens: z.object({ total: z.number() }) }).nullable(),
});

const Ranked = z.object({
  data: z
    .object({ suspects: z.array(z.object({ ...Place, strengths: z.record(z.string(), z.number()).optional() })) })
    .optional(),
});

/** ReplayX as a user has it: `cli` is the shell command that starts it. */
export function replayx(cli: string, engine: string): Tool {
  async function call({ repo, commands }: Bug, home: string, args: string[]) {
    const checks = Object.entries(commands).flatMap(([name, command]) => [`--${name}`, command]);
    const result = await callReplayx(cli, home, [...args, '--repo', repo, ...checks, '--engine', engine]);
    return { ...result, tokens: result.codex?.tokens.total ?? 0 };
  }
  return {
    name: 'ReplayX',
    async repair(bug, home) {
      const { culpritCommit, regressionTest, ...result } = await call(bug, home, ['run', '--text', bug.report]);
      const patch = result.outcome === 'proven' ? result.patch : null;
      const ranked = result.bundle ? rankedIn(result.bundle) : [];
      const suspects = result.suspects.map((place, index) => ({
        ...place,
        strengths: ranked[index]?.strengths,
      }));
      return { ...result, suspects, culprit: culpritCommit, patch, tests: regressionTest?.files };
    },
    prove: (bug, patch, home) => call(bug, home, ['prove', '--patch', patch]),
  };
}

const rankedIn = (bundle: string) =>
  Ranked.parse(JSON.parse(fs.readFileSync(path.join(bundle, '04-diagnosis.json'), 'utf8'))).data?.suspects ?? [];

export async function callReplayx(cli: string, home: string, args: string[]): Promise<z.infer<typeof Result>> {
  const { exitCode, signal, stdout, stderr } = await execa('sh', ['-c', `exec ${cli} "$@"`, 'sh', ...args, '--json'], {
    env: { REPLAYX_HOME: home },
    stdin: 'ignore',
    timeout: RUN_MILLISECONDS,
    reject: false,
  });
  // Status 1 is an answer: the run ended without a proof.
  if ((exitCode === 0 || exitCode === 1) && stdout) return Result.parse(JSON.parse(stdout));
  throw new Error(`${cli} ended with ${signal ?? `status ${exitCode}`}: ${(stderr || stdout).slice(-400)}`);
}
