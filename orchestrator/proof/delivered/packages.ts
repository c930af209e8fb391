// Commands use the packages that the checkout has installed, so a patch's change to its manifest does not show in them.
import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { quote } from 'shell-quote';
import * as z from 'zod';
import { outcomeOf } from '../../checks/outcome.ts';
import { sourcesOf } from '../../checks/subject.ts';
import { ancestorsOf } from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import type { Text } from '../../languages/javascript/syntax/source.ts';
import { parseManifest } from '../../workspace/package-scripts.ts';
import { isWithin } from '../../workspace/paths.ts';
import type { Project } from '../../workspace/project.ts';
import { listed, NOTHING, witnessOf } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { localPath, removedText } from '../review.ts';
import type { CodeChange, Review } from '../review.ts';

const FIELDS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
const Ranges = z.record(z.string(), z.string()).catch({});
const Installed = z.looseObject({
  version: z.string().catch(''),
  bin: z
    .union([z.string(), z.record(z.string(), z.string())])
    .optional()
    .catch(undefined),
});
const PYTHON_MANIFEST = /requirements[^/]*(\/[^/]*)?\.txt$|(pyproject\.toml|setup\.cfg|setup\.py|Pipfile)$/;
/** Well-known distributions whose module has another name. */
const MODULES: Record<string, string> = {
  beautifulsoup4: 'bs4',
  pillow: 'pil',
  scikit_learn: 'sklearn',
  djangorestframework: 'rest_framework',
  attrs: 'attr',
};

const declaredIn = (text: string | undefined, fields = FIELDS): Map<string, string> =>
  new Map(fields.flatMap((field) => Object.entries(Ranges.parse(parseManifest(text)?.[field]))));

const manifestsOf = ({ code }: Review): CodeChange[] =>
  code.filter(({ file, after }) => path.basename(file) === 'package.json' && after.text);

/** The folder and those above it, as far as the repository's root. */
const upFrom = (folder: string): string[] => (folder === '.' ? ['.'] : [folder, ...upFrom(path.dirname(folder))]);

function installed({ root }: Project, folder: string, name: string): z.infer<typeof Installed> | undefined {
  const file = upFrom(folder)
    .map((at) => path.join(root, at, 'node_modules', name, 'package.json'))
    .find((candidate) => isWithin(root, candidate) && fs.existsSync(candidate));
  return file ? Installed.safeParse(parseManifest(fs.readFileSync(file, 'utf8'))).data : undefined;
}

/** The modules that a file cannot do without: not a type, and not one whose absence it catches. */
export function neededImports(source: Text): string[] {
  if (!(source instanceof Source)) return [];
  return source.nodes.flatMap((node) => {
    const isRequire = node.type === 'CallExpression' && source.of(node.callee) === 'require';
    const name = isRequire ? node.arguments[0] : 'source' in node ? node.source : null;
    const isOptional = ancestorsOf(node).some(({ type }) => type === 'TryStatement' || type.startsWith('TS'));
    const isType = /^(import|export) type\b/.test(source.of(node)) || node.type.startsWith('TS');
    return name?.type === 'Literal' && typeof name.value === 'string' && !isOptional && !isType ? name.value : [];
  });
}

/** The names under which the words of a Python manifest may be imported. */
export const modulesOf = (text: string): Set<string> =>
  new Set(
    (
      text
        .replaceAll(/#.*/g, '')
        .toLowerCase()
        .replaceAll('-', '_')
        .match(/[a-z]\w+/g) ?? []
    ).flatMap((word) => [word, MODULES[word] ?? word.replace(/^py(thon_)?(?=\w{3})|_(binary|python)$/, '')]),
  );

async function filesImporting(review: Review, folder: string, name: string): Promise<string[]> {
  const { workspace } = review.subject;
  const { tree } = review.candidate;
  const files = (await workspace.store.filesWith(tree, name)).filter((file) =>
    upFrom(path.dirname(file)).includes(folder),
  );
  return (await sourcesOf(workspace, tree, files))
    .filter((source) => neededImports(source).some((imported) => `${imported}/`.startsWith(`${name}/`)))
    .map(({ file }) => file);
}

const isExample = (file: string): boolean => /(^|\/)(bench\w*|examples?|demos?|samples|docs?|fixtures)\//.test(file);

/** A package that the patch no longer lists, and that the code still loads. */
export async function removedPackages(review: Review): Promise<Finding> {
  const { subject, candidate } = review;
  const { workspace } = subject;
  const refuse = async (reason: string, command: string): Promise<Finding | null> => {
    const { receipt } = await workspace.run({
      label: 'delivered',
      command,
      tree: candidate.tree,
      seconds: subject.seconds,
      bare: true,
    });
    return outcomeOf(receipt, { tests: [] }) === 'red'
      ? { status: 'refused', reason, witness: witnessOf(receipt, '') }
      : null;
  };
  for (const { reason, command } of [...(await removedFromNpm(review)), ...(await removedFromPython(review))]) {
    const finding = await refuse(reason, command);
    if (finding) return finding;
  }
  return NOTHING;
}

type Removal = { reason: string; command: string };

async function removedFromNpm(review: Review): Promise<Removal[]> {
  const { store, project } = review.subject.workspace;
  const isListedFor = async (file: string, name: string) => {
    const manifests = upFrom(path.dirname(file)).map((at) => path.join(at, 'package.json'));
    return [...(await store.texts(review.candidate.tree, manifests)).values()].some((text) =>
      declaredIn(text).has(name),
    );
  };
  const removals: Removal[] = [];
  for (const { file, before, after } of manifestsOf(review)) {
    const [folder, kept] = [path.dirname(file), declaredIn(after.text)];
    const scripts = Object.values(parseManifest(after.text)?.scripts ?? {}).join('\n');
    for (const name of [...declaredIn(before.text).keys()].filter((each) => !kept.has(each) && !isBuiltin(each))) {
      const { bin } = installed(project, folder, name) ?? {};
      const programs = typeof bin === 'string' ? [path.basename(name)] : Object.keys(bin ?? {});
      const isCalled = scripts.split(/[\s;&|]+/).some((word) => programs.includes(word));
      for (const user of [...(await filesImporting(review, folder, name)), ...(isCalled ? [file] : [])]) {
        if (isExample(localPath(review, user)) || (await isListedFor(user, name))) continue;
        const test = `const m = require(path.resolve(process.argv[1])); assert.ok(${JSON.stringify(FIELDS)}.some((f) => m[f]?.[process.argv[2]]), "not listed")`;
        const command = `node -e '${test}' ${quote([`./${localPath(review, file)}`, name])}`;
        removals.push({
          reason: `The patch removes ${name} from ${file}, and ${user === file ? 'a script there still calls' : `${user} still loads`} it. It works here only because your checkout has it installed.`,
          command,
        });
      }
    }
  }
  return removals;
}

async function removedFromPython(review: Review): Promise<Removal[]> {
  const { store } = review.subject.workspace;
  const { tree } = review.candidate;
  const changed = review.code.filter(({ file }) => PYTHON_MANIFEST.test(file));
  if (changed.length === 0) return [];
  const files = await store.files(tree);
  const manifests = await store.texts(
    tree,
    files.filter((file) => PYTHON_MANIFEST.test(file)),
  );
  const kept = modulesOf([...manifests.values()].join('\n'));
  const own = new Set(
    files.flatMap((file) => (file.endsWith('.py') ? file.slice(0, -3).toLowerCase().split('/') : [])),
  );
  const removals: Removal[] = [];
  for (const change of changed) {
    for (const name of [...modulesOf(removedText(change))].filter((word) => !kept.has(word) && !own.has(word))) {
      const users = await store.texts(tree, await store.filesWith(tree, name, ['-iw']));
      for (const [user, text] of users) {
        const module = new RegExp(`^(?:from|import) (${name})\\b`, 'im').exec(text)?.[1];
        if (!module || !user.endsWith('.py') || isExample(localPath(review, user))) continue;
        // Without its installed packages, Python finds only its own modules.
        const reason = `The patch removes the package of \`${module}\` from ${change.file}, and ${user} still imports it. It works here only because you have it installed.`;
        removals.push({ reason, command: `python3 -S -c 'import ${module}'` });
      }
    }
  }
  return removals;
}

/** A package that the patch asks for, and that the checkout has in another version or not at all. */
export async function uninstalledPackages(review: Review): Promise<Finding> {
  const { project } = review.subject.workspace;
  const wanted: string[] = [];
  for (const { file, before, after } of manifestsOf(review).filter(({ file }) => !isExample(localPath(review, file)))) {
    const [folder, were] = [path.dirname(file), declaredIn(before.text)];
    for (const [name, range] of declaredIn(after.text, ['dependencies', 'devDependencies'])) {
      if (were.get(name) === range) continue;
      const version = installed(project, folder, name)?.version;
      const fits =
        version !== undefined &&
        (!validRange(range) ? !were.has(name) : satisfies(version, range, { includePrerelease: true }));
      const isUsed =
        declaredIn(after.text, ['dependencies']).has(name) || (await filesImporting(review, folder, name)).length > 0;
      if (!fits && isUsed) wanted.push(`${name}@${range}${version ? ` (${version} is installed)` : ''}`);
    }
  }
  if (wanted.length === 0) return NOTHING;
  const reason = `The patch asks for ${listed(wanted)}, and commands see only the packages that your checkout has installed. Install that there, for example with \`npm install --no-save\`, and prove the patch again.`;
  return { status: 'inconclusive', reason };
}
