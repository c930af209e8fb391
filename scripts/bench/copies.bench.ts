// A worktree with an offline install, against a copy. Each is timed until a command has loaded a dependency in it.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { openWorkspace } from '../../tests/support/subject.ts';
import { picked, printRatio, sized, timed } from './measure.ts';
import { inScratch } from './support/product.ts';
import { buildProject, price } from './support/project.ts';

const [FILES, PACKAGES, FILES_EACH, FILE_BYTES] = [sized(20_000), sized(200), 100, 25_000];
const COMMAND = 'node -r package-0 price.js';

await inScratch(async (temp) => {
  const more = { 'package.json': JSON.stringify({ dependencies: await packAll(temp) }) };
  const repo = buildProject(path.join(temp, 'project'), { files: FILES, commits: 1, more });
  const installs = {
    pnpm: `pnpm install --offline --ignore-scripts --store-dir ${temp}/store`,
    npm: `npm install --offline --ignore-scripts --no-audit --no-fund --no-update-notifier --cache ${temp}/cache`,
  };
  // This also fills pnpm's store, so that its next install only links.
  await execa(installs.pnpm, { cwd: repo, shell: true });

  const started = performance.now();
  const workspace = await openWorkspace(repo);
  const { store, project } = workspace;
  const runOn = async (tree: string) => {
    const { receipt } = await workspace.run({ label: 'load', command: COMMAND, tree, seconds: 60, bare: true });
    if (receipt.exitCode !== 0) throw new Error(`The copy is not ready: ${receipt.output.tail}`);
  };
  await runOn(project.head);
  const first = performance.now() - started;
  const patched = await store.withContents(project.head, new Map([['price.js', price('>')]]));
  const further = await timed(1, () => runOn(patched));
  await workspace.close();

  const checkout = await timed(1, () => execa('git', ['worktree', 'add', '--detach', '../bare'], { cwd: repo }));
  printRatio("a worktree with no install / a run's first copy", checkout, first);
  const [managers] = picked(
    'copies',
    Object.entries(installs).map(([name, install]) => ({ name, install })),
  );
  for (const { name, install } of managers) {
    const worktree = `git worktree add --detach ../${name} && cd ../${name}`;
    const lock = name === 'pnpm' ? `cp ${repo}/pnpm-lock.yaml .` : ':';
    const theirs = await timed(1, () =>
      execa([worktree, lock, install, COMMAND].join(' && '), { cwd: repo, shell: true }),
    );
    printRatio(`a worktree and ${name} / a run's first copy`, theirs, first);
    printRatio(`a worktree and ${name} / each further copy`, theirs, further);
  }
});

/** The packages as tarballs, by name. */
async function packAll(temp: string): Promise<Record<string, string>> {
  const [dir, dependencies] = [path.join(temp, 'package'), {} as Record<string, string>];
  fs.mkdirSync(dir);
  for (let index = 0; index < PACKAGES; index++) {
    const name = `package-${index}`;
    fs.writeFileSync(path.join(dir, 'package.json'), JSON.stringify({ name, version: '1.0.0', main: '0.js' }));
    for (let file = 0; file < FILES_EACH; file++) {
      fs.writeFileSync(path.join(dir, `${file}.js`), `// ${randomBytes(8).toString('hex')}\n`.repeat(FILE_BYTES / 20));
    }
    await execa('tar', ['cf', `${name}.tar`, 'package'], { cwd: temp });
    dependencies[name] = `file:../${name}.tar`;
  }
  return dependencies;
}
