import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { quote } from 'shell-quote';
import * as z from 'zod';
import { isWithin } from '../../util/paths.ts';
import { parseManifest } from '../../workspace/package-scripts.ts';
import type { Change, Packages, Patch } from '../language.ts';
import { neededImports } from './imports.ts';

const FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
const Ranges = z.record(z.string(), z.string()).catch({});
const Installed = z.looseObject({
  version: z.string().catch(''),
  bin: z
    .union([z.string(), z.record(z.string(), z.string())])
    .optional()
    .catch(undefined),
});

const declaredIn = (text: string | undefined, fields = FIELDS): Map<string, string> =>
  new Map(fields.flatMap((field) => Object.entries(Ranges.parse(parseManifest(text)?.[field]))));

const manifestsOf = ({ changes }: Patch): Change[] =>
  changes.filter(({ file, after }) => path.basename(file) === 'package.json' && after.text);

/** The folder and those above it, as far as the repository's root. */
const upFrom = (folder: string): string[] => (folder === '.' ? ['.'] : [folder, ...upFrom(path.dirname(folder))]);

function installed(root: string, folder: string, name: string): z.infer<typeof Installed> | undefined {
  const file = upFrom(folder)
    .map((at) => path.join(root, at, 'node_modules', name, 'package.json'))
    .find((candidate) => isWithin(root, candidate) && fs.existsSync(candidate));
  return file ? Installed.safeParse(parseManifest(fs.readFileSync(file, 'utf8'))).data : undefined;
}

async function filesImporting({ store, tree }: Patch, folder: string, name: string): Promise<string[]> {
  const files = (await store.filesWith(tree, name)).filter((file) => upFrom(path.dirname(file)).includes(folder));
  return [...(await store.texts(tree, files))]
    .filter(([file, text]) => neededImports(file, text).some((imported) => `${imported}/`.startsWith(`${name}/`)))
    .map(([file]) => file);
}

async function findRemoved(patch: Patch) {
  const { store, tree, root, local, isExample } = patch;
  const isListedFor = async (file: string, name: string) => {
    const manifests = upFrom(path.dirname(file)).map((at) => path.join(at, 'package.json'));
    return [...(await store.texts(tree, manifests)).values()].some((text) => declaredIn(text).has(name));
  };
  const removals = [];
  for (const { file, before, after } of manifestsOf(patch)) {
    const [folder, kept] = [path.dirname(file), declaredIn(after.text)];
    const scripts = Object.values(parseManifest(after.text)?.scripts ?? {}).join('\n');
    for (const name of [...declaredIn(before.text).keys()].filter((each) => !kept.has(each) && !isBuiltin(each))) {
      const { bin } = installed(root, folder, name) ?? {};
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
  const { root, isExample } = patch;
  const wanted: string[] = [];
  for (const { file, before, after } of manifestsOf(patch).filter(({ file }) => !isExample(file))) {
    const [folder, were] = [path.dirname(file), declaredIn(before.text)];
    for (const [name, range] of declaredIn(after.text, ['dependencies', 'devDependencies'])) {
      if (were.get(name) === range) continue;
      const version = installed(root, folder, name)?.version;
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

export const packages: Packages = { findRemoved, findUninstalled };
