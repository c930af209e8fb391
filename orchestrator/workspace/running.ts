// What a watcher may know of a command while it runs. None of it decides anything.
import * as z from 'zod';
import { Count } from '../contracts/common.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { followTests } from '../runners/reports/index.ts';
import type { TestsSoFar } from '../runners/reports/index.ts';
import { memoize } from '../util/memoize.ts';
import type { Command } from './command.ts';
import type { Shelf } from './known/shelf.ts';

/** Nobody waits for a quicker command. */
const WORTH_KEEPING = 2000;

/** What a command took on a base. */
const Pace = z.object({ tests: Count, milliseconds: Count });
export type Pace = z.infer<typeof Pace>;

export interface Running {
  command: string;
  /** Whether its tree is the base's, with no patch, new test or experiment. */
  isOnBase: boolean;
  startedAt: number;
  testsSoFar: () => TestsSoFar;
  pace: () => Pace | undefined;
}

/** Hears that a command starts. What it answers is called when the command has ended. */
export type Watcher = (command: Running) => () => void;

/** Tells a watcher of each command, with its pace on this base or else on an earlier one. */
export class Watch {
  private readonly paces = new Map<string, Pace>();
  private readonly earlier = memoize((command: string) => this.shelf?.take(this.addressOf(command), Pace)?.value);

  constructor(
    private readonly place: { dir: string; bases: Set<string> },
    private readonly shelf: Shelf | null,
    private readonly watcher?: Watcher,
  ) {}

  /** `shown` is the command without its secrets, and `clean` takes them out of what its runner writes in `reports`. */
  start({ tree, rewrites }: Command, shown: string, reports: string, clean: (text: string) => string): () => void {
    const follow = followTests(reports);
    const running = {
      command: shown,
      isOnBase: this.place.bases.has(tree) && !rewrites?.size,
      startedAt: Date.now(),
      testsSoFar: () => {
        const seen = follow();
        return { ...seen, latest: clean(seen.latest).replace(`${this.place.dir}/`, '') };
      },
      pace: () => this.paces.get(shown) ?? this.earlier(shown),
    };
    return this.watcher?.(running) ?? (() => undefined);
  }

  note({ command, tree, rewritten, killed, report, milliseconds, reused }: Receipt): void {
    if (killed || !report || rewritten.length > 0 || !this.place.bases.has(tree) || this.paces.has(command)) return;
    const pace = { tests: report.tests.length, milliseconds };
    this.paces.set(command, pace);
    if (milliseconds >= WORTH_KEEPING && !reused) this.shelf?.put(this.addressOf(command), pace);
  }

  private addressOf = (command: string) => ({ slot: JSON.stringify(['pace', this.place.dir, command]), version: '' });
}
