// Installs one lockfile on a bench: first the download with no script, then the scripts with no network.
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { parseDocument } from 'yaml';
import { listed } from '../../../text/display.ts';
import { isNodeModules } from '../../../workspace/dependencies.ts';
import { GATEWAY, NotInstalled } from '../../../workspace/installs/installer.ts';
import type { Bench, Installed } from '../../../workspace/installs/installer.ts';
import { parseManifest } from '../../../workspace/package-scripts.ts';
import { isIgnored } from '../../../workspace/project.ts';
import { modulesIn, takeBuilt, takeUnlisted } from './modules.ts';
import { layoutOf, readConfig, routeFor, throughGateway } from './registries.ts';
import type { Config } from './registries.ts';
import { addedBy, idOf, inCheckout, installedIn } from './lock.ts';
import type { Lock } from './lock.ts';

const INSTALLED = /(^|\/)(node_modules|\.pnp\.[\w.]+|\.yarn(\/(cache|unplugged))?)$/;

export async function install(lock: Lock, bench: Bench, manifests: string[]): Promise<Installed> {
  const { sides, folder, manager, owns } = lock;
  const config = await configOf(lock);
  const foreign = addedBy(lock).filter(
    ({ source }) => source && !source.startsWith('file:') && !throughGateway(config, source).startsWith(GATEWAY),
  );
  if (foreign.length > 0)
    throw new NotInstalled(`${listed(foreign.map(idOf))} would come from an address that is none of your registries`);

  bench.write(path.join(folder, manager.lockfile), throughGateway(config, lock.text));
  await configure(lock, bench, config);
  const { env, caches } = manager.prepare(path.dirname(inCheckout(sides, folder, 'node_modules')), config);
  await bench.download(`${manager.command} ${manager.withoutScripts}`, { route: routeFor(config), env, caches });

  const namesNow = async () => (await bench.added()).filter((name) => INSTALLED.test(name) && owns(name));
  const folders = (await namesNow()).filter(isNodeModules);
  const unbuilt = takeFromCheckout(lock, bench, folders);
  if (String(config['ignore-scripts']) !== 'true') {
    const hasNoModules = !folders.some((name) => modulesIn(bench.dir, name).length > 0);
    if (unbuilt.length > 0 || (hasNoModules && manager.marks.includes('.pnp.cjs')))
      await bench.run(`${manager.rebuild} ${quote(unbuilt)}`, env);
    for (const [file, text] of await sides.store.texts(sides.tree, manifests)) {
      const [at, manifest] = [path.dirname(file), parseManifest(text)];
      const isMember = [path.join(at, 'node_modules'), path.join(folder, 'node_modules', String(manifest?.name))].some(
        (place) => fs.existsSync(path.join(bench.dir, place)),
      );
      if (manifest?.scripts.postinstall && (at === folder || isMember))
        await bench.run(`cd ${quote([`./${path.relative(folder, at)}`])} && ${manager.run} postinstall`, env);
    }
  }
  const dropped = sides.dependencies
    .map(({ name }) => name)
    .filter(
      (name) =>
        INSTALLED.test(name) &&
        owns(name) &&
        manifests.includes(path.join(name.replace(INSTALLED, '') || '.', 'package.json')),
    );
  return { names: await namesNow(), dropped };
}

async function configOf({ sides, folder, manager }: Lock): Promise<Config> {
  const { store, project, base, tree, other } = sides;
  const files = ['.npmrc', '.yarnrc', '.yarnrc.yml', 'pnpm-workspace.yaml'].map((name) => path.join(folder, name));
  const [texts, patched] = [await store.texts(base, files), await store.texts(tree === base ? other : tree, files)];
  // One that git ignores is the operator's own, unless the patch has it.
  for (const file of files.filter((name) => !texts.has(name) && !patched.has(name))) {
    const place = path.join(project.root, file);
    if (fs.existsSync(place) && (await isIgnored(project, file))) texts.set(file, fs.readFileSync(place, 'utf8'));
  }
  const ofProject = (name: string) => texts.get(path.join(folder, name)) ?? '';
  return readConfig(manager.lockfile, ofProject, patched.get(path.join(folder, '.npmrc')) ?? '');
}

/** Takes registries and credentials out of the bench's files, so that the gateway is all that is left. */
async function configure({ sides, folder }: Lock, bench: Bench, config: Config): Promise<void> {
  const { store, base, tree } = sides;
  bench.write(path.join(folder, '.npmrc'), layoutOf(config));
  const classic = await store.text(base, path.join(folder, '.yarnrc'));
  if (classic)
    bench.write(path.join(folder, '.yarnrc'), classic.replaceAll(/^.*(registry|proxy|cache-folder).*$/gm, ''));
  // pnpm's file also lists the packages and their versions, so it must be the tree's.
  for (const [name, from] of [
    ['.yarnrc.yml', base],
    ['pnpm-workspace.yaml', tree],
  ] as const) {
    const text = await store.text(from, path.join(folder, name));
    if (!text) continue;
    const document = parseDocument(text);
    if (document.errors.length > 0) throw new NotInstalled(`${name} is not valid YAML`);
    for (const [key] of text.matchAll(/^(npm[A-Z]\w+|registr\w+|https?\w+|networkSettings|storeDir)(?=:)/gm))
      document.delete(key);
    bench.write(path.join(folder, name), document.toString());
  }
}

/** Completes the bench from the checkout. Answers the packages whose scripts must still run. */
function takeFromCheckout(lock: Lock, bench: Bench, folders: string[]): string[] {
  const { sides, mine, others, inputs } = lock;
  const [installed, old] = [installedIn(lock), new Set(others.map(idOf))];
  const replaced = new Set(
    addedBy(lock)
      .map(idOf)
      .filter((id) => old.has(id)),
  );
  const unbuilt = new Set<string>();
  for (const fresh of folders.flatMap((name) => modulesIn(bench.dir, name)).filter(({ hasScripts }) => hasScripts)) {
    const same = installed.find((each) => idOf(each) === idOf(fresh));
    const isChanged =
      replaced.has(idOf(fresh)) ||
      inputs.some((file) => !file.endsWith('.patch') || file.includes(path.basename(fresh.name)));
    if (same && !isChanged) takeBuilt(path.join(same.root, same.folder), path.join(bench.dir, fresh.folder));
    else if (/^[@\w]/.test(fresh.name)) unbuilt.add(fresh.name);
  }
  const locked = new Set([...(mine ?? []), ...others].map(({ name }) => name));
  for (const { root, name } of mine ? sides.dependencies : [])
    if (folders.includes(name)) takeUnlisted(path.join(root, name), path.join(bench.dir, name), locked);
  return [...unbuilt];
}
