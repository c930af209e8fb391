import pLimit from 'p-limit';
import type { Receipt } from '../contracts/receipt.ts';
import { applyEdits } from '../text/edits.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { locate, pathOf, whyNotWritable } from './text-edits.ts';
import type { TextEdit } from './text-edits.ts';

const LEAST_SECONDS = 120;

let commands = 0;

/** A worker's view of the repository: a git tree with its edits so far. Its commands run as any gate's do. */
export class Draft {
  tree: string;
  /** A model may ask for a write and a run at once, and means them in that order. */
  readonly inOrder = pLimit(1);

  /** With `base`, each command also runs on that tree, with the same edits. */
  constructor(
    readonly workspace: Workspace,
    readonly start: string,
    private readonly base?: string,
  ) {
    this.tree = start;
  }

  /** Makes all of the edits in order, or none and says why. */
  async edit(edits: TextEdit[]): Promise<string | null> {
    const { store } = this.workspace;
    const texts = new Map<string, string | undefined>();
    for (const { file: given, find, replace } of edits) {
      const file = pathOf(given);
      const text = texts.has(file) ? texts.get(file) : await store.text(this.tree, file);
      const problem = await whyNotWritable(this.workspace, this.tree, file, texts.has(file) || text !== undefined);
      if (problem) return problem;
      if (replace === null && find !== '') return `To delete ${file}, leave \`find\` empty.`;
      const edit = replace === null ? null : locate(text, file, find, replace);
      if (typeof edit === 'string') return edit;
      texts.set(file, edit ? applyEdits(text ?? '', [edit]) : undefined);
    }
    const written = new Map([...texts].flatMap(([file, text]) => (text === undefined ? [] : [[file, text] as const])));
    const deleted = new Map([...texts.keys()].filter((file) => !written.has(file)).map((file) => [file, undefined]));
    this.tree = await store.withContents(await store.withEntries(this.tree, deleted), written);
    return null;
  }

  async run(command: string): Promise<{ receipt: Receipt; onBase: Receipt | null }> {
    const { workspace, base } = this;
    const { store, settings } = workspace;
    const seconds = Math.max(LEAST_SECONDS, settings.budgets.reproSeconds);
    const options = {
      label: `worker.${++commands}`,
      command,
      seconds,
      bare: true,
      isUnrecorded: true,
      experiment: true,
    };
    const runOn = async (tree: string) => (await workspace.run({ ...options, tree })).receipt;
    const edited = await store.changedFiles(this.start, this.tree);
    const beside = base && (await store.withFilesOf(base, this.tree, edited));
    const [receipt, onBase] = await Promise.all([runOn(this.tree), beside ? runOn(beside) : null]);
    return { receipt, onBase };
  }
}
