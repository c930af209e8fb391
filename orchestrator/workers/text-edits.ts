// The one form in which a model changes a file: with a tool, in an answer and in an experiment.
import path from 'node:path';
import * as z from 'zod';
import type { Edit } from '../contracts/theory.ts';
import type { Workspace } from '../workspace/workspace.ts';

export const TextEdit = z.object({ file: z.string(), find: z.string(), replace: z.string().nullable() });
export type TextEdit = z.infer<typeof TextEdit>;

/** A model's path as git has it. */
export const pathOf = (file: string): string => path.posix.normalize(file);

/** Why a worker may not write `file`; null when it may. `isText` says whether the tree has it as a text file. */
export async function whyNotWritable(
  { store, dependencies }: Workspace,
  tree: string,
  file: string,
  isText: boolean,
): Promise<string | null> {
  if (isText) return null;
  if (/^\/|\/$|[\0\n]|(^|\/)(\.{1,2}|\.git|git~1)(\/|$)/i.test(file))
    return `${file} is not a file's path from the repository's top.`;
  if (dependencies.some(({ name }) => `${file}/`.startsWith(`${name}/`))) return `${file} belongs to a dependency.`;
  const taken = (await store.files(tree)).find(
    (other) => `${other}/`.startsWith(`${file}/`) || file.startsWith(`${other}/`),
  );
  return taken === undefined ? null : `${file} cannot be written as a text file, because of ${taken}.`;
}

/** The characters of `text` that an edit replaces, or why it cannot be made. With nothing to find, it writes the whole file. */
export function locate(text: string | undefined, file: string, find: string, replace: string): Edit | string {
  const asInFile = (part: string) => part.replace(/\r?\n/g, text?.includes('\r\n') ? '\r\n' : '\n');
  if (find === '') return { file, start: 0, end: text?.length ?? 0, text: asInFile(replace) };
  if (text === undefined) return `${file} does not exist. To add it, leave \`find\` empty.`;
  const wanted = asInFile(find);
  const start = text.indexOf(wanted);
  if (start >= 0 && start === text.lastIndexOf(wanted))
    return { file, start, end: start + wanted.length, text: asInFile(replace) };
  return `In ${file}, the text to find occurs ${start < 0 ? 'nowhere' : 'more than once'}: ${JSON.stringify(find.slice(0, 80))}.`;
}
