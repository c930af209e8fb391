// What a language provides so that each tree gets the packages which its own lockfile names.
import { unescape } from 'node:querystring';
import type { Dependency } from '../dependencies.ts';
import type { Project } from '../project.ts';
import type { Store } from '../store.ts';

/** One tree, beside another that the checkout's packages may belong to. Both are whole trees. */
export interface Sides {
  project: Project;
  store: Store;
  dependencies: Dependency[];
  /** The base, which alone may configure a package manager. */
  base: string;
  tree: string;
  other: string;
  /** The files in which `tree` and `other` differ. */
  changed: string[];
}

export type Installer = (sides: Sides) => Promise<Order[]>;

/** The packages of one lockfile, as one tree has it. */
export interface Order {
  /** From the root. */
  lockfile: string;
  /** The files that say what is installed. Trees that agree in them share an installation. */
  files: string[];
  /** Files that the installation takes from the base, since they could name a registry or a program. */
  configuration?: string[];
  /** What the operator would run in the lockfile's folder. */
  command: string;
  /** The operator's cache holds many versions side by side, so what it has needs no install. */
  hasSharedCache?: boolean;
  /** Whether the checkout already has what the tree asks for and the other does not. */
  isInCheckout: (checkout: Checkout) => Promise<boolean>;
  /** Throws `NotInstalled`. */
  install: (bench: Bench) => Promise<Installed>;
}

export interface Checkout {
  /** Whether a command passes in the lockfile's folder, with the checkout's packages. */
  passes: (command: string) => Promise<boolean>;
}

export interface Installed {
  /** Paths in the bench that commands get in their copies. */
  names: string[];
  /** Those of the checkout's dependencies that the tree must not see, besides the ones with the same names. */
  dropped?: string[];
  /** Variables for every command on the tree, and the folders that they name. */
  env?: Record<string, string>;
  readable?: string[];
}

/** A copy of the tree to install in. Its commands start in the lockfile's folder, in a sandbox with no network. */
export interface Bench {
  dir: string;
  write: (file: string, text: string) => void;
  /** Copies a folder of the checkout, so that a command may change it. */
  copyIn: (folder: string, name: string) => void;
  /** Runs a command that can reach `GATEWAY`, and sees these caches of the operator's without changing them. */
  download: (command: string, options: { route: Route; env: Variables; caches?: string[] }) => Promise<void>;
  run: (command: string, env?: Variables) => Promise<void>;
  /** The files and top folders that commands have added. None is a link. */
  added: () => Promise<string[]>;
}

type Variables = Record<string, string>;

export const GATEWAY_PORT = 4873;
/** The only address that a download can reach. ReplayX answers there, and holds the credentials. */
export const GATEWAY = `http://127.0.0.1:${GATEWAY_PORT}/`;

/** Says what a path of the gateway stands for. Null refuses it. */
export type Route = (path: string) => Upstream | null;

export interface Upstream {
  url: string;
  /** Credentials, proxies and certificates, by npm's names for them. */
  options?: Record<string, unknown>;
  /** Turns the addresses in an index into the gateway's. */
  rewrite?: (text: string) => string;
}

/** An address as a folder, with any login in it taken out and kept for its own host. */
export function loginOf(address: string): Required<Pick<Upstream, 'url' | 'options'>> {
  if (!URL.canParse(address)) throw new NotInstalled('the address of your registry cannot be read');
  const { origin, host, pathname, username, password } = new URL(address);
  const login = Buffer.from(`${unescape(username)}:${unescape(password)}`).toString('base64');
  return { url: origin + pathname.replace(/\/?$/, '/'), options: username ? { [`//${host}/:_auth`]: login } : {} };
}

/** Its message is a clause that says why. */
export class NotInstalled extends Error {}
