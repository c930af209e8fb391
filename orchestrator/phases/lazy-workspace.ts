import type { Bundle } from '../bundle/bundle.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { openProject } from '../workspace/project.ts';
import { Workspace } from '../workspace/workspace.ts';
import type { WorkspaceOptions } from '../workspace/workspace.ts';
import { settingsFor } from './load-repro.ts';

/** Opens the workspace inside the first phase that needs it, so that a broken set-up is that phase's failure. */
export class LazyWorkspace {
  private opening: Promise<Workspace> | undefined;

  constructor(
    private readonly bundle: Bundle,
    private readonly options: Pick<WorkspaceOptions, 'home' | 'concurrency' | 'signal'>,
  ) {}

  open = (): Promise<Workspace> => {
    const { bundle } = this;
    const [{ repo }, settings] = [bundle.request, settingsFor(bundle.request)];
    const onReceipt = (receipt: Receipt) => {
      bundle.writeReceipt(receipt);
      bundle.emit({
        type: 'command.finished',
        receipt: receipt.id,
        exitCode: receipt.exitCode,
        milliseconds: receipt.milliseconds,
      });
    };
    this.opening ??= openProject(repo).then((project) =>
      Workspace.open({ ...this.options, project, settings, onReceipt }),
    );
    return this.opening;
  };

  async close(): Promise<void> {
    const [opened] = await Promise.allSettled([this.opening]);
    if (opened.status === 'fulfilled') await opened.value?.close();
  }
}
