import { CARRIED } from '../bundle/carried.ts';
import { HIDDEN } from '../bundle/hidden.ts';
import { sourceOf } from '../candidates/index.ts';
import { findCarriedFiles } from '../checks/carried-files.ts';
import { isTestFile } from '../checks/files/names.ts';
import { readCommit, shortId } from '../diagnosis/history/history.ts';
import { findCheckpoints } from '../run/checkpoints/find.ts';
import { chooseEngine } from '../run/engines.ts';
import { loadCommands, loadReproOf } from '../run/load.ts';
import type { PhaseStep } from '../run/run.ts';
import { carriedFiles } from '../run/trees.ts';
import { entriesOf, git } from '../workspace/git.ts';
import { identityOf } from '../workspace/project.ts';

/** Pins the base, and takes in the untracked files that the commands need. The report was redacted before it was stored. */
export const intake: PhaseStep<'intake'> = async (run) => {
  const { bundle } = run;
  const { incident, base, settings, submission } = bundle.request;
  const workspace = await run.workspace();
  const { project, store, sandbox } = workspace;
  const given = await sourceOf(run).givenTree(run);

  const [{ commit }, repository, uncommitted, carried, choice] = await Promise.all([
    readCommit(store, base),
    identityOf(project, base),
    git(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=no'], { cwd: project.root }).then(entriesOf),
    carriedFiles(run).length > 0
      ? []
      : findCarriedFiles(workspace, base, [...Object.values(settings.commands), ...loadCommands(bundle.request)]),
    chooseEngine(run),
  ]);
  // What the patch adds is the patch's, even while it also lies untracked in the checkout.
  const patched = given ? await store.entries(given) : new Map<string, unknown>();
  const own = new Map([...carried].filter(([file]) => !patched.has(file)));
  const patch = given && own.size > 0 ? (await store.diff(base, given)).toString() : '';
  for (const [file, content] of bundle.secrets.concealFiles(own, patch))
    bundle.writeFile(`${CARRIED}/${file}`, content);
  const load = loadReproOf(bundle.request, workspace);
  if (load && 'plan' in load) bundle.writeFile(`${CARRIED}/${load.plan.file}`, load.plan.text);

  const lacksRepro = async (tree: string) =>
    !settings.commands.failing && !load && !(await store.changes(base, tree)).some(({ file }) => isTestFile(file));
  const reproducesByHidden =
    given !== null && bundle.request.kind !== 'refactor' && bundle.has(HIDDEN) && (await lacksRepro(given));

  const plugins = (await run.plugins())?.records;
  const data = {
    incident,
    repository,
    folder: project.folder,
    base: commit,
    ...(plugins && { plugins }),
    carried: carriedFiles(run),
    concealed: [...bundle.secrets.files].sort(),
    ...(reproducesByHidden && { reproducesByHidden }),
    uncommitted: uncommitted.map((entry) => entry.slice(3)),
    ...choice,
    sandbox: sandbox.kind,
    ...(submission?.kind === 'ref' && (await findCheckpoints(workspace, base, submission.ref, bundle.secrets.known))),
  };
  const left =
    data.uncommitted.length > 0 && !given
      ? `; uncommitted changes to ${data.uncommitted.length} files are left out`
      : '';
  return { data, text: `base ${shortId(commit)}, ${data.engine} engine, sandbox: ${sandbox.kind}${left}` };
};
