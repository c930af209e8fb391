import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';

/** Fills `folder` unless it exists. It appears whole or not at all, even when two evaluations race or one is killed. */
export async function cached(folder: string, fill: (draft: string) => Promise<void>): Promise<string> {
  if (fs.existsSync(folder)) return folder;
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  const draft = fs.mkdtempSync(`${folder}.draft-`);
  try {
    await fill(draft);
    if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** The folder of a published release. */
export function release(cache: string, name: string, version: string): Promise<string> {
  return cached(path.join(cache, 'releases', `${name.replace('/', '+')}@${version}`), async (cwd) => {
    const flags = ['--loglevel=error', '--prefer-offline', '--ignore-scripts'];
    const { stdout: tarball } = await execa('npm', ['pack', ...flags, `${name}@${version}`], { cwd });
    const unwanted = ['--exclude=node_modules', '--exclude=.git', '--no-same-owner'];
    await execa('tar', ['-xzf', tarball, '--strip-components=1', ...unwanted], { cwd });
    fs.rmSync(path.join(cwd, tarball));
  });
}
