import type { Bundle } from '../bundle/bundle.ts';
import { readCarried } from '../bundle/carried.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { fetchMissing } from '../workspace/fetch-missing.ts';
import { once } from '../util/memoize.ts';
import { openProject } from '../workspace/project.ts';
import type { Project } from '../workspace/project.ts';
import { removeLeftoverScratch } from '../workspace/scratch.ts';
import { Workspace } from '../workspace/workspace.ts';
import type { WorkspaceOptions } from '../workspace/workspace.ts';
import { settingsFor } from '../repro/load.ts';
import { restoreSecrets } from './restore-secrets.ts';

/** Opens the workspace inside the first phase that needs it, so that a broken set-up is that phase's failure. */
export class LazyWorkspace {
  readonly repo: string;
  private opening: Promise<Workspace> | undefined;

  constructor(
    private readonly bundle: Bundle,
    private readonly options: Pick<WorkspaceOptions, 'home' | 'concurrency' | 'signal'>,
    private readonly clone?: string,
  ) {
    this.repo = clone ?? bundle.request.repo;
  }

  open = (): Promise<Workspace> => {
    const { bundle } = this;
    const settings = settingsFor(bundle.request);
    const onReceipt = (receipt: Receipt) => {
      bundle.writeReceipt(receipt);
      bundle.emit({
        type: 'command.finished',
        receipt: receipt.id,
        exitCode: receipt.exitCode,
        milliseconds: receipt.milliseconds,
      });
    };
    this.opening ??= this.project().then(async (project) => {
      const { secrets, request } = bundle;
      await restoreSecrets(secrets, project, request, readCarried(bundle));
      return Workspace.open({ ...this.options, project, settings, secrets, onReceipt });
    });
    return this.opening;
  };

  close = once(async (): Promise<void> => {
    // A run that was killed after its review needs no workspace, whose opening would do this.
    if (!this.opening) removeLeftoverScratch();
    const [opened] = await Promise.allSettled([this.opening]);
    if (opened.status === 'fulfilled') await opened.value?.close();
  });

  /** A clone may stand at any commit, so the run's base takes the place of its HEAD. */
  private async project(): Promise<Project> {
    const project = await openProject(this.repo);
    if (!this.clone) return project;
    const { base, submission } = this.bundle.request;
    await fetchMissing(project, base);
    if (submission?.kind === 'ref') await fetchMissing(project, submission.ref);
    return { ...project, head: base };
  }
}
