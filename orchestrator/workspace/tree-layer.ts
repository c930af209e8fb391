import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { sha256 } from '../contracts/digest.ts';
import { workTree } from './copy.ts';
import { DELETED_MODE, differences } from './entries.ts';
import type { Entries } from './entries.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { runProgram } from './program.ts';
import type { Ended } from './program.ts';
import { SUBMODULE_MODE } from './store.ts';
import type { Store } from './store.ts';

/** By path and parents first: a folder, a whiteout, or a file's mode and id. Latin-1 keeps the bytes of any name. */
type Kinds = ReadonlyMap<string, string>;

/** What must lie over the base for it to show a tree. */
export interface Plan {
  entries: Kinds;
  /** The tree's `.gitattributes` files, which say how the others are written. */
  attributes: [string, string][];
}

const [FOLDER, WHITEOUT] = ['folder', 'whiteout'];
const KINDS: Record<string, string> = { '040000': FOLDER, [SUBMODULE_MODE]: FOLDER, [DELETED_MODE]: WHITEOUT };
/** A file system limits how many names one file has. */
const MOST_LINKS = 30_000;

export async function readPlan(store: Store, base: string, tree: string): Promise<Plan> {
  const changes = await readChanges(store, base, tree);
  let attributes = attributesOf(await store.entries(base));
  if ([...changes.keys()].some(isAttributes)) {
    const whole = await readChanges(store, await store.git(['mktree'], { input: '' }), tree);
    attributes = [...whole].filter(([name, kind]) => isAttributes(name) && kind !== FOLDER);
    // Under other attributes every file may be written differently, so none of the base's or of an earlier plan will do.
    const version = sha256(attributes.join());
    for (const [name, kind] of whole) changes.set(name, kind === FOLDER ? kind : `${kind} ${version}`);
  }
  const entries = new Map<string, string>();
  for (const [name, kind] of changes) {
    if (/(^|\/)\.\.(\/|$)/.test(name)) throw new Error(`${name} in tree ${tree} leads out of the copy.`);
    if (!name.includes('/') || entries.get(path.dirname(name)) === FOLDER) entries.set(name, kind);
  }
  return { entries, attributes };
}

/** The entries of `plan` that `other` lacks. */
export const differing = (plan: Plan, other: Plan): [string, string][] =>
  [...plan.entries].filter(([name, kind]) => other.entries.get(name) !== kind);

/** Makes the device that hides a lower layer's file. Node has no call for it. */
export const makeWhiteout = (file: string): Promise<Ended> => runProgram('mknod', [file, 'c', '0', '0']);

/** A folder with what a tree changes in the base. Commands only read it. */
export class TreeLayer {
  plan: Plan = { entries: new Map(), attributes: [] };

  constructor(
    readonly dir: string,
    private readonly store: Store,
  ) {
    fs.mkdirSync(dir);
  }

  async follow(plan: Plan): Promise<void> {
    const [stale, missing] = [differing(this.plan, plan), differing(plan, this.plan)];
    const files = missing.filter(([, kind]) => kind !== FOLDER && kind !== WHITEOUT);
    for (const [name] of stale) fs.rmSync(this.pathOf(name), { recursive: true, force: true });
    let [whiteout, links] = ['', 0];
    for (const [name, kind] of missing) {
      if (kind === FOLDER) fs.mkdirSync(this.pathOf(name));
      if (kind !== WHITEOUT) continue;
      if (links++ % MOST_LINKS === 0) whiteout = await this.newWhiteout();
      fs.linkSync(whiteout, this.pathOf(name));
    }
    if (files.length > 0) await this.write(files, plan);
    this.plan = plan;
  }

  private async newWhiteout(): Promise<string> {
    const file = `${this.dir}.${randomUUID()}`;
    const { ok, stderr } = await makeWhiteout(file);
    if (!ok) throw new Error(`A layer could not be made: ${stderr}`);
    return file;
  }

  /** An index of these files alone is far quicker to make than the tree's. */
  private async write(files: [string, string][], { attributes }: Plan): Promise<void> {
    const git = (args: string[], rows: string[]) =>
      this.store.git(args, { ...workTree(this.dir), input: Buffer.from(`${rows.join('\0')}\0`, 'latin1') });
    const indexed = [...attributes, ...files].map(([name, kind]) => `${kind.split(' ', 2).join(' ')}\t${name}`);
    const names = files.map(([name]) => name);
    fs.rmSync(`${this.dir}.index`, { force: true });
    await git(['update-index', '-z', '--index-info'], indexed);
    await git(['checkout-index', '-z', '--stdin'], names);
  }

  private pathOf(name: string): Buffer {
    return Buffer.concat([Buffer.from(`${this.dir}/`), Buffer.from(name, 'latin1')]);
  }
}

const isAttributes = (name: string): boolean => path.basename(name) === '.gitattributes';

const attributesOf = memoizeWeak((entries: Entries): [string, string][] =>
  [...entries]
    .filter(([name]) => isAttributes(name))
    .map(([name, { mode, id }]) => [Buffer.from(name).toString('latin1'), `${mode} ${id}`]),
);

async function readChanges(store: Store, from: string, to: string): Promise<Map<string, string>> {
  const output = await store.gitBytes(['diff-tree', '-r', '-t', '-z', '--ignore-submodules=none', from, to]);
  const changes = new Map<string, string>();
  for (const [name, { mode, id }] of differences(output.toString('latin1'))) {
    const kind = KINDS[mode] ?? `${mode} ${id}`;
    // A folder that became a file, or the reverse, is listed as deleted too.
    if (kind !== WHITEOUT || !changes.has(name)) changes.set(name, kind);
  }
  return changes;
}
