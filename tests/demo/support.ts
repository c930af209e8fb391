import fs from 'node:fs';
import path from 'node:path';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { cli } from '../support/cli.ts';
import { ROOT, scratch, write } from '../support/repository.ts';

export const read = (name) => fs.readFileSync(path.join(ROOT, 'incidents', name), 'utf8');

export async function shop(rewrite = (text) => text, variables = {}) {
  const repo = await buildDemoRepository(path.join(scratch(), 'shop'), rewrite);
  const replayx = cli(repo, variables);
  function run(name, ...flags) {
    const dir = scratch();
    const { hidden } = JSON.parse(read(name));
    const tests = hidden ? fs.readdirSync(path.join(ROOT, 'incidents', hidden, 'test')) : [];
    for (const file of [name, ...tests.map((each) => `${hidden}/test/${each}`)])
      write(dir, { [rewrite(file)]: rewrite(read(file)) });
    return replayx.json('run', path.join(dir, rewrite(name)), '--engine', 'embedded', ...flags);
  }
  return { repo, replayx, run };
}
