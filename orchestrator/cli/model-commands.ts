import type { Command } from 'commander';
import { AGENT_IDS } from '../contracts/adapters.ts';
import { json, lazily, repo } from './options.ts';

const commands = () => import('./commands/models.ts');
const FORCE = 'pin without first sending the model one short request';

export function addModelCommands(program: Command): void {
  const models = program
    .command('models')
    .description("list the agents' models and each role's, and choose or pin them")
    .configureHelp({ showGlobalOptions: true })
    .addOption(repo())
    .option('--engine <agent>', `${AGENT_IDS.join(' or ')} (default: ${AGENT_IDS[0]}, and a list shows all)`)
    .option('--check', "send each role's model one short request, to see that it is served")
    .addOption(json())
    .action(lazily(async () => (await commands()).list));
  models
    .command('list')
    .description('the same as with no command')
    .action(lazily(async () => (await commands()).list));
  models
    .command('choose [roles...]')
    .description('pick a model for each role from the list, and pin it')
    .option('--force', FORCE)
    .action(lazily(async () => (await commands()).choose));
  models
    .command('pin <model> [roles...]')
    .description('pin a model in replayx.yaml for these roles, or for all that have none of their own')
    .option('--effort <level>', 'also set how hard it reasons')
    .option('--force', FORCE)
    .action(lazily(async () => (await commands()).pin));
  models
    .command('unpin [roles...]')
    .description("remove these roles' own pins, or every pin for the agent")
    .action(lazily(async () => (await commands()).unpin));
}
