import { Option } from 'commander';
import type { Command } from 'commander';
import { ANY_FORGE } from '../contracts/adapters.ts';
import { json, lazily, repo, RUN_NAME } from './options.ts';

const deliver = () => import('./commands/deliver.ts');
const approvals = () => import('./commands/approvals.ts');
const statement = () => import('./commands/statement.ts');

/** The commands that take a proof to a merge. */
export function addDeliveryCommands(program: Command): void {
  const command = (usage: string, description: string, parent = program): Command =>
    parent.command(usage).description(description).addOption(json());
  const ofRun = (...given: Parameters<typeof command>): Command => command(...given).argument('<run>', RUN_NAME);

  ofRun('deliver', 'preview the pull request of a proven or passed patch, and ask for its approval')
    .addOption(
      new Option('--base <branch>', 'the branch to merge into (default: the default branch)').conflicts('onto'),
    )
    .option('--onto <run>', "stack the fix on that run's delivered branch")
    .option('--replaces <run>', "update that run's pull request with this fix")
    .addOption(new Option('--as-issue', 'file a diagnosed run as an issue').conflicts(['base', 'onto', 'replaces']))
    .action(lazily(async () => (await deliver()).deliver));
  ofRun('follow', "read a run's pull request, its CI and its review comments").action(
    lazily(async () => (await deliver()).follow),
  );
  ofRun('revise', 'send the review comments back to the fix workers').action(
    lazily(async () => (await deliver()).revise),
  );
  ofRun(
    'restack',
    "prove the upper pull requests of a run's stack again, and ask for one approval to update them",
  ).action(lazily(async () => (await deliver()).restack));
  ofRun('merge', "ask for approval to merge a run's pull request")
    .option('--method <method>', 'squash, merge or rebase (default: the first that is allowed)')
    .action(lazily(async () => (await deliver()).merge));

  command('approvals', 'list what waits for approval or is under way').action(
    lazily(async () => (await approvals()).list),
  );
  command('approve <id>', 'approve an action, once, and carry it out').action(
    lazily(async () => (await approvals()).approve),
  );
  command('decline <id>', 'turn an action down').action(lazily(async () => (await approvals()).decline));
  command('resume', 'finish the approved actions that were held up').action(
    lazily(async () => (await approvals()).resume),
  );

  const statements = program.command('statement').description('keep signed statements in git, under refs/replayx');
  ofRun('store', 'store the statement of a proven or passed patch', statements)
    .option('--push', `also ask for approval to push it to ${ANY_FORGE}`)
    .action(lazily(async () => (await statement()).store));
  command('fetch', "fetch and check the statements about a commit's tree", statements)
    .argument('[commit]', 'a commit, branch or tag', 'HEAD')
    .addOption(repo())
    .action(lazily(async () => (await statement()).fetch));

  command('clean', 'list leftover copies, kept results and merged branches')
    .option('--remove', 'remove them; anything unique stays')
    .addOption(repo())
    .action(lazily(async () => (await import('./commands/clean.ts')).clean));
}
