// Two experiments that tell a broken set-up from a bug, whatever its failure says.
import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import path from 'node:path';
import type { Stop } from '../../contracts/common.ts';
import type { Failure, Repro } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { shortened } from '../../text/display.ts';
import { entriesOf, git } from '../../workspace/git.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { CheckFiles } from '../files/check-files.ts';
import { isManifest, isProse } from '../files/names.ts';
import { outcomeOf } from '../outcome.ts';
import { stableText } from '../failure/stable-text.ts';
import { failureIn } from '../subject.ts';
import { lackIn, printedBy } from './signs.ts';

/** A steady failure of the repro on the base. */
export interface RedRun {
  repro: Repro;
  receipt: Receipt;
  failure: Failure;
  seconds: number;
}

const STARTS_TOOLS = /(^|\/)(\.[^/]*|Makefile|mvnw|gradlew|rust-toolchain[^/]*)$/;
const NO_SETTINGS =
  /(^|\/)(node_modules|\.?venv|vendor|dist|build|out|target|coverage|__pycache__|\.(?!env|config)[^/]*)\/|\.(log|pyc|tsbuildinfo)$/;
const [MOST_FILES, MOST_BYTES] = [12, 1_000_000];

/** A command that says the same with all of the product taken away has not got as far as the product. */
export async function neverReachesCode(workspace: Workspace, red: RedRun, checks: CheckFiles): Promise<Stop | null> {
  const { repro, receipt, failure, seconds } = red;
  const said = ({ output }: Receipt) => stableText(output.tail).trim();
  const isUnexplained =
    failure.kind === 'exit' || (failure.kind === 'exception' && failure.frames.every(({ file }) => checks.has(file)));
  if (!isUnexplained || !said(receipt)) return null;
  const { store } = workspace;
  const product = (await store.files(receipt.tree)).filter(
    (file) => !checks.has(file) && !isManifest(file) && !STARTS_TOOLS.test(file),
  );
  if (product.every(isProse)) return null;
  const tree = await store.withEntries(receipt.tree, new Map(product.map((file) => [file, undefined])));
  const { receipt: without } = await workspace.run({ label: 'without-code', command: repro.command, tree, seconds });
  if (without.exitCode !== receipt.exitCode || said(without) !== said(receipt)) return null;
  return {
    cause: `it fails before it reaches the project's code (${shortened(failure.message.split('\n')[0] ?? '', 160)}), and says the same with that code taken away`,
    next: 'Fix the set-up that it asks for. A toolchain in your home folder needs `readable` in replayx.yaml, and a variable `env`.',
  };
}

/**
 * An ignored file of the checkout with which the repro ends otherwise. Such files hold secrets, so this is tried only
 * where nothing can leave the sandbox, and the runs leave no receipt.
 */
export async function ignoredFileMatters(
  workspace: Workspace,
  { repro, receipt, failure, seconds }: RedRun,
): Promise<(Stop & { passes: boolean }) | null> {
  const { project } = workspace;
  if (!workspace.isIsolated) return null;
  const { command } = repro;
  const endWith = async (label: string, files: [string, string][]) => {
    const options = { label, command, tree: receipt.tree, seconds, rewrites: new Map(files), isUnrecorded: true };
    const { receipt: run } = await workspace.run(options);
    const outcome = outcomeOf(run, repro);
    if (outcome !== 'red') return outcome === 'green' ? 'passes' : null;
    const other = await failureIn(workspace, run, repro);
    const isNoBetter = await lackIn(workspace, { tree: run.tree, failure: other, output: printedBy(run) });
    return other.message === failure.message || isNoBetter ? null : 'differs';
  };

  const files = await ignoredSettings(workspace, receipt.tree, command);
  const end = files.length > 0 && (await endWith('with-ignored', files));
  if (!end || (await endWith('with-none', []))) return null;
  const alone = await Promise.all(files.map((file) => endWith('with-one', [file])));
  if (files.length === 1 && !alone[0]) return null;
  const needed = alone.some(Boolean) ? files.filter((_, index) => alone[index]) : files;
  const names = needed.map(([file]) => path.relative(project.folder, file)).join(', ');
  return {
    cause: `it needs ${names}, which git ignores, so that the copy does not have it`,
    next: `Name it in replayx.yaml: \`copy: [${names}]\`.`,
    passes: end === 'passes',
  };
}

/** The small ignored text files that the project or the command names. */
async function ignoredSettings(workspace: Workspace, tree: string, command: string): Promise<[string, string][]> {
  const { project, store, copiedFiles } = workspace;
  const list = async (...flags: string[]) =>
    entriesOf(
      await git(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', ...flags], { cwd: project.root }),
    );
  const top = (await list('--directory')).filter((entry) => !NO_SETTINGS.test(entry));
  const isNamed = async (entry: string) => {
    const name = entry.endsWith('/') ? path.basename(entry) : path.parse(entry).name;
    if (name.startsWith('.env') || command.includes(name)) return true;
    return (await store.filesWith(tree, name, ['-w'])).some((file) => !isProse(file));
  };
  const named: string[] = [];
  for (const entry of top.slice(0, 4 * MOST_FILES)) if (await isNamed(entry)) named.push(entry);
  const inTree = await store.entries(tree);
  const files = named.length > 0 ? await list('--', ...named) : [];
  return files
    .filter((file) => !copiedFiles.has(file) && !inTree.has(file) && !NO_SETTINGS.test(file))
    .sort((a, b) => a.split('/').length - b.split('/').length)
    .slice(0, MOST_FILES)
    .flatMap((file): [string, string][] => {
      const stats = fs.statSync(path.join(project.root, file), { throwIfNoEntry: false });
      const bytes = stats?.isFile() && stats.size <= MOST_BYTES && fs.readFileSync(path.join(project.root, file));
      return bytes && isUtf8(bytes) ? [[file, bytes.toString()]] : [];
    });
}
