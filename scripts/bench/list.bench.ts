// `replayx list` as the stored runs grow.
import path from 'node:path';
import { printRatio, sized, timed } from './measure.ts';
import { cli, inScratch, timeBareNode } from './support/product.ts';
import { buildProject, REPORT } from './support/project.ts';
import { storeCopies } from './support/stored-runs.ts';

await inScratch(async (temp) => {
  const [first, repo] = [path.join(temp, 'first'), buildProject(path.join(temp, 'project'), { files: 9, commits: 9 })];
  await cli(first, 'run', '--repo', repo, '--engine', 'embedded', '--text', REPORT);
  for (const count of [100, sized(10_000)]) {
    const home = path.join(temp, String(count));
    storeCopies(first, home, count);
    const bare = await timeBareNode();
    const time = (runs: number, ...flags: string[]) => timed(runs, () => cli(home, 'list', ...flags));
    printRatio(`list, at its first sight of ${count} runs / bare node`, await time(1), bare);
    printRatio(`list, the newest 100 of ${count} runs as in a terminal / bare node`, await time(9, '--last=100'), bare);
    printRatio(`list, all ${count} runs / bare node`, await time(9), bare);
  }
});
