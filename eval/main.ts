// `pnpm eval`. See Docs/EVALUATION.md.
import fs from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import envPaths from 'env-paths';
import { quote } from 'shell-quote';
import { type Bug, build } from './build.ts';
import { InputError, readCases, SETS } from './cases.ts';
import { check } from './check.ts';
import { replayx } from './replayx.ts';
import { GATE_MEASURES, REPAIR_MEASURES, table } from './report.ts';
import { type Row, scoreGate, scoreRepair } from './score.ts';
import { stockTools } from './stock-tools.ts';
import { leavePackagesOut } from './weights.ts';

type CaseOptions = { set?: string; cases: string; cache: string };
type ToolOptions = { engine: string; cli?: string };
type ScoreOptions = CaseOptions & ToolOptions & { only?: 'replayx' | 'stock'; rows?: string };

const CASES = path.join(import.meta.dirname, 'cases');

const program = new Command('pnpm eval').description('measure ReplayX on real bugs, beside stock tools');

scoringCommand('repair', 'locate and fix each bug', scoreRepair, REPAIR_MEASURES);
scoringCommand('gate', "judge each bug's right and wrong patches", scoreGate, GATE_MEASURES);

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

withToolOptions(program.command('demo', { isDefault: true }))
  .description('fix the demo incidents from their text alone (the default)')
  .argument('[incidents...]', 'incident files; all seven by default')
  .action(async (incidents: string[], options: ToolOptions) => {
    const { evaluateDemo } = await import('./demo.ts');
    if (!(await evaluateDemo(incidents, await cliOf(options), options.engine))) process.exitCode = 1;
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

function withToolOptions(command: Command): Command {
  return command
    .addOption(new Option('--engine <engine>', "ReplayX's engine").choices(['embedded', 'codex']).default('embedded'))
    .option('--cli <command>', 'starts ReplayX; by default, a fresh build of this checkout');
}

function scoringCommand(name: string, description: string, score: typeof scoreGate, measures: typeof GATE_MEASURES) {
  withToolOptions(caseCommand(name, description))
    .addOption(new Option('--only <tool>', 'score one side').choices(['replayx', 'stock']))
    .option('--rows <file>', 'append each run to this file, as a line of JSON')
    .action(async (ids: string[], options: ScoreOptions) => {
      const tools = [
        ...(options.only === 'stock' ? [] : [replayx(await cliOf(options), options.engine)]),
        ...(options.only === 'replayx' ? [] : [stockTools]),
      ];
      const rows: Row[] = [];
      for await (const bug of bugs(ids, options)) {
        for (const tool of tools) {
          for await (const row of score(bug, tool)) {
            rows.push(row);
            console.error(JSON.stringify({ ...row, suspects: undefined }));
            if (options.rows) fs.appendFileSync(options.rows, `${JSON.stringify(row)}\n`);
          }
        }
      }
      console.log(table(measures, rows));
      if (rows.some((row) => row.error ?? (row.fix === 'wrong' && row.tool !== stockTools.name))) process.exitCode = 1;
    });
}

async function* bugs(ids: string[], { set, cases, cache }: CaseOptions): AsyncGenerator<Bug> {
  const chosen = readCases(cases, ids).filter((source) => !set || source.set === set);
  if (chosen.length === 0) throw new InputError('No case is chosen. Check the ids, --set and --cases.');
  for (const source of chosen) yield await build(source, path.resolve(cache));
}

async function cliOf({ cli }: ToolOptions): Promise<string> {
  if (cli) return cli;
  await import('../scripts/build.ts');
  return quote([process.execPath, path.join(import.meta.dirname, '../dist/cli.mjs')]);
}
