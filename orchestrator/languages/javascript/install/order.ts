// Whether one lockfile's packages differ between two trees, and whether the checkout has them.
import fs from 'node:fs';
import path from 'node:path';
import { holds } from '../../../util/paths.ts';
import type { Order, Sides } from '../../../workspace/installs/installer.ts';
import { MANAGERS } from './managers.ts';
import type { Locked, Manager } from './managers.ts';
import { readIfThere } from './registries.ts';
import { install } from './install.ts';
import { addedBy, idOf, inCheckout, installedIn, OF_ONE_SYSTEM, readersOf } from './lock.ts';
import type { Lock } from './lock.ts';

const CONFIGURATION = /(^|\/)(\.npmrc|\.yarnrc(\.yml)?|\.pnpmfile\.[cm]?js|\.yarn\/(releases|plugins)\/.*)$/;

export async function orderFor(sides: Sides, folder: string, owns: Lock['owns']): Promise<Order[]> {
  const { store, tree, other, changed } = sides;
  const texts = await store.texts(
    tree,
    MANAGERS.map(({ lockfile }) => path.join(folder, lockfile)),
  );
  const textOf = ({ lockfile }: Manager) => texts.get(path.join(folder, lockfile));
  const present = MANAGERS.filter((each) => textOf(each) !== undefined && (each.reads?.(textOf(each) ?? '') ?? true));
  const manager =
    present.find(({ marks }) => marks.some((mark) => fs.existsSync(inCheckout(sides, folder, mark)))) ?? present[0];
  if (!manager) return [];
  const [lockfile, text = ''] = [path.join(folder, manager.lockfile), textOf(manager)];
  const before = (await store.text(other, lockfile)) ?? '';
  const readLock = readersOf(store)(manager);
  const [mine, others] = [readLock(text), readLock(before) ?? []];
  const local = (mine ?? []).flatMap(({ source }) =>
    source?.startsWith('file:') ? path.join(folder, source.slice(5).replace(/#.*/, '')) : [],
  );
  const inputs = changed.filter(
    (file) => (owns(file) && /(^|\/)patches\/.*\.patch$/.test(file)) || local.some((place) => holds(place, file)),
  );
  if (inputs.length === 0 && isSameLock(before, text)) return [];

  const lock = { sides, folder, manager, text, mine, others, inputs, owns };
  const manifests = (await store.files(tree)).filter(
    (file) => owns(file) && /(^|\/)(package\.json|pnpm-workspace\.yaml)$/.test(file),
  );
  return [
    {
      lockfile,
      files: [lockfile, ...manifests, ...inputs],
      configuration: changed.filter((file) => CONFIGURATION.test(file)),
      command: manager.command,
      isInCheckout: () => Promise.resolve(isInCheckout(lock)),
      install: (bench) => install(lock, bench, manifests),
    },
  ];
}

/** npm also writes the project's own version there. */
function isSameLock(before: string, after: string): boolean {
  const bare = (text: string) =>
    text.replace(/^ {2}"version": .*/m, '').replace(/("": \{\s+"name": .*\s+)"version": .*/, '$1');
  return bare(before) === bare(after);
}

function isInCheckout(lock: Lock): boolean {
  const { sides, folder, manager, mine, others, inputs } = lock;
  const read = (file: string) => readIfThere(inCheckout(sides, folder, file));
  const current = manager.current && read(manager.current);
  const installed = new Set(((current && readersOf(sides.store)(manager)(current)) || installedIn(lock)).map(idOf));
  const [old, mapped] = [new Set(others.map(idOf)), read('.pnp.cjs')];
  const isThere = (one: Locked) =>
    OF_ONE_SYSTEM.test(one.name) ||
    (!old.has(idOf(one)) &&
      (installed.has(idOf(one)) || mapped.includes(`${one.name.replace('/', '-')}-npm-${one.version}-`)));
  return mine !== null && inputs.length === 0 && addedBy(lock).every(isThere);
}
