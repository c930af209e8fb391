import type { Socket } from 'node:net';
import type { ProjectWords } from '../project-words.ts';
import type { Seed } from '../seed.ts';

/** One kind of server whose data can be copied into a private one. */
export interface ServerKind {
  name: string;
  /** How its URLs start, and the port of one that names none. */
  schemes: RegExp;
  usualPort: number;
  /** Words that change nothing, and that such a server answers in a way of its own. */
  hello: Buffer;
  isAnswer: (answer: Buffer) => boolean;
  /** Loads the adapter's code, which most runs do not need. */
  open: (source: Source) => Promise<Copier>;
}

/** The operator's server, which is only ever read. */
export interface Source {
  host: string;
  port: number;
  /** What it answered to `hello`. */
  answer: Buffer;
  words: ProjectWords;
  seed: Seed;
}

/** Grows the seed by whatever a command turns out to need. That command then starts again. */
export interface Copier {
  /** Answers the bytes that it read from a new connection, or null when it has turned the client away. */
  admit: (client: Socket) => Promise<Buffer | null>;
  /** Sees the private server's log once a command has ended. */
  review?: (log: string) => Promise<void>;
}

/** Why the data cannot be copied. `next` is left out when only sharing the server would help. */
export class CannotCopy extends Error {
  constructor(
    cause: string,
    readonly next?: string,
  ) {
    super(cause);
  }
}
