import fs from 'node:fs';
import path from 'node:path';
import { isAlive } from '../contracts/is-alive.ts';
import { SEAL_FILE } from '../contracts/seal.ts';
import { artifactsFolder } from './home.ts';

/** Removes what killed processes left among the runs: half-made and half-deleted runs, and marks on sealed ones. */
export function removeLeftovers(home: string): void {
  const parent = artifactsFolder(home);
  for (const name of fs.existsSync(parent) ? fs.readdirSync(parent) : []) {
    const [, maker] = /^\.(?:new|gone)-(\d+)-/.exec(name) ?? [];
    const [, runId] = /^\.([^.]+)\.(?:lock\.|pen\.|draft$)/.exec(name) ?? [];
    const isLeft = maker ? !isAlive(Number(maker)) : runId && fs.existsSync(path.join(parent, runId, SEAL_FILE));
    if (isLeft) fs.rmSync(path.join(parent, name), { recursive: true, force: true });
  }
}
