// `git bisect run`, against ReplayX's search. Each starts with a checkout of HEAD, and git is told a good commit.
import path from 'node:path';
import { execa } from 'execa';
import { bisect } from '../../orchestrator/diagnosis/history/bisect.ts';
import { openWorkspace, reproduce } from '../../tests/support/subject.ts';
import { printRatio, sized, timed } from './measure.ts';
import { inScratch } from './support/product.ts';
import { buildProject } from './support/project.ts';

const [FILES, COMMITS, BUSY_MILLISECONDS] = [sized(2000), sized(5000), sized(500)];

await inScratch(async (temp) => {
  for (const share of [0.03, 0.15, 0.41, 0.67, 0.93]) {
    const age = Math.ceil(COMMITS * share);
    const shape = { files: FILES, commits: COMMITS, culprit: COMMITS - age, busyMilliseconds: BUSY_MILLISECONDS };
    const repo = buildProject(path.join(temp, String(age)), shape);
    const git = async (...args: string[]) => (await execa('git', args, { cwd: repo })).stdout;
    const workspace = await openWorkspace(repo);
    const subject = await reproduce(workspace, 'node repro.js');
    let culprit: string | undefined;
    const ours = await timed(1, async () => (culprit = (await bisect(subject)).culprit?.id));
    await workspace.close();

    await git('bisect', 'start', 'HEAD', `HEAD~${COMMITS - 1}`);
    const theirs = await timed(1, () => git('bisect', 'run', 'node', 'repro.js'));
    if (culprit !== (await git('rev-parse', 'refs/bisect/bad'))) throw new Error(`git does not blame ${culprit}.`);
    printRatio(`\`git bisect run\` / ours, culprit ${age} back in ${COMMITS} commits`, theirs, ours);
  }
});
