import type { Execution } from '../workspace/command.ts';
import { recordsOf } from '../workspace/records.ts';
import type { Launch } from '../workspace/records.ts';
import type { AnySubject, Subject } from './subject.ts';

/** What a command loads, and how it starts its checks. */
export interface Trace {
  execution: Execution;
  /** The tree's files that ran. */
  code: string[];
  checks: string[];
  /** Each Node process whose program was a check file. Empty when a runner such as jest loads them. */
  launches: Launch[];
}

export async function traceCommand(
  subject: Pick<Subject, 'workspace' | 'tree' | 'checks'>,
  command: string,
  seconds: number,
): Promise<Trace> {
  const { workspace, tree } = subject;
  return traceOf(subject, await workspace.run({ label: 'trace', command, tree, seconds, watch: { checks: [] } }));
}

/** From a run that had `watch.checks`. */
export async function traceOf(
  { workspace, tree, checks }: Pick<Subject, 'workspace' | 'tree' | 'checks'>,
  execution: Execution,
): Promise<Trace> {
  const records = execution.records.flat();
  const inTree = await workspace.store.entries(tree);
  const loaded = [...new Set(recordsOf('loaded', records).map(({ file }) => file))]
    .filter((file) => inTree.has(file))
    .sort();
  return {
    execution,
    code: loaded.filter((file) => !checks.has(file)),
    checks: loaded.filter(checks.has),
    launches: recordsOf('launch', records)
      .filter(({ entry }) => inTree.has(entry) && checks.has(entry))
      .sort((a, b) => a.entry.localeCompare(b.entry)),
  };
}

export const traceRepro = (subject: Subject): Promise<Trace> =>
  traceCommand(
    { ...subject, tree: subject.loadsOn ?? subject.tree },
    subject.repro.command,
    subject.loadsOn ? subject.mostSeconds : subject.seconds,
  );

/** The checks that the repro loads, if there is one. */
export const checksOfRepro = async (subject: AnySubject): Promise<string[]> =>
  subject.repro ? (await traceRepro(subject)).checks : [];
