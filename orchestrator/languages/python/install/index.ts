// Pinned packages go into a copy of the checkout's virtual environment. Only wheels are taken, which run no script.
import fs from 'node:fs';
import path from 'node:path';
import { quote } from 'shell-quote';
import { listed } from '../../../text/display.ts';
import { holds } from '../../../util/paths.ts';
import type { Dependency } from '../../../workspace/dependencies.ts';
import { GATEWAY, NotInstalled } from '../../../workspace/installs/installer.ts';
import type { Bench, Installed, Installer, Order } from '../../../workspace/installs/installer.ts';
import { indexOf, routeTo } from './package-index.ts';
import { ASKS_FOR_PACKAGES, requirementsIn } from './requirements.ts';
import type { Requirement } from './requirements.ts';

const COMMANDS: Record<string, string> = {
  'uv.lock': 'uv sync --frozen',
  'poetry.lock': 'poetry install',
  'pdm.lock': 'pdm sync',
  'pyproject.toml': 'pip install -e .',
};
const WANTED = '.replayx-requirements.txt';

/** Fails when a package is installed in a version that does not fit. One that is missing fails loudly by itself. */
const FITS = `import re, sys
from importlib import metadata
for text in sys.argv[1:]:
    name = re.match(r"[\\w.-]+", text)[0]
    try: version = metadata.version(name)
    except metadata.PackageNotFoundError: continue
    if text in (name, name + "==" + version): continue
    try: from packaging.requirements import Requirement
    except ImportError: from pip._vendor.packaging.requirements import Requirement
    wanted = Requirement(text)
    if wanted.marker and not wanted.marker.evaluate(): continue
    if wanted.url or not wanted.specifier.contains(version, True): sys.exit(1)`;

export const installer: Installer = async ({ project, store, dependencies, base, tree, other, changed }) => {
  const asking = changed.filter(
    (file) => ASKS_FOR_PACKAGES.test(file) && !/(^|\/)(examples?|docs?)\/|[-_/]docs?\.txt/.test(file),
  );
  const locks = asking.filter((file) => file.endsWith('.lock'));
  const files = locks.length > 0 ? locks : asking;
  const [mine, others] = await Promise.all([store.texts(tree, files), store.texts(other, files)]);
  const added = files.flatMap((file) => {
    const old = new Set(requirementsIn(file, others.get(file)).map(({ text }) => text));
    return requirementsIn(file, mine.get(file)).filter(({ text }) => !old.has(text));
  });
  const [lockfile] = files;
  if (!lockfile || added.length === 0) return [];

  const environment = dependencies
    .filter(({ root, name }) => fs.existsSync(path.join(root, name, 'pyvenv.cfg')))
    .find(({ name }) => [lockfile, project.folder].some((place) => holds(path.dirname(name), place)));
  const python = environment
    ? quote([`./${path.relative(path.dirname(lockfile), environment.name)}/bin/python`])
    : 'python3';
  const ofBase = (await store.text(base, lockfile)) ?? '';
  const order: Order = {
    lockfile,
    files,
    command: COMMANDS[path.basename(lockfile)] ?? `pip install -r ${quote([path.basename(lockfile)])}`,
    isInCheckout: ({ passes }) => passes(`${python} -c '${FITS}' ${quote(added.map(({ text }) => text))}`),
    install: (bench) => install(bench, { added, environment, python, ofBase, folder: path.dirname(lockfile) }),
  };
  return [order];
};

interface Wanted {
  added: Requirement[];
  environment: Dependency | undefined;
  python: string;
  ofBase: string;
  folder: string;
}

async function install(bench: Bench, { added, environment, python, ofBase, folder }: Wanted): Promise<Installed> {
  const loose = added.filter(({ isPinned }) => !isPinned).map(({ text }) => text);
  if (loose.length > 0) throw new NotInstalled(`no lockfile pins ${listed(loose)} to a version from your index`);
  if (!environment) throw new NotInstalled('ReplayX installs only into a virtual environment inside the checkout');
  const original = fs.realpathSync(path.join(environment.root, environment.name));
  bench.copyIn(original, environment.name);
  const lines = added.map(({ text, hashes }) => [text, ...hashes.map((hash) => `--hash=${hash}`)].join(' '));
  bench.write(path.join(folder, WANTED), lines.join('\n'));

  // A file with hashes names every package that is needed.
  const alone = added.some(({ hashes }) => hashes.length > 0) ? ' --no-deps' : '';
  const lib = path.join(original, 'lib');
  const hasPip = fs.readdirSync(lib).some((version) => fs.existsSync(path.join(lib, version, 'site-packages/pip')));
  const program = hasPip
    ? `${python} -I -m pip install --isolated --retries 0 --disable-pip-version-check`
    : `uv pip install --no-config --python ${python}`;
  await bench.download(`${program} --only-binary :all:${alone} --index-url ${GATEWAY}simple -r ${WANTED}`, {
    route: routeTo(indexOf(ofBase, original)),
    env: { PIP_CONFIG_FILE: '/dev/null', UV_OFFLINE: 'false' },
  });
  return { names: (await bench.added()).filter((name) => name === environment.name) };
}
