// Whether what a run costs beyond its commands grows faster than the number of tests.
import path from 'node:path';
import { picked, sized } from './measure.ts';
import { printOverhead } from './support/overhead.ts';
import { cli, inScratch } from './support/product.ts';
import { buildProject, manyTests, REPORT } from './support/project.ts';

const [counts] = picked(
  'tests',
  ['2000', '5000', '20000'].map((name) => ({ name })),
);

for (const count of counts.map(({ name }) => sized(Number(name)))) {
  await inScratch(async (temp) => {
    const home = path.join(temp, 'home');
    const repo = buildProject(path.join(temp, 'project'), { files: 100, commits: 30, more: manyTests(count) });
    await printOverhead(`a run on ${count} tests`, home, () =>
      cli(home, 'run', '--repo', repo, '--engine', 'embedded', '--text', REPORT),
    );
  });
}
