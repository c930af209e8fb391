// `pnpm eval`. See Docs/EVALUATION.md.
import fs from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import pLimit from 'p-limit';
import * as z from 'zod';
import { type Bug, build } from './build.ts';
import { InputError, readCases, SETS } from './cases.ts';
import { check } from './check.ts';
import { checkIncident, readIncidents } from './incidents.ts';
import type { RelayOptions } from './relay/answers.ts';
import { BUILT_CLI, replayx, type Setup } from './replayx.ts';
import { report } from './report.ts';
import { keep, type Row, scoreGate, scoreRepair } from './score.ts';
import { inScratch } from './shell.ts';
import { stockTools } from './stock-tools.ts';
import { plainFixer, replayxFixer, scoreText } from './text.ts';
import { leavePackagesOut } from './weights.ts';

type CaseOptions = { set?: string; cases: string; cache: string };
type RunOptions = RelayOptions & {
  engine: string;
  cli?: string;
  only?: string;
  rows?: string;
  keep?: string;
  jobs: number;
};
/** Scores one tool on one bug. */
type Job = (onRow: (row: Row) => void) => Promise<void>;

const SavedRow = z.looseObject({
  id: z.string(),
  set: z.enum([...SETS, 'text']),
  tool: z.string(),
  seconds: z.number(),
});

const CASES = path.join(import.meta.dirname, 'cases');

const program = new Command('pnpm eval').description('measure ReplayX on real bugs, beside stock tools');

scoringCommand('repair', 'locate and fix each bug', scoreRepair);
scoringCommand('gate', "judge each bug's right and wrong patches", scoreGate);

caseCommand('check', "confirm each case's labels by running them").action(
  async (ids: string[], options: CaseOptions) => {
    for await (const bug of bugs(ids, options)) {
      const problems = await check(bug);
      console.log(`${bug.id} (${bug.culprit ? 'regression' : 'latent'}): ${problems.join('; ') || 'sound'}`);
      if (problems.length > 0) process.exitCode = 1;
    }
  },
);

caseCommand('build', "build each case's repository and print its folder").action(
  async (ids: string[], options: CaseOptions) => {
    for await (const { id, repo } of bugs(ids, options)) console.log(`${id}\t${repo}`);
  },
);

program
  .command('weights')
  .description("fit the ranking's weights with each package left out, and score them on that package")
  .argument('<rows>', 'a file written by `repair --rows`')
  .action((rows: string) => console.log(leavePackagesOut(rows, readCases(CASES, []))));

withRunOptions(program.command('text', { isDefault: true }).alias('demo'), 'plain')
  .description("fix the demo's incidents and the applications' bugs from their text alone (the default)")
  .argument('[ids...]', 'names in incidents/ and eval/apps/; all by default')
  .action(async (ids: string[], options: RunOptions) => {
    const incidents = readIncidents(ids);
    const isRelayed = Boolean(options.relay ?? options.playback);
    if (options.only === 'plain' && !isRelayed) throw new InputError('Plain Codex needs --relay or --playback.');
    const setup = await setupOf(options);
    const fixers = [
      ...(options.only === 'plain' ? [] : [replayxFixer(setup)]),
      ...(options.only === 'replayx' || !isRelayed ? [] : [plainFixer(setup)]),
    ];
    const jobs = incidents.flatMap((incident) =>
      fixers.map(
        (fixer): Job =>
          async (onRow) =>
            onRow(await scoreText(incident, fixer, options.keep)),
      ),
    );
    await runJobs(jobs, options);
  });

program
  .command('check-text')
  .description('confirm that each judge of `text` refuses its bug, and accepts its reference fix')
  .argument('[ids...]', 'all by default')
  .action(async (ids: string[]) => {
    for (const incident of readIncidents(ids)) {
      const problems = await checkIncident(incident);
      console.log(`${incident.id}: ${problems.join('; ') || 'sound'}`);
      if (problems.length > 0) process.exitCode = 1;
    }
  });

program
  .command('table')
  .description('print the tables again')
  .argument('<rows...>', 'files written by --rows')
  .action((files: string[]) => {
    const lines = files.flatMap((file) => fs.readFileSync(file, 'utf8').split('\n').filter(Boolean));
    console.log(report(lines.map((line) => SavedRow.parse(JSON.parse(line)))));
  });

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof InputError ? error.message : error);
  process.exitCode = 2;
});

function caseCommand(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('[ids...]', 'cases, by the names of their folders; all by default')
    .addOption(new Option('--set <set>', 'only the cases of one set').choices(SETS))
    .option('--cases <dir>', 'the folder of cases', CASES)
    .option('--cache <dir>', 'where built repositories are kept', envPaths('replayx-eval', { suffix: '' }).cache);
}

function withRunOptions(command: Command, baseline: string): Command {
  const jobs = new Option('--jobs <n>', 'how many bugs run at once').default(1).argParser(Number);
  return command
    .addOption(new Option('--engine <engine>', "ReplayX's engine").choices(['embedded', 'codex']).default('embedded'))
    .option('--cli <command>', 'starts ReplayX; by default, a fresh build of this checkout')
    .addOption(new Option('--only <tool>', 'score one side').choices(['replayx', baseline]))
    .option('--rows <file>', 'append each run to this file, as a line of JSON')
    .option('--keep <dir>', "keep each bug's ReplayX home here")
    .addOption(jobs)
    .addOption(
      new Option('--relay <dir>', "queue Codex's requests here, for `pnpm relay`").implies({ engine: 'codex' }),
    )
    .option('--record <dir>', 'with --relay: keep the answers here, and ask only for those that it lacks')
    .addOption(
      new Option('--playback <dir>', 'answer from a recording')
        .implies({ engine: 'codex' })
        .conflicts(['relay', 'record']),
    );
}

function scoringCommand(name: string, description: string, score: typeof scoreGate) {
  withRunOptions(caseCommand(name, description), 'stock').action(
    async (ids: string[], options: CaseOptions & RunOptions) => {
      const tools = [
        ...(options.only === 'stock' ? [] : [replayx(await setupOf(options))]),
        ...(options.only === 'replayx' ? [] : [stockTools]),
      ];
      const jobs: Job[] = [];
      for await (const bug of bugs(ids, options)) {
        for (const tool of tools) {
          jobs.push((onRow) =>
            inScratch(async (scratch) => {
              for await (const row of score(bug, tool, scratch)) {
                onRow(row);
                if (options.keep) keep(scratch, path.join(options.keep, bug.id));
              }
            }),
          );
        }
      }
      await runJobs(jobs, options);
    },
  );
}

async function runJobs(jobs: Job[], options: RunOptions): Promise<void> {
  if (!Number.isInteger(options.jobs) || options.jobs < 1) throw new InputError('--jobs takes a whole number from 1.');
  if (options.rows) fs.mkdirSync(path.dirname(options.rows), { recursive: true });
  const rows: Row[] = [];
  await pLimit(options.jobs).map(jobs, (job) =>
    job((row) => {
      rows.push(row);
      console.error(JSON.stringify({ ...row, suspects: undefined }));
      if (options.rows) fs.appendFileSync(options.rows, `${JSON.stringify(row)}\n`);
    }),
  );
  console.log(report(rows));
  if (rows.some((row) => row.error ?? (row.fix === 'wrong' && row.tool === 'ReplayX'))) process.exitCode = 1;
}

async function* bugs(ids: string[], { set, cases, cache }: CaseOptions): AsyncGenerator<Bug> {
  const chosen = readCases(cases, ids).filter((source) => !set || source.set === set);
  if (chosen.length === 0) throw new InputError('No case is chosen. Check the ids, --set and --cases.');
  for (const source of chosen) yield await build(source, path.resolve(cache));
}

async function setupOf(options: RunOptions): Promise<Setup> {
  if (options.record && !options.relay) throw new InputError('--record needs --relay. To play back, use --playback.');
  if (!options.cli && options.only !== 'plain') await import('../scripts/build.ts');
  return { ...options, cli: options.cli ?? BUILT_CLI };
}
