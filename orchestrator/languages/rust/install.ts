// Where the operator's cache lacks a crate, the tree's crates are vendored. That runs no build script.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { quote } from 'shell-quote';
import { parse, stringify } from 'smol-toml';
import * as z from 'zod';
import { GATEWAY, loginOf, NotInstalled } from '../../workspace/installs/installer.ts';
import type { Bench, Installed, Installer, Order, Route } from '../../workspace/installs/installer.ts';

const CRATES = '.replayx-crates';
const SETTINGS = ['.cargo/config', '.cargo/config.toml'];
const PUBLIC_INDEX = 'sparse+https://index.crates.io/';

const Text = z.string().optional();
const Settings = z.looseObject({
  source: z.record(z.string(), z.looseObject({ 'replace-with': Text, registry: Text })).default({}),
  registries: z.record(z.string(), z.looseObject({ index: Text })).default({}),
});

const home = () => process.env.CARGO_HOME ?? path.join(os.homedir(), '.cargo');

/** The lockfile's crates that are not the project's own. */
const cratesIn = (lock = '') =>
  lock.split('[[package]]').flatMap((block) => {
    const field = (name: string) => new RegExp(`^${name} = "(.*)"`, 'm').exec(block)?.[1];
    const source = field('source');
    return source ? { id: `${field('name')}-${field('version')}`, source } : [];
  });

export const installer: Installer = async ({ store, base, tree, other, changed }) => {
  const orders = changed
    .filter((file) => path.basename(file) === 'Cargo.lock' && !/(^|\/)(examples?|fuzz|tests)\//.test(file))
    .map(async (lockfile): Promise<Order> => {
      const folder = path.dirname(lockfile);
      const [mine, others] = [cratesIn(await store.text(tree, lockfile)), cratesIn(await store.text(other, lockfile))];
      const added = mine.filter(({ id, source }) => !others.some((old) => old.id === id && old.source === source));
      const configuration = SETTINGS.map((name) => path.join(folder, name));
      const [ofBase, own] = [await store.texts(base, configuration), await store.texts(tree, configuration)];
      const isVendored = [...own.values()].some((text) => /^directory *=/m.test(text));
      return {
        lockfile,
        files: [lockfile, ...configuration],
        configuration,
        command: 'cargo fetch --locked',
        hasSharedCache: true,
        isInCheckout: () => Promise.resolve(isVendored || added.every(isCached)),
        install: (bench) => install(bench, folder, [...ofBase.values()], [...own][0]),
      };
    });
  return Promise.all(orders);
};

function isCached({ id, source }: { id: string; source: string }): boolean {
  const [folder, name] = source.startsWith('git+')
    ? ['git/checkouts', source.split('#')[1]?.slice(0, 7) ?? '']
    : ['registry/cache', `${id}.crate`];
  const dir = path.join(home(), folder);
  return fs.existsSync(dir) && fs.readdirSync(dir).some((inner) => fs.existsSync(path.join(dir, inner, name)));
}

async function install(
  bench: Bench,
  folder: string,
  ofBase: string[],
  [file, text]: [string, string] = [path.join(folder, '.cargo/config.toml'), ''],
): Promise<Installed> {
  const sources = ['source.crates-io.replace-with="gateway"', `source.gateway.registry="sparse+${GATEWAY}"`];
  const flags = quote(sources.flatMap((setting) => ['--config', setting]));
  await bench.download(`CARGO_HOME="$HOME/.cargo" cargo vendor --locked --respect-source-config ${flags} ${CRATES}`, {
    route: routeTo(indexOf(ofBase)),
    env: { CARGO_NET_OFFLINE: 'false', CARGO_NET_RETRY: '0' },
  });
  const crates = path.join(folder, CRATES);
  if (!(await bench.added()).includes(crates)) throw new NotInstalled('`cargo vendor` wrote no crates');
  // No variable can replace a source, so commands get the tree's settings with one more.
  const settings = read(text);
  const source = { ...settings.source, 'crates-io': { 'replace-with': 'replayx' }, replayx: { directory: CRATES } };
  bench.write(file, stringify({ ...settings, source }));
  return { names: [crates, file] };
}

function read(text: string): z.infer<typeof Settings> {
  try {
    return Settings.parse(parse(text));
  } catch {
    throw new NotInstalled("cargo's config.toml cannot be read");
  }
}

/** crates.io, or the mirror that the operator or the base puts in its place. */
function indexOf(ofBase: string[]): string {
  const own = ['config.toml', 'config'].map((name) => path.join(home(), name)).filter((file) => fs.existsSync(file));
  const all = [...ofBase, ...own.map((file) => fs.readFileSync(file, 'utf8'))].map(read);
  const mirror = all.map(({ source }) => source['crates-io']?.['replace-with']).find(Boolean);
  const index = mirror
    ? all.map(({ source, registries }) => source[mirror]?.registry ?? registries[mirror]?.index).find(Boolean)
    : PUBLIC_INDEX;
  if (!index?.startsWith('sparse+')) throw new NotInstalled('your mirror of crates.io is no sparse index');
  return index.slice('sparse+'.length);
}

function routeTo(index: string): Route {
  const { url, options } = loginOf(index);
  let downloads = '';
  const rewrite = (text: string) => {
    downloads = z.object({ dl: z.string() }).parse(JSON.parse(text)).dl;
    return JSON.stringify({ dl: `${GATEWAY}crates` });
  };
  return (asked) => {
    if (asked === 'config.json') return { url: url + asked, options, rewrite };
    if (/^([12]|3\/.|[\w-]{2}\/[\w-]{2})\/[\w-]+$/.test(asked)) return { url: url + asked, options };
    const [, name, version = ''] = /^crates\/([\w-]+)\/([\w.+%-]+)\/download$/.exec(asked) ?? [];
    if (!name) return null;
    const pattern = downloads.includes('{') ? downloads : `${downloads}/{crate}/{version}/download`;
    return { url: pattern.replaceAll('{crate}', name).replaceAll('{version}', version), options };
  };
}
