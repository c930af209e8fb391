// The scripts that an install would run with a patch, and would not without it.
import path from 'node:path';
import * as z from 'zod';
import { listed } from '../../../text/display.ts';
import { yamlIfValid } from '../../../text/yaml.ts';
import { once } from '../../../util/memoize.ts';
import { isNodeModules } from '../../../workspace/dependencies.ts';
import { parseManifest } from '../../../workspace/package-scripts.ts';
import type { Change, InstallScripts, Patch } from '../../language.ts';
import { declaredIn } from '../packages.ts';
import { OF_ONE_SYSTEM, readersOf } from './lock.ts';
import { MANAGERS } from './managers.ts';
import type { Locked } from './managers.ts';
import { modulesIn, SCRIPTS } from './modules.ts';

/** The last runs on an install in the project itself, and on one from its git address. */
const OWN_SCRIPTS = [...SCRIPTS, 'prepare'];

const Names = z
  .union([
    z.array(z.string()),
    z.record(z.string(), z.unknown()).transform((all) => Object.keys(all).filter((name) => all[name] === true)),
  ])
  .catch([]);
/** Where a project lists the packages that may run scripts. */
const Allowed = z
  .object({ onlyBuiltDependencies: Names, allowBuilds: Names, trustedDependencies: Names, allowScripts: Names })
  .transform((lists) => Object.values(lists).flat())
  .catch([]);

export function findInstallScripts({ store, changes, dependencies, isExample }: Patch): InstallScripts {
  const modules = once(() =>
    dependencies.filter(({ name }) => isNodeModules(name)).flatMap(({ root, name }) => modulesIn(root, name)),
  );
  const lockedIn = (file: string, text: string) => {
    const manager = MANAGERS.find(({ lockfile, reads }) => lockfile === path.basename(file) && (reads?.(text) ?? true));
    return manager && readersOf(store)(manager)(text);
  };
  const kept = changes.filter(({ file, after }) => after.text && !isExample(file));
  const manifests = kept.filter(({ file }) => path.basename(file) === 'package.json');
  const locks = kept.flatMap(({ file, before, after }) => {
    const now = lockedIn(file, after.text);
    return now ? { now, old: lockedIn(file, before.text) ?? [] } : [];
  });
  const locked = locks.flatMap(({ now, old }) => {
    // A new version of a package that had scripts brings nothing new. Only some lockfiles tell.
    const had = new Set(old.filter(({ hasScripts }) => hasScripts !== false).map(({ name }) => name));
    return now.filter(({ name }) => !had.has(name));
  });
  const inLocks = new Set(locks.flatMap(({ now }) => now.map(({ name }) => name)));
  const declared = manifests
    .flatMap(({ before, after }) => added([...declaredIn(before.text).keys()], [...declaredIn(after.text).keys()]))
    .filter((name) => !inLocks.has(name))
    .map((name): Locked => ({ name, version: '' }));

  const packages = [...locked, ...declared].map(({ name, version, hasScripts }) => ({
    id: version ? `${name}@${version}` : name,
    hasScripts:
      hasScripts ?? modules().find((one) => one.name === name && [one.version, ''].includes(version))?.hasScripts,
  }));
  const idsOf = (wanted?: boolean) => [
    ...new Set(packages.filter(({ hasScripts }) => hasScripts === wanted).map(({ id }) => id)),
  ];
  const findings = {
    'The patch brings packages that run a script when they are installed': idsOf(true),
    "The patch adds or changes scripts that run on the project's own install": manifests.flatMap(ownScripts),
    'The patch lets more packages run their install scripts': kept.flatMap(({ file, before, after }) =>
      added(allowedIn(file, before.text), allowedIn(file, after.text)),
    ),
  };
  return {
    doubts: Object.entries(findings).flatMap(([text, names]) =>
      names.length > 0 ? `${text}: ${listed(names, 10)}.` : [],
    ),
    unseen: idsOf(undefined).filter((id) => !OF_ONE_SYSTEM.test(id)),
  };
}

const added = (before: string[], after: string[]): string[] => after.filter((name) => !before.includes(name));

function ownScripts({ file, before, after }: Change): string[] {
  const [was, is] = [before, after].map(({ text }) => parseManifest(text)?.scripts ?? {});
  return OWN_SCRIPTS.filter((name) => is?.[name] && is[name] !== was?.[name]).map((name) => `${name} in ${file}`);
}

function allowedIn(file: string, text: string): string[] {
  const name = path.basename(file);
  if (name === 'pnpm-workspace.yaml') return Allowed.parse(yamlIfValid(text));
  const manifest = name === 'package.json' ? parseManifest(text) : null;
  return manifest ? [manifest, manifest.pnpm].flatMap((settings) => Allowed.parse(settings)) : [];
}
