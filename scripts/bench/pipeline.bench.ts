// How much a run costs beyond the commands that it must run.
import path from 'node:path';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { PACKAGE_ROOT } from '../../orchestrator/contracts/installation.ts';
import { sized } from './measure.ts';
import { printOverhead } from './support/overhead.ts';
import { cli, inScratch } from './support/product.ts';
import { buildProject, REPORT } from './support/project.ts';

const [RUNS, FILES, COMMITS] = [sized(3), sized(20_000), sized(2000)];

await inScratch(async (temp) => {
  const home = path.join(temp, 'home');
  const measure = (name: string, runs: number, ...args: string[]) =>
    printOverhead(name, home, () => cli(home, 'run', ...args, '--engine', 'embedded'), runs);

  const shop = await buildDemoRepository(path.join(temp, 'shop'));
  for (const name of ['checkout-race-condition', 'auth-token-session-failure', 'null-data-shape-failure']) {
    await measure(name, RUNS, path.join(PACKAGE_ROOT, 'incidents', `${name}.json`), '--repo', shop);
  }
  for (const busyMilliseconds of [0, 500]) {
    const large = buildProject(path.join(temp, `large-${busyMilliseconds}`), {
      files: FILES,
      commits: COMMITS,
      busyMilliseconds,
    });
    await measure(`${FILES} files, a repro busy for ${busyMilliseconds} ms`, 1, '--repo', large, '--text', REPORT);
  }
});
