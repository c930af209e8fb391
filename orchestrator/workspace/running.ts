// What a watcher may know of a command while it runs. No verdict rests on it.
import * as z from 'zod';
import { Count } from '../contracts/common.ts';
import type { Receipt, TestResult } from '../contracts/receipt.ts';
import { followTests, readTestReport } from '../runners/reports/index.ts';
import type { TestsSoFar } from '../runners/reports/index.ts';
import { memoize } from '../util/memoize.ts';
import { idOf } from './command.ts';
import type { Command } from './command.ts';
import type { Shelf } from './known/shelf.ts';

/** Nobody waits for a quicker command. */
const WORTH_KEEPING = 2000;

/** What a command took on a base. */
const Pace = z.object({ tests: Count, milliseconds: Count });
type Pace = z.infer<typeof Pace>;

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
  private readonly failures = new Map<string, () => TestResult[]>();
  private readonly earlier = memoize((command: string) => this.shelf?.take(this.addressOf(command), Pace)?.value);

  constructor(
    private readonly place: { dir: string; bases: Set<string> },
    private readonly shelf: Shelf | null,
    private readonly watcher?: Watcher,
  ) {}

  /** `shown` is the command without its secrets, and `clean` takes them out of what its runner writes in `reports`. */
  start(
    command: Command,
    shown: string,
    { reports, root }: { reports: string; root: string },
    clean: (text: string) => string,
  ): () => void {
    const [{ tree, rewrites }, id, follow] = [command, idOf(command), followTests(reports)];
    let [count, failed] = [0, [] as TestResult[]];
    this.failures.set(id, () => {
      if (follow().failed === count) return failed;
      count = follow().failed;
      const tests = readTestReport({ outFolder: reports, output: '', root })?.tests ?? [];
      failed = tests.flatMap((test) =>
        test.status === 'failed' ? { ...test, name: clean(test.name), error: null } : [],
      );
      return failed;
    });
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
    const ended = this.watcher?.(running);
    return () => {
      this.failures.delete(id);
      ended?.();
    };
  }

  failedSoFar = (id: string): TestResult[] => this.failures.get(id)?.() ?? [];

  note({ command, tree, rewritten, killed, report, milliseconds, reused }: Receipt): void {
    if (killed || !report || rewritten.length > 0 || !this.place.bases.has(tree) || this.paces.has(command)) return;
    const pace = { tests: report.tests.length, milliseconds };
    this.paces.set(command, pace);
    if (milliseconds >= WORTH_KEEPING && !reused) this.shelf?.put(this.addressOf(command), pace);
  }

  private addressOf = (command: string) => ({ slot: JSON.stringify(['pace', this.place.dir, command]), version: '' });
}
