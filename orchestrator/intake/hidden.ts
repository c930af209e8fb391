import fs from 'node:fs';
import path from 'node:path';
import { HIDDEN } from '../bundle/hidden.ts';
import { isShellScript } from '../checks/files/names.ts';
import { OperatorError } from '../contracts/errors.ts';
import { isWithin } from '../util/paths.ts';
import type { Project } from '../workspace/project.ts';

const [MOST_FILES, MOST_MEGABYTES] = [1000, 20];
/** What tools and file managers leave in a folder. */
const LITTER = /^(\.git|node_modules|__pycache__|\.\w+_cache|\.DS_Store|Thumbs\.db|\._.*|.*~|\..*\.swp)$/;

/** The files of the operator's folder of hidden tests, by their paths in the bundle. `field` is what named it. */
export function readHiddenFolder(
  given: string,
  { root, folder: own }: Project,
  field = '--hidden',
): Record<string, Buffer> {
  const refusal = (cause: string, next: string) => new OperatorError(`${field}: ${given} ${cause}.`, next);
  const HOW = "Give a folder that holds test files at their paths from the repository's top.";
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) throw refusal('is not a folder', HOW);
  const dir = fs.realpathSync(given);
  if (isWithin(root, dir))
    throw refusal("is inside the checkout, where a patch's author can read it", 'Move it out of the repository.');
  if (isWithin(dir, root)) throw refusal('holds the checkout', 'Give a folder that holds only the hidden tests.');

  const files = new Map<string, Buffer>();
  let [count, bytes] = [0, 0];
  const read = (folder: string): void => {
    for (const name of fs.readdirSync(path.join(dir, folder)).filter((entry) => !LITTER.test(entry))) {
      const file = path.posix.join(folder, name);
      const stats = fs.statSync(path.join(dir, file), { throwIfNoEntry: false });
      if (!stats?.isFile() && !stats?.isDirectory()) throw refusal(`holds ${file}, which is no file`, 'Remove it.');
      [count, bytes] = [count + 1, bytes + stats.size];
      if (count > MOST_FILES || bytes > MOST_MEGABYTES * 2 ** 20)
        throw refusal(`holds over ${MOST_FILES} entries or ${MOST_MEGABYTES} MB`, 'Keep only the hidden tests in it.');
      if (stats.isDirectory()) read(file);
      else files.set(file, runnable(file, fs.readFileSync(path.join(dir, file))));
    }
  };
  read('');
  if (files.size === 0) throw refusal('is empty', HOW);

  // For a project in a subfolder, the paths may start at that folder, as its commands do.
  const startsAtTop = (file: string) => {
    const [first = ''] = file.split('/');
    const isOnlyAtTop = fs.existsSync(path.join(root, first)) && !fs.existsSync(path.join(root, own, first));
    return file.startsWith(`${own}/`) || isOnlyAtTop;
  };
  const start = [...files.keys()].some(startsAtTop) ? '' : own;
  return Object.fromEntries([...files].map(([file, content]) => [path.posix.join(HIDDEN, start, file), content]));
}

/** No shell runs a script that was saved with a byte order mark or CRLF, so it would fail every patch. */
function runnable(file: string, content: Buffer): Buffer {
  const text = content.toString('latin1').replace(/^\xEF\xBB\xBF/, '');
  return isShellScript(file, text) ? Buffer.from(text.replaceAll('\r\n', '\n'), 'latin1') : content;
}
