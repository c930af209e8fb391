// What earlier runs saw of this base, and what this run leaves for later ones.
import * as z from 'zod';
import { Receipt } from '../../contracts/receipt.ts';
import { once } from '../../util/memoize.ts';
import type { Made, Taken } from '../builds/builds.ts';
import { idOf, identityOf } from '../command.ts';
import type { Command, Execution } from '../command.ts';
import type { Machinery } from '../execute.ts';
import { ProbeRecord } from '../records.ts';
import { digestOfGiven, placesOf } from './conditions.ts';
import type { Contents } from './conditions.ts';
import type { Shelf } from './shelf.ts';
import { isOlderThan, stampOf } from './stamp.ts';
import type { Stamp } from './stamp.ts';

const Entry = z.object({
  receipt: Receipt,
  records: z.array(z.array(z.union([z.int().transform((id) => ({ type: 'hit' as const, id })), ProbeRecord]))),
  lcov: z.array(z.string()).nullish(),
});

const MOST_RECORDS = 2_000_000;

/** A run that failed is worth keeping only where it says, test by test and to its end, what did. */
const showsTests = ({ exitCode, report }: Receipt): boolean =>
  exitCode !== null &&
  exitCode < 126 &&
  report?.complete === true &&
  ['passed', 'failed'].every((wanted) => report.tests.some(({ status }) => status === wanted));

/** An execution, and the files that it built. */
export interface Result {
  execution: Execution;
  made?: Made;
}

export class Known {
  private readonly recalled = new Set<string>();
  private readonly seen = new Map<string, Result & { given: string }>();
  /** Taken after all that was seen. */
  private lastStamp: Promise<Stamp | null> | null = null;
  private readonly stamp = once(() => stampOf(placesOf(this.machinery)));

  /** `since` is a time before anything was read of the machine. */
  constructor(
    private readonly machinery: Machinery,
    private readonly shelf: Shelf,
    private readonly since: number,
  ) {}

  /** Answers what an earlier run saw under the same conditions, or else calls `run`. A build's files go into `output`. */
  async recallOr(
    command: Command,
    contents: Contents,
    output: Taken | undefined,
    run: () => Promise<Result>,
  ): Promise<Result> {
    const slot = JSON.stringify([this.machinery.project.dir, identityOf(command), output?.names]);
    const given = await digestOfGiven(this.machinery, command, contents);
    const stamp = this.shelf.has(slot) ? await this.stamp() : null;
    const fits = Entry.refine(({ receipt }) => receipt.milliseconds < 1000 * command.seconds);
    const entry = stamp && this.shelf.take({ slot, version: given + stamp.digest }, fits, output?.root);
    if (entry) {
      const { receipt, records, lcov } = entry.value;
      this.recalled.add(slot);
      return {
        execution: {
          receipt: { ...receipt, id: idOf(command), reused: true },
          records,
          lcov: lcov && lcov.map((text) => Buffer.from(text, 'latin1')),
          setupFailed: false,
        },
        made: output && { root: output.root, files: entry.files },
      };
    }
    const result = await run();
    const { receipt, setupFailed, records } = result.execution;
    const isSettled = receipt.exitCode === 0 || (!output && showsTests(receipt));
    const isSmall = records.reduce((sum, { length }) => sum + length, 0) <= MOST_RECORDS;
    if (!isSettled || !isSmall || setupFailed) return result;
    this.seen.set(slot, { ...result, given });
    // It is ready by the end of the run. After a build, the tests are still to come.
    this.lastStamp = output ? null : stampOf(placesOf(this.machinery));
    return result;
  }

  /** A fresh run has contradicted the base's results, so no later run gets them. */
  forget(): void {
    for (const slot of [...this.recalled, ...this.seen.keys()]) this.shelf.drop(slot);
    this.seen.clear();
  }

  /** Keeps what this run saw, unless a file that the commands may have read changed before they had ended. */
  async save(): Promise<void> {
    if (this.seen.size === 0) return;
    const stamp = await (this.lastStamp ?? stampOf(placesOf(this.machinery)));
    if (!stamp || !isOlderThan(stamp, this.since)) return;
    for (const [slot, { execution, made, given }] of this.seen) {
      const records = execution.records.map((all) => all.map((record) => (record.type === 'hit' ? record.id : record)));
      const lcov = execution.lcov && execution.lcov.map((bytes) => bytes.toString('latin1'));
      this.shelf.put({ slot, version: given + stamp.digest }, { receipt: execution.receipt, records, lcov }, made);
    }
  }
}
