import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import manifest from '../../../package.json' with { type: 'json' };
import { importCommits } from '../../../tests/support/history.ts';
import type { Changes } from '../../../tests/support/history.ts';
import { timed } from '../measure.ts';
import { casesOf, MODULES, RIGHT } from './shop.ts';
import type { Shape } from './shop.ts';

const VERSIONS: Record<string, string> = manifest.devDependencies;
const AUTHOR = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
/** A suite that is shorter is run again, since its first run fills caches. */
const SHORT_SUITE_MILLISECONDS = 10_000;

export interface Project {
  dir: string;
  env: Record<string, string>;
  suiteMilliseconds: number;
  /** Makes HEAD the shop with these changes committed, and leaves `work` uncommitted. */
  checkOut: (committed: Changes, work: Changes) => Promise<void>;
  /** Takes the uncommitted work out of the checkout, as a diff. */
  takePatch: () => Promise<string>;
}

/** Writes the shop in `dir`, installs its packages and times its suite. One commit for each module brings in its bug. */
export async function withProject(dir: string, shape: Shape, work: (project: Project) => Promise<void>): Promise<void> {
  const server = await shape.serve?.();
  try {
    const env = server?.env ?? {};
    const parts = MODULES.flatMap((module) => [shape.source(module, RIGHT), shape.test(module, casesOf(module))]);
    const first = Object.fromEntries([shape.files, server?.files ?? {}, ...parts].flatMap(Object.entries));
    importCommits(dir, [first, ...MODULES.map((module) => shape.source(module, { ...RIGHT, sign: '>' }))]);
    const git = (...args: string[]) => execa('git', [...AUTHOR, ...args], { cwd: dir, stripFinalNewline: false });
    const commit = () => git('add', '--all').then(() => git('commit', '--message', 'Change'));
    if (shape.packages) {
      const packages = shape.packages.map((name) => `${name}@${VERSIONS[name]}`);
      await execa('npm', ['install', '--prefer-offline', '--no-audit', '--ignore-scripts', ...packages], { cwd: dir });
      await commit();
    }

    const runSuite = () => execa(shape.suite, { cwd: dir, env, shell: true });
    const cold = await timed(1, runSuite);
    await work({
      dir,
      env,
      suiteMilliseconds: cold < SHORT_SUITE_MILLISECONDS ? await timed(1, runSuite) : cold,
      async checkOut(committed, uncommitted) {
        await git('checkout', '--force', '--detach', 'main');
        if (Object.keys(committed).length > 0) {
          write(dir, committed);
          await commit();
        }
        write(dir, uncommitted);
      },
      async takePatch() {
        const { stdout } = await git('diff');
        await git('checkout', '--force');
        return stdout;
      },
    });
  } finally {
    await server?.stop();
  }
}

function write(dir: string, changes: Changes): void {
  for (const [name, text] of Object.entries(changes)) {
    if (typeof text !== 'string') throw new Error(`${name} must be plain text.`);
    fs.writeFileSync(path.join(dir, name), text);
  }
}
