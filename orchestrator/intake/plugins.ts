// Which plugins a new run may load.
import { replayxHome } from '../bundle/home.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Request } from '../contracts/request.ts';
import type { Settings } from '../contracts/settings.ts';
import { inRepository } from '../plugins/find-modules.ts';
import { grantedCommit, grantFor } from '../plugins/grant.ts';
import { git, gitBytes } from '../workspace/git.ts';
import type { Project } from '../workspace/project.ts';
import { mayChangeSettings, readCommittedSettings, readSettings, SETTINGS_FILE } from './settings.ts';

/** The part of a request that lets it load `plugins`, those in the repository as `project.head` has them. */
export const withGrant = (
  { dir, head }: Project,
  { plugins = [] }: Pick<Settings, 'plugins'>,
): Pick<Request, 'pluginGrant'> => ({
  pluginGrant: plugins.length > 0 ? grantFor(replayxHome(), dir, plugins, head) : undefined,
});

/** The plugins that judge a patch which may have written the checkout's replayx.yaml: those that `project.head` names. */
export async function committedPlugins(project: Project, patch: Buffer): Promise<Settings['plugins']> {
  const { plugins } = await readCommittedSettings(project);
  const inCheckout = await readSettings(project).catch((error: unknown) => {
    // The patch may have broken the file.
    if (!(error instanceof OperatorError)) throw error;
  });
  const unexplained = inCheckout?.plugins?.find((module) => !plugins?.includes(module) && !patch.includes(module));
  if (!unexplained) return plugins;
  throw new OperatorError(
    `plugins: only an uncommitted ${SETTINGS_FILE} names ${unexplained}, so it is not known to be yours and not the patch's.`,
    `Commit ${SETTINGS_FILE} first.`,
  );
}

/** How a ref's replayx.yaml differs from HEAD's. Null when it does not. */
export async function settingsDiffOf({ dir, head }: Project, ref: string): Promise<Buffer | null> {
  const diff = await gitBytes(['diff-tree', '-p', head, ref, '--', SETTINGS_FILE], { cwd: dir });
  return diff.length > 0 ? diff : null;
}

/** Tells of plugins whose uncommitted changes play no part. */
export async function pluginNotices(project: Project, { plugins = [] }: Settings): Promise<string[]> {
  const files = plugins.flatMap((module) => inRepository(project, module) ?? []);
  if (files.length === 0) return [];
  const edited = await git(['diff', '--name-only', project.head, '--', ...files], { cwd: project.root });
  return edited
    .split('\n')
    .flatMap((file) => (file ? `The plugin ${file} is taken from HEAD, without its changes.` : []));
}

interface Rerun {
  project: Project;
  base: string;
  patch: Buffer;
  /** Whether the operator named the clone. Otherwise the run's folder did. */
  isNamed: boolean;
  ownKey: boolean;
}

/** A run of this home keeps its plugins. For anyone else's, the operator's own stand in. */
export async function pluginsOfRerun(
  request: Request,
  { project, base, patch, isNamed, ownKey }: Rerun,
): Promise<Pick<Settings, 'plugins'> & Pick<Request, 'pluginGrant'>> {
  if (!request.settings.plugins?.length) return {};
  const from = (head: string, { plugins }: Settings) => ({ plugins, ...withGrant({ ...project, head }, { plugins }) });
  const granted = ownKey && grantedCommit(replayxHome(), request);
  if (granted) return from(granted, request.settings);

  const refusal = new OperatorError(
    "--rerun: someone else's run was judged with plugins, and those that it names are never loaded.",
    `Name the same plugins in the ${SETTINGS_FILE} of your own clone, and pass that with --repo.`,
  );
  if (!isNamed) throw refusal;
  // HEAD may hold the patch by now, and the base is whatever the run's folder says.
  const head = await git(['merge-base', project.head, base], { cwd: project.root });
  const own = await (mayChangeSettings(project, patch)
    ? readCommittedSettings({ ...project, head })
    : readSettings(project));
  if (!own.plugins?.length) throw refusal;
  return from(head, own);
}
