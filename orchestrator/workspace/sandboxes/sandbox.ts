import type { CacheUse } from '../caches.ts';
import type { Copy } from '../copy.ts';
import type { Dependency } from '../dependencies.ts';
import type { Machine } from '../machine.ts';
import type { Project } from '../project.ts';

/** One way to isolate commands. */
export interface SandboxAdapter {
  /** Tries it on this machine. Null when it belongs to another system. */
  detect: () => Promise<Sandbox | { unavailable: string } | null>;
  /** What to do when it is unavailable, as a sentence. */
  installStep?: string;
}

export interface Sandbox {
  /** Stored in receipts and shown to people. Code asks for the capabilities below. */
  kind: string;
  /** A command can write only in its copy, read no secrets and reach no other machine. */
  confines: boolean;
  /** Each command has a loopback of its own, which leads only to the named services. */
  hasPrivateNetwork: boolean;
  /** Only where each command gets a throwaway layer over its copy and dependencies. */
  overlay?: Overlay;
  /** Under which folder a command finds the originals of mirrored caches. Null where nothing can be mounted. */
  originals: string | null;
  /** The folder that a dependency's links in the copy lead into. Null when `launch` mounts the dependency. */
  linkTarget: (dependency: Dependency, job: Pick<Job, 'project' | 'copy'>) => string | null;
  viewOf: (job: Job) => View;
  /** The process that runs `argv` in the project's folder of the job's copy. */
  launch: (job: Job, argv: string[]) => { argv: string[]; cwd: string };
  /**
   * Only with a private network: the process that runs a database server, which is not root and has no network.
   * It reads the system and its `installation`, and writes in `folder`, which it sees as `SERVER_FOLDER` and starts in.
   */
  launchServer?: (place: { folder: string; installation: string }, argv: string[]) => string[];
}

export const SERVER_FOLDER = '/run/server';

export interface Overlay {
  /** Whether copies in this folder can be layers over one checkout. */
  worksIn: (dir: string) => Promise<boolean>;
}

/** Where one command runs, and what it may use. */
export interface Job {
  project: Project;
  copy: Copy;
  /** The command's own scratch folder. Its probes write into `out` in it. */
  dir: string;
  dependencies: Dependency[];
  machine: Machine;
  /** What else this command may read. */
  readable: string[];
  caches: CacheUse[];
  /** The folder with a Unix socket for each named service. Null when there are none. */
  sockets: string | null;
  /** Whether the command's writes stay in the copy afterwards. */
  keepsWrites: boolean;
}

/** Folders that a command sees as one. */
export interface Layers {
  at: string;
  /** Read-only, the lowest first. */
  lower: string[];
  /** Takes the command's writes. Without it they are thrown away, or refused where there are no overlays. */
  upper: string | null;
}

/** Folders as a command sees them. */
export interface View {
  root: string;
  probes: string;
  out: string;
  home: string;
  temp: string;
  /** Where it finds one of the operator's caches or settings. */
  seen: (file: string) => string;
}
