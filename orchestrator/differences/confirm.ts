// A difference counts once a test of the project's own kind passes on the base and fails on the patch, each in a new process and in real time.
import path from 'node:path';
import { outcomeOf } from '../checks/outcome.ts';
import type { Difference, SavedTest } from '../contracts/differences.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import { shortened } from '../text/display.ts';
import type { Results, Trial } from './compare.ts';
import { onBothSides } from './sides.ts';
import type { Side, Sides } from './sides.ts';
import { withVariables } from './start.ts';
import type { Start } from './start.ts';

const SECONDS = 40;
const TITLE = 'behaves as before';
/**
 * How many other processes of the base must give its result. Some luck is lopsided: a set puts the empty text first in
 * seven processes of eight, and so in all of 56 less than once in 1,000 times. A doubt needs only to beat a coin's toss.
 */
const OTHER_PROCESSES = { toReject: 56, toDoubt: 8 };
const [LONGEST_RESULT, CONTEXT] = [300, 60];

export interface Confirmed {
  difference: Difference;
  test: SavedTest;
  onBase: Receipt;
  onPatch: Receipt;
}

export type Bench = Start & { sides: Sides };

export async function confirm(
  bench: Bench,
  trial: Trial,
  name: string,
  isExplained: boolean,
): Promise<Confirmed | null> {
  const { change, language, harness, sides } = bench;
  const { scenario, base, patch } = trial;
  const [results] = sides.anyDifferences(trial);
  if (!base || !patch || !results) return null;
  const call = language.readable(scenario.text);
  const waited = base.waited === null && patch.waited === null ? null : Math.max(base.waited ?? 0, patch.waited ?? 0);
  const title = `${shortened(call.split('\n').at(-1) ?? '', 80)} ${TITLE}`;
  const { file, text } = harness.save({
    name,
    title,
    scenario,
    expected: base,
    linger: waited === null ? 0 : waited + 100,
  });

  const treeOf = (side: Side) => change.workspace.store.withContents(change.trees[side], new Map([[file, text]]));
  const trees = { base: await treeOf('base'), patch: await treeOf('patch') };
  const usual =
    bench.suite ?? (await focusedCommand(change.workspace, trees.patch, [file], change.runners, { isDirect: true }));
  if (!usual) return null;
  // With the servers' luck, the test fails on the patch every time, even if the patch's result hangs on it.
  const mayBeLuck = language.mayHangOnProcess?.([results.base.join(), results.patch.join()], change.code) ?? false;
  const command = mayBeLuck ? withVariables(harness, usual) : usual;
  const runBoth = async (number: number) => {
    const { base: onBase, patch: onPatch } = await onBothSides(change.workspace, async (side) => {
      const run = { label: `difference.${number}`, command, tree: trees[side], seconds: SECONDS };
      return (await bench.run(run)).receipt;
    });
    return resultIn(onBase, file) === 'green' && resultIn(onPatch, file) === 'red' ? { onBase, onPatch } : null;
  };
  // What waits may lose a race once.
  const runs = await runBoth(1);
  if (!runs || (waited !== null && !isExplained && !(await runBoth(2)))) return null;
  if (mayBeLuck && !isExplained && !(await holdsInOtherProcesses(bench, { file, command: usual }, trees.base)))
    return null;

  const place = sides.placeOf(trial) ?? { file, line: 1 };
  return {
    difference: { call, ...described(results), ...place, isExplained, test: file },
    test: { file, text, command },
    ...runs,
  };
}

/** A result that the base does not give in every process is none that a patch must keep. */
async function holdsInOtherProcesses(
  { change, run }: Bench,
  { file, command }: Pick<SavedTest, 'file' | 'command'>,
  tree: string,
): Promise<boolean> {
  const wanted = change.intent ? OTHER_PROCESSES.toDoubt : OTHER_PROCESSES.toReject;
  for (let done = 0; done < wanted; done += 2) {
    // The base takes the patch's place too.
    const pair = await onBothSides(change.workspace, (side) =>
      run({ label: `other-process.${done}.${side}`, command, tree, seconds: SECONDS, isUnrecorded: true }),
    );
    if (Object.values(pair).some(({ receipt }) => resultIn(receipt, file) !== 'green')) return false;
  }
  return true;
}

/**
 * The project's other tests may run too, even in the same file, where its set-up makes or imports them. A test that is
 * compiled first is reported under another path.
 */
export function resultIn(receipt: Receipt, file: string): 'green' | 'red' | 'unsettled' {
  const inFile =
    receipt.report?.tests.filter((test) => path.parse(test.file ?? '').name === path.parse(file).name) ?? [];
  const named = inFile.filter(({ name }) => name.replaceAll('_', ' ').includes(TITLE));
  const own = named.length > 0 ? named : inFile;
  const whole = outcomeOf(receipt, { tests: [] });
  if (whole === 'unsettled' || own.length === 0 || own.length === receipt.report?.tests.length) return whole;
  return own.some(({ status }) => status === 'failed') ? 'red' : 'green';
}

/** A long result is shown from just before the point at which the two part. */
function described(results: Results): Pick<Difference, 'base' | 'patch'> {
  const [base = '', patch = ''] = [results.base, results.patch].map(
    (values) => values.join(', then ') || 'is never reached',
  );
  let parting = 0;
  while (parting < base.length && base[parting] === patch[parting]) parting++;
  const from = Math.max(base.length, patch.length) > LONGEST_RESULT ? Math.max(0, parting - CONTEXT) : 0;
  const cut = (text: string) =>
    shortened(from > 0 ? `…${text.slice(from).replace(/^\p{Surrogate}/u, '')}` : text, LONGEST_RESULT);
  return { base: cut(base), patch: cut(patch) };
}
