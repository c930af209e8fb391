import fs from 'node:fs';
import path from 'node:path';
import { messageOf, OperatorError } from '../contracts/errors.ts';
import { decodeLoosely } from '../text/read-file.ts';
import { entriesOf, git } from '../workspace/git.ts';
import { Manifest, testScriptOf } from '../workspace/package-scripts.ts';
import { isWithin } from '../util/paths.ts';
import type { Project } from '../workspace/project.ts';
import { readCommittedSettings } from './settings.ts';
import { RUNNERS } from '../runners/index.ts';
import type { Folder } from '../runners/runner.ts';
import { once } from '../util/memoize.ts';

const MANIFESTS = ['package.json', 'Makefile'];
const DETECTORS = RUNNERS.flatMap(({ detect }) => detect ?? []);

/** The command that most likely runs the project's tests, judged by its files alone. */
export async function detectSuite(project: Project): Promise<string | null> {
  let suite = await suiteIn(project);
  // A folder such as `src`, or a package that the workspace's root tests, has no command of its own.
  for (let { dir } = project; !suite && dir !== project.root;) {
    dir = path.dirname(dir);
    const above = { ...project, dir };
    const found = (await readCommittedSettings(above)).commands.suite ?? (await suiteIn(above));
    suite = found && `cd ${path.relative(project.dir, dir)} && ${found}`;
  }
  return suite;
}

async function suiteIn(project: Project): Promise<string | null> {
  const { dir } = project;
  const packageTest = packageSuite(project);
  if (packageTest) return packageTest;
  const folder: Folder = {
    has: (file) => has(dir, file),
    read: (file) => read(dir, file),
    tracked: once(async () => entriesOf(await git(['ls-files', '-z'], { cwd: dir }))),
  };
  for (const { suite } of DETECTORS) {
    const command = await suite(folder);
    if (command) return command;
  }
  return /^test *:(?!=)/m.test(read(dir, 'Makefile')) ? 'make test' : null;
}

/** Whether a change to this file, given from the root, could make `detectSuite` choose another tool or none. */
export const decidesSuite = ({ root, dir }: Project, file: string): boolean =>
  [...MANIFESTS, ...DETECTORS.flatMap(({ files }) => files)].includes(path.basename(file)) &&
  isWithin(path.join(root, path.dirname(file)), dir);

function packageSuite({ dir, root }: Project): string | null {
  if (!testScript(dir)) return null;
  const uses = (lockFile: string): boolean => has(dir, lockFile) || has(root, lockFile);
  if (uses('pnpm-lock.yaml')) return 'pnpm test';
  return uses('yarn.lock') ? 'yarn test' : 'npm test';
}

function testScript(dir: string): string | null {
  try {
    return testScriptOf(Manifest.safeParse(JSON.parse(read(dir, 'package.json') || '{}')).data ?? null);
  } catch (error) {
    throw new OperatorError(
      `${path.join(dir, 'package.json')} cannot be read (${messageOf(error)}).`,
      'Correct it, or name the test command with --suite.',
      { cause: error },
    );
  }
}

const has = (dir: string, file: string): boolean => fs.existsSync(path.join(dir, file));
const read = (dir: string, file: string): string =>
  has(dir, file) ? decodeLoosely(fs.readFileSync(path.join(dir, file))) : '';
