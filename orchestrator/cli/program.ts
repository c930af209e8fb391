import { Command, Option } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { AGENT_IDS, ANY_AGENT, ANY_FORGE } from '../contracts/adapters.ts';
import { DEFAULT_CONCURRENCY, parseConcurrency } from './concurrency.ts';
import { addDeliveryCommands } from './delivery-commands.ts';
import { addModelCommands } from './model-commands.ts';
import { json, lazily, parseCount, repo, RUN_NAME } from './options.ts';

const ENGINES = ['auto', 'embedded', ...AGENT_IDS].join(', ').replace(/, (?=\w+$)/, ' or ');

/** Every command and flag. A command's code is loaded only when it is called, so the others start fast. */
export function createProgram(): Command {
  const program = new Command('replayx')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .addHelpText(
      'after',
      '\nExit status: 0 proven or passed, 1 any other finished result, 2 bad input or broken set-up.\nWith --require proven, passed exits 1.',
    );
  const command = (usage: string, description: string): Command => program.command(usage).description(description);

  withRunOptions(command('run [incident]', 'take a bug report to a checked patch, or say where it stopped'))
    .option('--until <phase>', 'stop after this phase, such as diagnosis')
    .addOption(
      new Option('--resume <run>', 'go on with a run that was killed, or that --until stopped') //
        .conflicts([
          'text',
          'telemetry',
          'repo',
          'failing',
          'healthy',
          'suite',
          'engine',
          'until',
          'require',
          'hidden',
          'overrule',
          'sandbox',
        ]),
    )
    .action(lazily(async () => (await import('./commands/run.ts')).run));

  withRunOptions(command('prove', 'judge a patch, a ref or the uncommitted work, from any author'))
    .addOption(new Option('--patch <file>', 'a diff against HEAD; - reads standard input').conflicts('ref'))
    .option('--ref <ref>', 'a branch, tag or commit; its changes since it left HEAD are judged')
    .option('--kind <kind>', 'fix, feature or refactor (default: worked out from the tests)')
    .option('--accept-check <file>', "accept the patch's change to this check, by its path from the root", collect)
    .action(lazily(async () => (await import('./commands/run.ts')).prove));

  command('backtest', "try ReplayX on the fixes in a repository's history")
    .addOption(repo())
    .option('--last <count>', 'how many of the newest fixes', parseCount, 10)
    .option('--suite <command>', "the project's tests")
    .option('--engine <engine>', ENGINES, 'embedded')
    .option('--no-sandbox', 'allow old commits to run on a machine that has no sandbox')
    .addOption(json())
    .action(lazily(async () => (await import('./commands/backtest.ts')).backtest));

  command('verify', 'check that a bundle is intact and that its receipts bear out its verdict')
    .argument('<run>', `a bundle's folder, ${RUN_NAME}`)
    .option('--rerun', 'also execute the proof again')
    .option('--repo <dir>', 'for --rerun: another clone that holds the base commit')
    .option('--no-sandbox', 'for --rerun: allow it on a machine that has no sandbox')
    .option('--trust', "trust the signer's key from now on")
    .addOption(json())
    .action(lazily(async () => (await import('./commands/verify.ts')).verify));

  command('apply', 'put a proven or passed patch on a new branch; the checkout stays as it is')
    .argument('<run>', `a bundle's folder, ${RUN_NAME}`)
    .option('--branch <name>', 'the new branch (default: replayx/RUN)')
    .option('--repo <dir>', 'another clone that holds the base commit')
    .addOption(json())
    .action(lazily(async () => (await import('./commands/apply.ts')).apply));

  command('keep', "add the tests that show a run's differences to the checkout")
    .argument('<run>', `a bundle's folder, ${RUN_NAME}`)
    .argument('[tests...]', 'saved tests, by path (default: those of the unexplained differences)')
    .option('--repo <dir>', 'another clone that holds the base commit')
    .action(lazily(async () => (await import('./commands/keep.ts')).keep));

  addDeliveryCommands(program);

  command('list', 'list the runs, newest first')
    .option('--last <count>', 'only the newest (default: 100 for a table in a terminal, and else all)', parseCount)
    .addOption(json())
    .action(lazily(async () => (await import('./commands/list.ts')).list));

  command('show', 'show what a run came to')
    .argument('<run>', RUN_NAME)
    .addOption(json())
    .action(lazily(async () => (await import('./commands/show.ts')).show));

  command('ask', `ask ${ANY_AGENT} about a run; it reads, and changes nothing`)
    .argument('<run>', RUN_NAME)
    .argument('[question]')
    .option('--engine <agent>', `${AGENT_IDS.join(' or ')} (default: the run's)`)
    .action(lazily(async () => (await import('./commands/ask.ts')).ask));

  command('export', "write a run's replay as one HTML file that opens from disk")
    .argument('<run>', `a bundle's folder, ${RUN_NAME}`)
    .option('--out <file>', 'the file to write (default: replay-RUN.html)')
    .action(async (run: string, { out }: { out?: string }) => {
      process.exitCode = await (await import('./commands/export.ts')).exportRun(run, out);
    });

  withServeOptions(command('serve', 'run the dashboard, the API and the queue for your repositories')).action(
    lazily(async () => (await import('./commands/serve.ts')).serve),
  );

  const service = command('service', 'keep the server running, as a systemd user service or a launchd agent');
  const serviceCommand = (name: string, description: string): Command =>
    service.command(name).description(description).option('--print', "only show the service's file");
  withServeOptions(serviceCommand('install', 'run `serve` with these flags, now and at each login')).action(
    lazily(async () => (await import('./commands/service.ts')).install),
  );
  serviceCommand('uninstall', 'stop the service and remove its file').action(
    lazily(async () => (await import('./commands/service.ts')).uninstall),
  );
  serviceCommand('status', 'say whether the service runs, and where its log is').action(
    lazily(async () => (await import('./commands/service.ts')).status),
  );

  command('worker', "execute a server's runs, which come through Temporal")
    .addOption(repo())
    .addOption(project())
    .option('--slots <n>', 'the most phases at once', '2')
    .action(lazily(async () => (await import('./commands/worker.ts')).worker));

  command('watch', "follow a server's queue and runs; approve and cancel with REPLAYX_TOKEN")
    .argument('[run]', 'the id of the run to start on')
    .option('--url <url>', "the server's address", 'http://localhost:3001')
    .action(lazily(async () => (await import('./commands/watch.ts')).watch));

  withServingOptions(command('demo', 'serve the demo shop and run its incidents'), 'embedded')
    .option('--shop-port <n>', "the shop's port", '4311')
    .action(lazily(async () => (await import('./commands/demo.ts')).demo));

  const token = command('token', "make, list and revoke operators' tokens");
  token
    .command('create <name>')
    .description('make a token for a named operator, and print it once')
    .addOption(json())
    .action(lazily(async () => (await import('./commands/token.ts')).create));
  token
    .command('list')
    .description('list the operators who have a token')
    .addOption(json())
    .action(lazily(async () => (await import('./commands/token.ts')).list));
  token
    .command('revoke <name>')
    .description("end an operator's token and sessions")
    .action(lazily(async () => (await import('./commands/token.ts')).revoke));

  program
    .command('execute-queued <dir> <order> [assignment]', { hidden: true })
    .action(lazily(async () => (await import('./commands/execute-queued.ts')).execute));

  command('init', 'find out what the tests need, and write replayx.yaml')
    .addOption(repo())
    .option('--agent', 'also write a skill that has coding agents prove their fixes')
    .option('--renew', "only replace the installed skill with this version's")
    .action(lazily(async () => (await import('./commands/init.ts')).init));

  command('mcp', 'serve a coding agent over standard input and output')
    .addOption(repo())
    .option('--engine <engine>', ENGINES, 'auto')
    .action(lazily(async () => (await import('./commands/mcp.ts')).mcp));

  addModelCommands(program);

  command('doctor', 'check this machine and the project')
    .addOption(repo())
    .addOption(json())
    .action(lazily(async () => (await import('./commands/doctor.ts')).doctor));

  return program;
}

function withRunOptions(command: Command): Command {
  return command
    .option('--text <text>', 'the bug report; - reads standard input')
    .addOption(new Option('--issue <url>', `take the report from a ${ANY_FORGE} issue`).conflicts(['text', 'resume']))
    .option(
      '--criteria <file>',
      "what done means, one criterion a line, in place of the report's; - reads standard input",
    )
    .option('--telemetry <files...>', 'in place of a report: recorded OTLP, or the folder of a run that it opened')
    .addOption(repo())
    .option('--failing <command>', 'exits non-zero while the bug is there')
    .option('--healthy <command>', 'nearby behaviour that must keep working')
    .option('--suite <command>', "the project's tests")
    .option('--engine <engine>', `${ENGINES} (default: auto)`)
    .option('--hidden <dir>', "tests that the patch's author never saw, in a folder outside the checkout")
    .option('--overrule <name>', "an agent's test that is wrong, or the FILE:LINE of a secret that is none", collect)
    .option('--require <verdict>', 'with "proven", a patch that only passed is no success')
    .option('--concurrency <n>', 'the most workers at once', parseConcurrency, DEFAULT_CONCURRENCY)
    .option('--no-sandbox', "allow someone else's code to run on a machine that has no sandbox")
    .addOption(json());
}

function withServeOptions(command: Command): Command {
  return withServingOptions(command, 'auto')
    .addOption(repo())
    .option('--incidents <files...>', 'incident files that callers may start by id')
    .addOption(project())
    .option('--keep-days <n>', 'delete finished runs that are older (default: keep all)')
    .option('--keep-gb <n>', 'delete the oldest finished runs while the runs take more space')
    .option('--no-sign-in-link', 'print no sign-in link, for output that others can read');
}

function withServingOptions(command: Command, engine: string): Command {
  return command
    .option('--port <n>', 'the port; 0 takes a free one', '3001')
    .option('--host <address>', 'where to listen; off loopback, every route needs a token', '127.0.0.1')
    .option('--public-url <url>', 'the address behind a proxy; every route then needs a token')
    .option('--engine <engine>', ENGINES, engine)
    .option('--workers <n>', 'the most runs at once', '2')
    .option('--queue <n>', 'the most runs that may wait', '100')
    .option('--api-only', 'serve no pages')
    .addOption(new Option('--reload').hideHelp());
}

const project = (): Option =>
  new Option('--project <name=dir>', 'a named project, in place of --repo; give it once for each')
    .argParser(collect)
    .conflicts(['repo', 'incidents']);

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
