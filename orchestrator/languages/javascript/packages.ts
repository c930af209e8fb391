import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { quote } from 'shell-quote';
import * as z from 'zod';
import { holds, upFrom } from '../../util/paths.ts';
import { parseManifest } from '../../workspace/package-scripts.ts';
import type { Change, Packages, Patch } from '../language.ts';
import { neededImports } from './imports.ts';
import { installer } from './install/index.ts';

const FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
const Ranges = z.record(z.string(), z.string()).catch({});
const Overrides = z.object({ overrides: z.unknown().optional() }).catch({});
const Installed = z.looseObject({
  version: z.string().catch(''),
  bin: z
    .union([z.string(), z.record(z.string(), z.string())])
    .optional()
    .catch(undefined),
});

export const declaredIn = (text: string | undefined, fields = FIELDS): Map<string, string> =>
  new Map(fields.flatMap((field) => Object.entries(Ranges.parse(parseManifest(text)?.[field]))));

function overridesIn(text: string | undefined): string {
  const manifest = parseManifest(text);
  return JSON.stringify([manifest?.overrides, manifest?.resolutions, Overrides.parse(manifest?.pnpm).overrides]);
}

const manifestsOf = ({ changes }: Patch): Change[] =>
  changes.filter(({ file, after }) => path.basename(file) === 'package.json' && after.text);

function installed({ dependencies }: Patch, folder: string, name: string): z.infer<typeof Installed> | undefined {
  const file = upFrom(folder)
    .flatMap((at) => dependencies.filter((each) => each.name === path.join(at, 'node_modules')))
    .map((each) => path.join(each.root, each.name, name, 'package.json'))
    .find((candidate) => !name.includes('..') && fs.existsSync(candidate));
  return file ? Installed.safeParse(parseManifest(fs.readFileSync(file, 'utf8'))).data : undefined;
}

async function filesImporting({ store, tree }: Patch, folder: string, name: string): Promise<string[]> {
  const files = (await store.filesWith(tree, name)).filter((file) => upFrom(path.dirname(file)).includes(folder));
  return [...(await store.texts(tree, files))]
    .filter(([file, text]) => neededImports(file, text).some((imported) => `${imported}/`.startsWith(`${name}/`)))
    .map(([file]) => file);
}

async function findRemoved(patch: Patch) {
  const { store, tree, local, isExample } = patch;
  const isListedFor = async (file: string, name: string) => {
    const manifests = upFrom(path.dirname(file)).map((at) => path.join(at, 'package.json'));
    return [...(await store.texts(tree, manifests)).values()].some((text) => declaredIn(text).has(name));
  };
  const removals = [];
  for (const { file, before, after } of manifestsOf(patch)) {
    const [folder, kept] = [path.dirname(file), declaredIn(after.text)];
    const scripts = Object.values(parseManifest(after.text)?.scripts ?? {}).join('\n');
    for (const name of [...declaredIn(before.text).keys()].filter((each) => !kept.has(each) && !isBuiltin(each))) {
      const { bin } = installed(patch, folder, name) ?? {};
      const programs = typeof bin === 'string' ? [path.basename(name)] : Object.keys(bin ?? {});
      const isCalled = scripts.split(/[\s;&|]+/).some((word) => programs.includes(word));
      for (const user of [...(await filesImporting(patch, folder, name)), ...(isCalled ? [file] : [])]) {
        if (isExample(user) || (await isListedFor(user, name))) continue;
        const test = `const m = require(path.resolve(process.argv[1])); assert.ok(${JSON.stringify(FIELDS)}.some((f) => m[f]?.[process.argv[2]]), "not listed")`;
        const command = `node -e '${test}' ${quote([`./${local(file)}`, name])}`;
        removals.push({
          reason: `The patch removes ${name} from ${file}, and ${user === file ? 'a script there still calls' : `${user} still loads`} it. It works here only because your checkout has it installed.`,
          command,
        });
      }
    }
  }
  return removals;
}

async function findUninstalled(patch: Patch) {
  const isSettled = (file: string) =>
    patch.isExample(file) ||
    patch.installed.some((lockfile) => /\.(json|yaml)$|yarn/.test(lockfile) && holds(path.dirname(lockfile), file));
  const wanted: string[] = [];
  for (const { file, before, after } of manifestsOf(patch).filter(({ file }) => !isSettled(file))) {
    const [folder, were] = [path.dirname(file), declaredIn(before.text)];
    if (overridesIn(before.text) !== overridesIn(after.text)) wanted.push(`other overrides in ${file}`);
    for (const [name, range] of declaredIn(after.text, ['dependencies', 'devDependencies'])) {
      if (were.get(name) === range) continue;
      const version = installed(patch, folder, name)?.version;
      const fits =
        version !== undefined &&
        (!validRange(range) ? !were.has(name) : satisfies(version, range, { includePrerelease: true }));
      const isUsed =
        declaredIn(after.text, ['dependencies']).has(name) || (await filesImporting(patch, folder, name)).length > 0;
      if (!fits && isUsed) wanted.push(`${name}@${range}${version ? ` (${version} is installed)` : ''}`);
    }
  }
  return { wanted, install: 'npm install --no-save' };
}

/** Prisma writes its client beside the packages, with the schema that it was made from. */
function findStale({ changes, dependencies }: Patch, commands: string): string | null {
  const schemas = changes.filter(({ file }) => file.endsWith('.prisma'));
  if (schemas.length === 0 || commands.includes('prisma generate')) return null;
  const bare = (text: string) => text.replaceAll(/\s/g, '');
  const used = dependencies
    .map(({ root, name }) => path.join(root, name, '@prisma/client'))
    .filter((client) => fs.existsSync(client))
    .map((client) => path.join(fs.realpathSync(client), '../../.prisma/client/schema.prisma'))
    .flatMap((file) => (fs.existsSync(file) ? bare(fs.readFileSync(file, 'utf8')) : []));
  const stale = schemas.find(({ after }) => used.length > 0 && !used.some((text) => text.includes(bare(after.text))));
  return stale
    ? `The patch changes ${stale.file}, and the client in node_modules was made from another version. Start the commands with \`npx prisma generate &&\`.`
    : null;
}

export const packages: Packages = {
  installer,
  findRemoved,
  findUninstalled,
  findStale,
  findInstallScripts: async (patch) => (await import('./install/scripts.ts')).findInstallScripts(patch),
};
