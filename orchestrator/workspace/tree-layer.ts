import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { sha256 } from '../contracts/digest.ts';
import { workTree } from './copy.ts';
import { entriesOf } from './git.ts';
import { SUBMODULE_MODE } from './store.ts';
import type { Store } from './store.ts';

/**
 * What must lie over the base for it to show a tree, by path and parents first: a folder, a whiteout, or a file's mode
 * and id. Paths are Latin-1, which keeps the bytes of a name that is not UTF-8.
 */
export type Plan = ReadonlyMap<string, string>;

const [FOLDER, WHITEOUT] = ['folder', 'whiteout'];
const KINDS: Record<string, string> = { '040000': FOLDER, [SUBMODULE_MODE]: FOLDER, '000000': WHITEOUT };
/** A file system limits how many names one file has. */
const MOST_LINKS = 30_000;

export async function readPlan(store: Store, base: string, tree: string): Promise<Plan> {
  const changes = await readChanges(store, base, tree);
  // Attributes change how files are written, also those that are the same in both trees.
  const attributes = [...changes].filter(([name]) => path.basename(name) === '.gitattributes');
  if (attributes.length > 0) {
    const version = sha256(attributes.join());
    const nothing = await store.git(['mktree'], { input: '' });
    for (const [name, kind] of await readChanges(store, nothing, tree))
      changes.set(name, kind === FOLDER ? kind : `${kind} ${version}`);
  }
  const plan = new Map<string, string>();
  for (const [name, kind] of changes) {
    if (!name.includes('/') || plan.get(path.dirname(name)) === FOLDER) plan.set(name, kind);
  }
  return plan;
}

/** The entries of `plan` that `other` lacks. */
export const differing = (plan: Plan, other: Plan): [string, string][] =>
  [...plan].filter(([name, kind]) => other.get(name) !== kind);

/** Makes the device that hides a lower layer's file. Node has no call for it. */
export const makeWhiteout = (file: string, reject = true): Promise<{ failed: boolean }> =>
  execa('mknod', [file, 'c', '0', '0'], { reject, stdin: 'ignore' });

/** A folder with what a tree changes in the base. Commands only read it. */
export class TreeLayer {
  plan: Plan = new Map();

  constructor(
    readonly dir: string,
    private readonly store: Store,
  ) {
    fs.mkdirSync(dir);
  }

  async follow(plan: Plan, tree: string): Promise<void> {
    const [stale, missing] = [differing(this.plan, plan), differing(plan, this.plan)];
    const files = missing.filter(([, kind]) => kind !== FOLDER && kind !== WHITEOUT);
    // Git refuses a tree with a path such as `..` here, before anything is written.
    if (missing.length > 0) await this.store.git(['read-tree', tree], workTree(this.dir));
    for (const [name] of stale) fs.rmSync(this.pathOf(name), { recursive: true, force: true });
    let [whiteout, links] = ['', 0];
    for (const [name, kind] of missing) {
      if (kind === FOLDER) fs.mkdirSync(this.pathOf(name));
      if (kind !== WHITEOUT) continue;
      if (links++ % MOST_LINKS === 0) await makeWhiteout((whiteout = `${this.dir}.${randomUUID()}`));
      fs.linkSync(whiteout, this.pathOf(name));
    }
    const input = Buffer.from(files.map(([name]) => `${name}\0`).join(''), 'latin1');
    if (files.length > 0) await this.store.git(['checkout-index', '-z', '--stdin'], { ...workTree(this.dir), input });
    this.plan = plan;
  }

  private pathOf(name: string): Buffer {
    return Buffer.concat([Buffer.from(`${this.dir}/`), Buffer.from(name, 'latin1')]);
  }
}

async function readChanges(store: Store, from: string, to: string): Promise<Map<string, string>> {
  const output = await store.gitBytes(['diff-tree', '-r', '-t', '-z', '--ignore-submodules=none', from, to]);
  const rows = entriesOf(output.toString('latin1'));
  const changes = new Map<string, string>();
  for (let row = 0; row < rows.length; row += 2) {
    const [[, mode = '', , id] = [], name = ''] = [rows[row]?.split(' '), rows[row + 1]];
    const kind = KINDS[mode] ?? `${mode} ${id}`;
    // A folder that became a file, or the reverse, is listed as deleted too.
    if (kind !== WHITEOUT || !changes.has(name)) changes.set(name, kind);
  }
  return changes;
}
