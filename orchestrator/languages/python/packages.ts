import type { Packages, Patch } from '../language.ts';
import { installer } from './install/index.ts';

const MANIFEST = /requirements[^/]*(\/[^/]*)?\.txt$|(pyproject\.toml|setup\.cfg|setup\.py|Pipfile)$/;
const LOCKFILE = /(^|\/)(uv|poetry|pdm|Pipfile)\.lock$/;
/** Well-known distributions whose module has another name. */
const MODULES: Record<string, string> = {
  beautifulsoup4: 'bs4',
  pillow: 'pil',
  scikit_learn: 'sklearn',
  djangorestframework: 'rest_framework',
  attrs: 'attr',
};

/** The names under which the words of a Python manifest may be imported. */
const modulesOf = (text: string): Set<string> =>
  new Set(
    (
      text
        .replaceAll(/#.*/g, '')
        .toLowerCase()
        .replaceAll('-', '_')
        .match(/[a-z]\w+/g) ?? []
    ).flatMap((word) => [word, MODULES[word] ?? word.replace(/^py(thon_)?(?=\w{3})|_(binary|python)$/, '')]),
  );

async function findRemoved({ store, tree, changes, isExample, isTest }: Patch) {
  const changed = changes.filter(({ file }) => MANIFEST.test(file));
  if (changed.length === 0) return [];
  const files = await store.files(tree);
  const manifests = await store.texts(
    tree,
    files.filter((file) => MANIFEST.test(file)),
  );
  const kept = modulesOf([...manifests.values()].join('\n'));
  const lockfiles = await store.texts(
    tree,
    files.filter((file) => LOCKFILE.test(file)),
  );
  const locked = modulesOf([...lockfiles.values()].join('\n'));
  const own = new Set(
    files.flatMap((file) => (file.endsWith('.py') ? file.slice(0, -3).toLowerCase().split('/') : [])),
  );
  const removals = [];
  for (const change of changed) {
    for (const name of [...modulesOf(change.removed)].filter((word) => !kept.has(word) && !own.has(word))) {
      const users = await store.texts(tree, await store.filesWith(tree, name, ['-iw']));
      for (const [user, text] of users) {
        const module = new RegExp(`^(?:from|import) (${name})\\b`, 'im').exec(text)?.[1];
        if (!module || !user.endsWith('.py') || isExample(user)) continue;
        // A test may count on what the project's tools bring along. The product's users do not get that.
        if (isTest(user) && locked.has(name)) continue;
        // Without its installed packages, Python finds only its own modules.
        const reason = `The patch removes the package of \`${module}\` from ${change.file}, and ${user} still imports it. It works here only because you have it installed.`;
        removals.push({ reason, command: `python3 -S -c 'import ${module}'` });
      }
    }
  }
  return removals;
}

export const packages: Packages = {
  installer,
  findRemoved,
  isMissing(output, added) {
    const module = /No module named '(\w+)/.exec(output)?.[1];
    return module !== undefined && modulesOf(added).has(module.toLowerCase());
  },
};
