// The server's memory as runs pass through it. They have no repro, so each stops early.
import path from 'node:path';
import { API_ROOT } from '../../orchestrator/contracts/api.ts';
import { importCommits } from '../../tests/support/history.ts';
import { printRatio, sized } from './measure.ts';
import { ask, createRun, inScratch, serve } from './support/product.ts';

const [FEW, MANY] = [sized(50), sized(500)];

await inScratch(async (temp) => {
  const repo = importCommits(path.join(temp, 'project'), [{ 'README.md': 'Nothing runs here.\n' }]);
  const { url, megabytes } = await serve(path.join(temp, 'home'), ['--api-only', '--repo', repo]);
  let created = 0;
  const follow = async (total: number) => {
    while (created < total) {
      const run = `${url}${API_ROOT}/runs/${await createRun(url, { text: `Page ${created++} is blank` })}`;
      await ask(`${run}/events`);
      await ask(run);
    }
  };
  const after = (total: number) => Promise.all([follow(total), follow(total)]).then(megabytes);
  const early = await after(FEW);
  printRatio(`the server's memory after ${MANY} runs / after ${FEW}`, await after(MANY), early, 'MB');
});
