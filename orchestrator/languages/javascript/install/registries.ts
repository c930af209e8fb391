// The registries that the operator names, in the home folder, the environment and the base's own files.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import ini from 'ini';
import { parse } from 'yaml';
import * as z from 'zod';
import { GATEWAY } from '../../../workspace/installs/installer.ts';
import type { Route } from '../../../workspace/installs/installer.ts';

/** Settings by npm's names, such as `@scope:registry` and `//host/:_authToken`. */
export type Config = Record<string, unknown>;

const PUBLIC = ['https://registry.npmjs.org/', 'https://registry.yarnpkg.com/'];
/** A package's description or its archive. A token may open other paths of a registry, such as its account. */
const PACKAGE =
  /^(?:download\/(?=@))?(?:(@[\w.~-]+)(?:\/|%2f))?[a-z\d_][\w.~-]*(\/-\/[\w.~@/%+-]+\.tgz|\/\d[\w.+-]*\/[\da-f]{40,})?$/i;

const Text = z.string().optional().catch(undefined);
const Server = z.object({ npmRegistryServer: Text, npmAuthToken: Text, npmAuthIdent: Text });
const Servers = z.record(z.string(), Server).catch({});
const YarnConfig = Server.extend({ npmScopes: Servers, npmRegistries: Servers }).catch({
  npmScopes: {},
  npmRegistries: {},
});
const PnpmConfig = z
  .object({ registry: Text, registries: z.record(z.string(), Text).catch({}) })
  .catch({ registries: {} });

const withSlash = (url: string) => url.replace(/\/?$/, '/');
export const readIfThere = (file: string): string => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
const expanded = (text: string) =>
  text.replaceAll(
    /\$\{(\w+)\??(?::?-([^}]*))?\}/g,
    (_, name: string, fallback = '') => process.env[name] || String(fallback),
  );

/** `ofProject` gives a file of the project as the base has it. `patched` is the patch's .npmrc. */
export function readConfig(lockfile: string, ofProject: (name: string) => string, patched: string): Config {
  const { env } = process;
  const ofUser = (name: string) => readIfThere(path.join(os.homedir(), name));
  const prefix = env.npm_config_prefix ?? path.dirname(path.dirname(process.execPath));
  const pnpmFolder = path.join(env.XDG_CONFIG_HOME ?? path.join(os.homedir(), '.config'), 'pnpm');
  const files = [
    env.npm_config_globalconfig ?? env.NPM_CONFIG_GLOBALCONFIG ?? path.join(prefix, 'etc/npmrc'),
    env.NPM_CONFIG_USERCONFIG ?? env.npm_config_userconfig ?? path.join(os.homedir(), '.npmrc'),
    ...(lockfile.startsWith('pnpm') ? ['rc', 'auth.ini'].map((name) => path.join(pnpmFolder, name)) : []),
  ];
  const texts = [...files.map(readIfThere), ofProject('.npmrc')];
  const layers = [...texts.map((text) => ini.parse(expanded(text))), fromVariables(ofProject('.npmrc'), patched)];
  if (lockfile.startsWith('pnpm'))
    layers.splice(
      -1,
      0,
      ...[readIfThere(path.join(pnpmFolder, 'config.yaml')), ofProject('pnpm-workspace.yaml')].map(fromPnpm),
    );
  if (lockfile.startsWith('yarn')) {
    const ofVariables = {
      npmRegistryServer: env.YARN_NPM_REGISTRY_SERVER ?? env.YARN_REGISTRY,
      npmAuthToken: env.YARN_NPM_AUTH_TOKEN,
    };
    const modern = [ofUser, ofProject].map((read) => YarnConfig.parse(parse(expanded(read('.yarnrc.yml')))));
    layers.splice(-1, 0, ...[ofUser, ofProject].map((read) => fromClassicYarn(read('.yarnrc'))));
    layers.push(fromYarn([...modern, YarnConfig.parse(ofVariables)]));
  }
  return Object.fromEntries(
    layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value !== undefined),
  );
}

/** `npx replayx` exports the checkout's .npmrc, which may be the patch's uncommitted work. */
function fromVariables(base: string, patched: string): Config {
  const valuesOf = (text: string): unknown[] => Object.values(ini.parse(expanded(text)));
  const brought = valuesOf(patched).filter((value) => !valuesOf(base).includes(value));
  const rows = Object.entries(process.env).flatMap(([name, value]) => {
    const key = /^p?npm_config_(.+)/i.exec(name)?.[1];
    if (!key || !value || brought.includes(value)) return [];
    return [[key.startsWith('//') ? key : key.toLowerCase().replaceAll(/(?!^)_/g, '-'), value] as const];
  });
  return Object.fromEntries(rows);
}

function fromPnpm(text: string): Config {
  const { registry, registries } = PnpmConfig.parse(parse(expanded(text)));
  const rows = Object.entries(registries).map(
    ([scope, url]) => [scope === 'default' ? 'registry' : `${scope}:registry`, url] as const,
  );
  return { registry, ...Object.fromEntries(rows) };
}

const fromClassicYarn = (text: string): Config =>
  Object.fromEntries(
    [...text.matchAll(/^"?((?:@[\w.-]+:)?registry)"? +"?([^"\s]+)/gm)].map(([, key = '', url]) => [key, url]),
  );

function fromYarn(files: z.infer<typeof YarnConfig>[]): Config {
  const config: Config = {};
  const registry = files.findLast((file) => file.npmRegistryServer)?.npmRegistryServer;
  const login = (url: string, { npmAuthToken, npmAuthIdent }: z.infer<typeof Server>) => {
    const place = withSlash(url.replace(/^https?:/, ''));
    if (npmAuthToken) config[`${place}:_authToken`] = npmAuthToken;
    if (npmAuthIdent) config[`${place}:_auth`] = npmAuthIdent.includes(':') ? btoa(npmAuthIdent) : npmAuthIdent;
  };
  for (const file of files) {
    login(registry ?? PUBLIC[0] ?? '', file);
    for (const [url, server] of Object.entries(file.npmRegistries)) login(url, server);
    for (const [scope, server] of Object.entries(file.npmScopes)) {
      config[`@${scope}:registry`] = server.npmRegistryServer ?? config[`@${scope}:registry`];
      login(Text.parse(config[`@${scope}:registry`]) ?? registry ?? PUBLIC[0] ?? '', server);
    }
  }
  return { ...config, registry };
}

/** The addresses that stand for the operator's registries. A lockfile names the public one for whichever is the default. */
const addressesOf = (config: Config): string[] =>
  [
    ...Object.entries(config).flatMap(([key, url]) => (/^(@.*:)?registry$/.test(key) && Text.parse(url)) || []),
    ...PUBLIC,
  ]
    .flatMap((url) => [url, url.replace(/(?<=\/\/)[^/]*@/, '')].map(withSlash))
    .sort((a, b) => b.length - a.length);

export const throughGateway = (config: Config, text: string): string =>
  addressesOf(config).reduce(
    (sofar, url) => sofar.replaceAll(url, GATEWAY).replaceAll(encodeURIComponent(url), encodeURIComponent(GATEWAY)),
    text,
  );

/** A package's scope alone chooses its registry, whatever a lockfile says. */
export const routeFor =
  (config: Config): Route =>
  (asked) => {
    const found = PACKAGE.exec(asked.replace(/^%40/, '@'));
    if (!found) return null;
    const [whole, scope, archive] = found;
    const registry = withSlash(Text.parse(config[`${scope}:registry`] ?? config.registry) ?? PUBLIC[0] ?? '');
    const cafile = Text.parse(config.cafile);
    const options = {
      ...Object.fromEntries(Object.entries(config).filter(([key]) => key.startsWith('//'))),
      registry,
      ca: cafile ? readIfThere(cafile) : config.ca,
      strictSSL: String(config['strict-ssl']) !== 'false',
      proxy: config['https-proxy'] || config.proxy || undefined,
      noProxy: config.noproxy || undefined,
    };
    return { url: registry + whole, options, rewrite: archive ? undefined : (text) => throughGateway(config, text) };
  };

const LAYOUT =
  /^(legacy-peer-deps|install-(strategy|links)|omit|include|.*hoist.*|.*-peers?(-.*)?|peers-.*|node-linker|.*workspace-(packages|lockfile)|exclude-links-from-lockfile|dedupe-.*|virtual-store-dir-max-length)$/;

/** The settings that say how packages are laid out. They are all that an install is told. */
export const layoutOf = (config: Config): string =>
  ini.stringify(Object.fromEntries(Object.entries(config).filter(([key]) => LAYOUT.test(key))));
