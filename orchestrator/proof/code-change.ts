import { codeOf } from '../checks/subject.ts';
import { Source } from '../languages/javascript/syntax/source.ts';
import type { Node } from '../languages/javascript/syntax/source.ts';
import { hunksBetween } from '../text/hunks.ts';
import type { CodeChange } from '../text/hunks.ts';
import { Text } from '../text/text.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** The files that differ between two trees. One that was moved is compared with what it was, so its code is not new. */
export async function codeChanges(workspace: Workspace, from: string, to: string): Promise<CodeChange[]> {
  const { store } = workspace;
  const [changes, entries] = await Promise.all([store.changes(from, to), store.entries(from)]);
  const moves = changes.some(({ status }) => status === 'deleted') ? [...(await store.renames(from, to))] : [];
  const moved = await store.withEntries(from, new Map(moves.map(([file, old]) => [file, entries.get(old)])));
  const files = changes.map(({ file }) => file).filter((file) => !moves.some(([, old]) => old === file));
  const versions = async (tree: string) => {
    const code = new Map((await codeOf(workspace, tree, files)).map((text) => [text.file, text]));
    return (file: string) => code.get(file) ?? new Text(file, '');
  };
  const [before, after] = await Promise.all([versions(moved), versions(to)]);
  return files.map((file) => ({
    file,
    before: before(file),
    after: after(file),
    hunks: hunksBetween(before(file).text, after(file).text),
  }));
}

export const addedText = ({ after, hunks }: CodeChange): string =>
  hunks.map(({ newFrom, newTo }) => after.text.slice(after.startOf(newFrom), after.startOf(newTo))).join('');

export const removedText = ({ before, hunks }: CodeChange): string =>
  hunks.map(({ from, to }) => before.text.slice(before.startOf(from), before.startOf(to))).join('');

const isAddedLine = ({ hunks }: CodeChange, line: number): boolean =>
  hunks.some(({ newFrom, newTo }) => newFrom <= line && line < newTo);

/** The syntax that starts on the lines which the patch wrote. */
export function addedNodes(code: CodeChange[]): { change: CodeChange; source: Source; node: Node }[] {
  return code.flatMap((change) => {
    const source = change.after;
    if (!(source instanceof Source)) return [];
    return source.nodes
      .filter((node) => node.parent && isAddedLine(change, source.lineOf(node.start)))
      .map((node) => ({ change, source, node }));
  });
}

export const placeOf = (text: Text, node: Node): string => `${text.file}:${text.lineOf(node.start)}`;
