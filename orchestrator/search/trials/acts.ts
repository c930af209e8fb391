import type { Baseline } from '../../contracts/evidence.ts';
import { recordsOf } from '../../workspace/records.ts';
import type { ProbeRecord } from '../../workspace/records.ts';
import { failedTests, isRealTest, whyUnsettled } from '../../checks/outcome.ts';
import { sourcesOf } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { withActs } from '../../languages/javascript/syntax/acts.ts';
import { Codebase } from '../../languages/javascript/syntax/codebase.ts';
import type { Call } from '../../languages/javascript/syntax/codebase.ts';
import { ownCalleesOf } from '../../languages/javascript/syntax/effects.ts';
import { Instrumenter } from '../../languages/javascript/syntax/instrument.ts';
import { functionName, isFunction, nameOf, storedName } from '../../languages/javascript/syntax/nodes.ts';
import { isScript } from '../../languages/javascript/syntax/source.ts';
import type { Source } from '../../languages/javascript/syntax/source.ts';
import { traceCommand } from '../../checks/trace.ts';

/** A difference counts when it is the same in so many runs of both versions, so ids and clocks make none. */
const RUNS = 3;

export interface Comparison {
  command: string;
  seconds: number;
  /** How the command ends on the base. Tests that fail there are left out, since they show the bug. */
  baseline?: Baseline;
  /** Two versions of one file of the base: one whose acts are right, and the patched one. */
  versions: [Source, Source];
  /** State whose changes count as acts too. */
  changes?: Set<string>;
  /** Where the function starts whose results count as acts too. It is the same in both versions. */
  resultsAt?: number;
}

/** How often each act happened, by its name and by its name with its arguments. */
type Tally = Map<string, number>;

/**
 * An act is a call that leaves the project's code: to a package, to Node, or to something that a caller handed in.
 * Answers one that the versions do not do equally often, null when there is none, or why that was not seen.
 */
export async function compareActs(
  subject: Pick<Subject, 'workspace' | 'tree' | 'checks'>,
  comparison: Comparison,
): Promise<{ act: string; counts: number[] } | string | null> {
  const { workspace, tree } = subject;
  const { command, seconds, baseline } = comparison;
  const { trees, tallyOf } = await watching(subject, comparison);

  const runs: Tally[][] = [];
  const countsOf = (act: string, tallies: Tally[] = []) => tallies.map((tally) => tally.get(act) ?? 0);
  let differing: string[] = [];
  while (runs.length === 0 || (differing.length > 0 && runs.length < RUNS)) {
    const label = `pinned.acts.${runs.length + 1}`;
    const executions = await Promise.all(
      trees.map((rewrites) => workspace.run({ label, command, tree, rewrites, seconds, watch: {} })),
    );
    for (const { receipt, setupFailed } of executions) {
      const why = setupFailed ? 'could not be set up' : whyUnsettled(receipt);
      if (why) return `the command ${why}`;
      const breaks = failedTests(receipt).some((test) => !baseline?.tests?.failed.includes(test));
      if (baseline && (breaks || (baseline.exitCode === 0 && receipt.exitCode !== 0)))
        return 'the command fails once its calls are watched';
    }
    runs.push(executions.map(({ records }) => tallyOf(records)));
    differing = [...new Set(runs[0]?.flatMap((tally) => [...tally.keys()]))].filter((act) => {
      const first = countsOf(act, runs[0]);
      return first[0] !== first[1] && runs.every((tallies) => countsOf(act, tallies).join() === first.join());
    });
  }
  const [act] = differing.toSorted();
  return act === undefined ? null : { act, counts: countsOf(act, runs[0]) };
}

async function watching(subject: Pick<Subject, 'workspace' | 'tree' | 'checks'>, comparison: Comparison) {
  const { command, seconds, baseline, versions, changes, resultsAt } = comparison;
  const { workspace, tree, checks } = subject;
  const trace = await traceCommand(subject, command, seconds);
  const [code, tests] = await Promise.all([
    sourcesOf(workspace, tree, [...new Set([...trace.code, versions[0].file])]),
    sourcesOf(workspace, tree, checks.all.filter(isScript)),
  ]);
  const codebase = new Codebase(code);
  const stubs = new Set(
    tests.flatMap(({ nodes }) => nodes.map((node) => (isFunction(node) ? functionName(node) : storedName(node)))),
  );
  // A method that the project defines is its own, unless a check may have put another in its place.
  const isInner = (node: Call, source: Source) => {
    const [{ callee }, name] = [node, nameOf(node)];
    if (callee.type !== 'MemberExpression') return ownCalleesOf({ source, node }, codebase).length > 0;
    return codebase.named(name).length > 0 && (callee.object.type === 'ThisExpression' || !stubs.has(name));
  };
  const sites = new Map<string, number>();
  const siteOf = (text: string) => sites.get(text) ?? sites.set(text, sites.size).size - 1;
  const watched = (source: Source) => {
    const results = versions.includes(source)
      ? source.nodes.find((node) => isFunction(node) && node.start === resultsAt)
      : undefined;
    return [source.file, withActs(source, { isInner, siteOf, changes, results })] as const;
  };

  const failed = baseline?.tests?.failed ?? [];
  const marker = new Instrumenter();
  const marked = (failed.length > 0 ? tests : []).map((source) => [source.file, marker.tests(source)] as const);
  const shared = [...code.map(watched), ...marked];
  const trees = versions.map((version) => new Map([...shared, watched(version)]));

  const names = [...sites.keys()];
  const failsOnBase = (title: number | undefined) => {
    const text = marker.titles[title ?? -1]?.title.slice(1, -1);
    return failed.some((test) => (text === undefined ? !isRealTest(test) : test.endsWith(text)));
  };
  const tallyOf = (processes: ProbeRecord[][]): Tally => {
    const tally: Tally = new Map();
    for (const records of processes) {
      // A process that declares no test is a script, and may be the one that fails as a whole.
      let isLeftOut = recordsOf('test', records).length === 0 && failsOnBase(undefined);
      for (const record of records) {
        if (record.type === 'test' && !record.failed) isLeftOut = failsOnBase(record.title);
        if (record.type !== 'act' || isLeftOut) continue;
        const name = String(names[record.site]);
        for (const act of [name, `${name}(${record.values})`]) tally.set(act, (tally.get(act) ?? 0) + 1);
      }
    }
    return tally;
  };
  return { trees, tallyOf };
}
