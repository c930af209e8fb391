import fs from 'node:fs';
import path from 'node:path';
import pLimit from 'p-limit';
import { runProgram } from '../program.ts';
import { folderIn, runBesideServer, startServer } from './private-server.ts';
import type { LaunchServer, PrivateServer, ServerProgram } from './private-server.ts';
import { runClient } from './programs.ts';

/** A stopped server's data. It never changes. */
export interface Snapshot {
  dir: string;
  program: ServerProgram;
  /** How often the seed had grown when this was made from it. */
  version: number;
}

/** The next seed, while it is being made. */
export interface Draft {
  /** The server's data on this machine. */
  data: string;
  run: (argv: string[], next?: string) => Promise<void>;
  /** Answers the server's socket. */
  start: () => Promise<string>;
}

/** What has been copied from one of the operator's servers. Every command's private server starts from it. */
export class Seed {
  latest: Snapshot | null = null;
  private readonly oneAtATime = pLimit(1);

  constructor(
    private readonly launch: LaunchServer,
    private readonly scratch: string,
  ) {}

  /** Does nothing if, once earlier growth has ended, it is no longer needed. */
  grow(program: ServerProgram, isNeeded: () => boolean, fill: (draft: Draft) => Promise<void>): Promise<void> {
    return this.oneAtATime(async () => {
      if (!isNeeded()) return;
      const dir = await this.duplicate(this.latest);
      let server: PrivateServer | undefined;
      try {
        await fill({
          data: dataIn(dir),
          run: (argv, next) => runBesideServer(this.launch, dir, argv, next),
          start: async () => (server = await startServer(this.launch, dir, program)).socket,
        });
      } finally {
        await server?.stop();
      }
      this.latest = { dir, program, version: (this.latest?.version ?? 0) + 1 };
    });
  }

  /** A server of its own for one command. Once it has stopped, `left` is a snapshot of what the command did. */
  async start(from: Snapshot): Promise<{ server: PrivateServer; left: Snapshot }> {
    const dir = await this.duplicate(from);
    return { server: await startServer(this.launch, dir, from.program), left: { ...from, dir } };
  }

  private async duplicate(from: Snapshot | null): Promise<string> {
    const dir = fs.mkdtempSync(path.join(this.scratch, 's'));
    fs.mkdirSync(folderIn(dir));
    if (from) await runClient(['cp', '-RPp', dataIn(from.dir), dataIn(dir)]);
    else fs.mkdirSync(dataIn(dir), { mode: 0o700 });
    return dir;
  }
}

/** A server has a thousand files, which Node removes more slowly than commands leave them. What stays goes with the run. */
export const discard = ({ dir }: Snapshot): Promise<unknown> => runProgram('rm', ['-rf', '--', dir]);

const dataIn = (dir: string): string => path.join(folderIn(dir), 'data');
