// A fresh clone has no build, and its test script makes one each time. A few tests can run without that script once it is made.
import fs from 'node:fs';
import path from 'node:path';
import type { Site } from '../launcher.ts';
import { parseManifest } from '../package-scripts.ts';
import { isIgnored } from '../project.ts';
import type { Store } from '../store.ts';

const USUAL_FOLDERS = ['dist', 'build', 'out', 'lib'];
const RUNS_TEST_SCRIPT = /^(npm|pnpm|yarn)( run)? test$/;
const FIRST_SCRIPT =
  /^(?:npm run|pnpm(?: run)?|yarn(?: run)?) (?:-s |--silent )?(build|compile)(?: -s| --silent)? *(?:&&|$)/;

/** The script that the suite starts with, and the ignored folders that it may make and the checkout lacks. */
export async function findUnbuilt(
  { project, settings }: Site,
  store: Store,
  base: string,
): Promise<{ name: string; script: string }[]> {
  if (!RUNS_TEST_SCRIPT.test(settings.commands.suite ?? '')) return [];
  const { pretest, test = '' } =
    parseManifest(await store.text(base, path.join(project.folder, 'package.json')))?.scripts ?? {};
  const script = FIRST_SCRIPT.exec(pretest ?? '')?.[1] ?? FIRST_SCRIPT.exec(test)?.[1] ?? (pretest && 'pretest');
  if (!script) return [];
  const absent = USUAL_FOLDERS.map((name) => path.join(project.folder, name)).filter(
    (name) => !fs.existsSync(path.join(project.root, name)),
  );
  const found = absent.map(async (name) => ((await isIgnored(project, `${name}/`)) ? { name, script } : []));
  return (await Promise.all(found)).flat();
}
