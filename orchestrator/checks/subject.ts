import type { Baseline, Failure, Repro } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Observation } from '../contracts/telemetry.ts';
import type { Edit } from '../contracts/theory.ts';
import type { Command, Execution } from '../workspace/command.ts';
import type { Rewrites } from '../workspace/copies.ts';
import { editedTexts } from '../text/edits.ts';
import { Text } from '../text/text.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { CheckFiles } from './files/check-files.ts';
import { failureOf } from './failure/failure.ts';
import { isGreen } from './outcome.ts';
import type { RunRepro } from './repro-runs.ts';
import { parseSource } from '../languages/javascript/syntax/source.ts';
import type { Source } from '../languages/javascript/syntax/source.ts';

/** A failing command, and what it takes to run it again. */
interface Reproduction {
  workspace: Workspace;
  /** The tree on which the repro is red: the base's, with the check files that were carried along. */
  tree: string;
  /** Of a feature: the patched tree. Its tests may stop at their first import on the base, so only there is it seen what they load. */
  loadsOn?: string;
  repro: RunRepro;
  failure: Failure;
  /** The runs that measured it, if they all failed. The proof counts them. */
  steadyRuns?: Receipt[];
  /** The share of the repro's runs that failed. */
  failureRate: number;
  /** The deadline for the repro under an experiment. */
  seconds: number;
  /** Its deadline with a patch, where it may run on far past the point at which the base fails. */
  mostSeconds: number;
}

/** What the project's own tests do on the base. */
interface Suites {
  workspace: Workspace;
  baselines: Baseline[];
  /** How long the slowest of them took. Only deadlines depend on it. */
  baselineSeconds: number;
}

/** What any change is judged against. With no repro, `tree` is the base's and the deadlines are the suite's. */
export interface Basis extends Suites, Pick<Reproduction, 'tree' | 'seconds' | 'mostSeconds'> {
  /** The base commit. */
  base: string;
  /** The report and its logs. */
  report: string;
  /** What telemetry showed, when it opened the incident. */
  telemetry?: Observation;
  checks: CheckFiles;
}

/** A reproduced bug, or a feature with the tests that fail without it: what the measurements and the gates start from. */
export type Subject = Basis & Reproduction;

export type AnySubject = Subject | (Basis & { repro: null });

type RunOptions = Pick<Command, 'label'> & Partial<Command>;

export const runRepro = ({ workspace, repro, tree, seconds }: Reproduction, options: RunOptions): Promise<Execution> =>
  workspace.run({ command: repro.command, tree, seconds, ...options });

/** `tree` holds the files that frames are matched with. */
export async function failureIn(
  workspace: Workspace,
  receipt: Receipt,
  { tests }: Pick<Repro, 'tests'>,
  tree = receipt.tree,
): Promise<Failure> {
  return failureOf(receipt, await workspace.store.files(tree), workspace.project, tests);
}

/** How many passes in a row leave less than a 1 in 200 chance that a flaky failure is still there. */
export const passesNeeded = ({ failureRate }: Reproduction): number =>
  failureRate >= 1 ? 1 : Math.ceil(Math.log(1 / 200) / Math.log(1 - failureRate));

/** Runs the repro until it fails or has passed often enough. Answers the last run. */
export async function settleRepro(bug: Reproduction, options: RunOptions): Promise<Execution> {
  for (let pass = 1; ; pass++) {
    const execution = await runRepro(bug, { ...options, label: `${options.label}.${pass}` });
    if (pass >= passesNeeded(bug) || !isGreen(execution.receipt, bug.repro)) return execution;
  }
}

/** `rewrites`, with `edits` made to them and to the files of `tree`. */
export async function rewritesFor(
  { store }: Workspace,
  tree: string,
  edits: Edit[],
  rewrites: Rewrites = new Map(),
): Promise<Rewrites> {
  const texts = new Map([
    ...(await store.texts(
      tree,
      edits.map(({ file }) => file),
    )),
    ...rewrites,
  ]);
  return new Map([...rewrites, ...editedTexts(texts, edits)]);
}

const parsed = new WeakMap<Workspace, Map<string, Source | null>>();

/** Those of `files` that are JavaScript or TypeScript, parsed once for each version. */
export async function sourcesOf(workspace: Workspace, tree: string, files: string[]): Promise<Source[]> {
  const cache = parsed.get(workspace) ?? new Map<string, Source | null>();
  parsed.set(workspace, cache);
  const [entries, texts] = await Promise.all([workspace.store.entries(tree), workspace.store.texts(tree, files)]);
  return [...texts].flatMap(([file, text]) => {
    const key = `${entries.get(file)?.id} ${file}`;
    if (!cache.has(key)) cache.set(key, parseSource(file, text));
    return cache.get(key) ?? [];
  });
}

/** The texts of `files`, each parsed where `sourcesOf` can. */
export async function codeOf(workspace: Workspace, tree: string, files: string[]): Promise<Text[]> {
  const [texts, sources] = [await workspace.store.texts(tree, files), await sourcesOf(workspace, tree, files)];
  return files.map((file) => sources.find((source) => source.file === file) ?? new Text(file, texts.get(file) ?? ''));
}
