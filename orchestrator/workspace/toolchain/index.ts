import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { isWithin } from '../../util/paths.ts';
import { CREDENTIAL_FILES, LOOSE_CREDENTIALS } from './credentials.ts';
import { Links } from './links.ts';
import { MANAGERS } from './managers.ts';
import { findPins } from './pins.ts';
import type { Pins } from './pins.ts';
import { findInstallations, SYSTEM } from './programs.ts';
import { inside, isFolder, textOf } from './tool.ts';
import type { Cache, Checkout, Needs, Tool } from './tool.ts';

const TOOLS: Tool[] = [...MANAGERS, ...LANGUAGES.flatMap(({ tools = [] }) => tools)];

/** The operator's variables that commands see. Any other may be a secret. */
export const TOOL_VARIABLE = new RegExp(`^(${TOOLS.flatMap(({ variables = [] }) => variables).join('|')})$`);

/** No command can do with an empty folder in the place of one of these. */
const SHARED = [...SYSTEM, '/usr/local', '/usr/bin', '/usr/sbin', '/tmp', '/dev', '/run'];

/** The operator's programs, without the operator's files. All paths are real. */
export interface Toolchain {
  /** `seen` says where a command finds one of the `homes`, `caches` or `files`. */
  env: (seen: (file: string) => string) => Record<string, string>;
  /** The operator's home, where a command's own can take its place. */
  home: string | null;
  readable: string[];
  /** Folders that commands find empty and writable, but for what else is named here. */
  homes: string[];
  /** The text that commands find in place of each file. */
  files: Map<string, string>;
  /** Files and folders that may hold credentials, and that lie in readable ones. */
  credentials: string[];
  caches: (Cache & { at: string })[];
  /** The links on the way to all these. */
  links: Map<string, string>;
  pins: Pins;
  searchPath: string[];
  /** The folders that the operator makes readable. */
  named: string[];
  /** The top folders of installed versions. */
  installations: string[];
  /** The folders from which programs load the packages that are not the checkout's. */
  libraries: () => string[];
}

/** `dependencies` are folders of installed packages, and `named` those that the operator makes readable. */
export function findToolchain(checkout: Checkout, dependencies: string[], named: string[]): Toolchain {
  const { root, tracked } = checkout;
  const links = new Links();
  const real = (files: string[]) => [...new Set(files.flatMap((file) => links.follow(file) ?? []))];
  const tools = TOOLS.filter(({ usedBy }) => !usedBy || tracked.some((file) => usedBy.test(file)));
  const needs = tools.map((tool) => tool.needs?.(checkout) ?? {});
  const home = links.follow(os.homedir()) ?? os.homedir();
  // The copy stands in the checkout's place, and a variable that names a folder above either must not open it.
  const isApart = (file: string) => !isWithin(root, file) && !isWithin(file, root) && !isWithin(file, home);
  const needed = (kind: 'readable' | 'installations' | 'homes' | 'credentials') =>
    real(needs.flatMap((need) => need[kind] ?? [])).filter(isApart);

  const searchPath = searchPathFor(root);
  const interpreters = dependencies.flatMap((folder) =>
    inside(folder, ...LANGUAGES.flatMap(({ interpreter = [] }) => interpreter)),
  );
  const managed = needed('installations');
  const ofVersions = managed.flatMap((top) =>
    LANGUAGES.flatMap(({ interpreter }) => (interpreter ? path.join(top, interpreter) : [])),
  );
  const programs = findInstallations(
    [...searchPath, ...real([...interpreters, ...ofVersions]).map((file) => path.dirname(file))],
    root,
    links,
  );
  const opened = real([...SYSTEM, ...named]).filter((folder) => !isWithin(root, folder));
  const pins = findPins(TOOLS, checkout);
  const installations = [...new Set([...programs.tops, ...managed])];
  const { texts, credentials } = findSettings(installations, real(['/etc', ...named, ...dependencies]));
  // A file that the operator names is given as it is.
  const isUnnamed = (file: string) => !opened.includes(file);
  const files = new Map(
    [
      ...pins.above.map(({ folder, name, text }) => [path.join(folder, name), text] as const),
      ...needs.flatMap((need) => Object.entries(need.files ?? {})),
      ...texts,
    ]
      .flatMap(([given, text]) => (text === null ? [] : real([given]).map((file) => [file, text] as const)))
      .filter(([file]) => !isWithin(root, file) && isUnnamed(file)),
  );

  const canBeEmptied = (folder: string) => isFolder(folder) && !SHARED.some((shared) => isWithin(folder, shared));
  const takesHome = canBeEmptied(home) && !isWithin(root, home) && !real(named).some((each) => isWithin(each, home));
  const readable = [...new Set([...opened, ...needed('readable'), ...managed, ...programs.readable])];
  const caches = needs.flatMap((need) => need.caches ?? []);
  // A compiler that has never run here has no cache yet, and needs one most.
  const isToCome = ({ folder, compiled }: Cache) =>
    compiled &&
    takesHome &&
    isWithin(home, folder) &&
    !fs.existsSync(folder) &&
    ![root, ...readable].some((shown) => isWithin(shown, folder));
  return {
    env: environmentOf(searchPath, needs),
    home: takesHome ? os.homedir() : null,
    readable,
    homes: [...(takesHome ? [home] : []), ...needed('homes').filter(canBeEmptied)],
    files,
    credentials: [...real(credentials), ...needed('credentials')].filter((file) => isUnnamed(file) && !files.has(file)),
    caches: caches
      .flatMap((cache) => real([cache.folder]).map((folder) => ({ ...cache, folder, at: cache.at ?? folder })))
      .filter(({ folder }) => isFolder(folder) && !isWithin(folder, home) && !isWithin(folder, root))
      .concat(caches.filter(isToCome).map((cache) => ({ ...cache, at: cache.folder }))),
    links: links.passed,
    pins,
    searchPath,
    named: real(named),
    installations: managed,
    libraries: () => [
      ...tools.flatMap((tool) => tool.libraries?.({ ...checkout, installations, dependencies }) ?? []),
      ...needs.flatMap(({ libraries = [] }) => libraries),
    ],
  };
}

/** The files with credentials in installations and in other readable folders, and the harmless part of those that tools need. */
function findSettings(installations: string[], others: string[]) {
  const tops = [...installations, ...others];
  const texts = TOOLS.flatMap(({ settings = {} }) => Object.entries(settings)).flatMap(([name, filter]) =>
    tops.map((top) => path.join(top, name)).map((file) => [file, textOf(file, filter)] as const),
  );
  const credentials = [
    ...tops.flatMap((top) => inside(top, ...CREDENTIAL_FILES)),
    ...installations.flatMap((top) => inside(top, ...LOOSE_CREDENTIALS)),
  ];
  // A folder of such a name is something else, such as a package.
  return { texts, credentials: credentials.filter((file) => !isFolder(file)) };
}

/** The operator's PATH, without the programs that only ReplayX's own installation put there. */
function searchPathFor(root: string): string[] {
  const ownPrograms = path.join(PACKAGE_ROOT, 'node_modules');
  return [...new Set([...(process.env.PATH ?? '').split(':'), path.dirname(process.execPath)])].filter(
    (entry) => path.isAbsolute(entry) && (isWithin(root, entry) || !isWithin(ownPrograms, entry)),
  );
}

function environmentOf(searchPath: string[], needs: Needs[]): Toolchain['env'] {
  const inherited = Object.entries(process.env).filter((pair): pair is [string, string] => TOOL_VARIABLE.test(pair[0]));
  return (seen) =>
    Object.fromEntries([
      ...inherited,
      ['PATH', searchPath.join(':')] as const,
      ...LANGUAGES.flatMap(({ environment }) => Object.entries(environment?.() ?? {})),
      ...needs.flatMap(({ env }) => Object.entries(env?.(seen) ?? {})),
    ]);
}
