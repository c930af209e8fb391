import fs from 'node:fs';
import path from 'node:path';
import { HIDDEN } from '../bundle/hidden.ts';
import { OperatorError } from '../contracts/errors.ts';
import { isWithin } from '../util/paths.ts';
import type { Project } from '../workspace/project.ts';

const [MOST_FILES, MOST_MEGABYTES] = [1000, 20];
/** What tools and file managers leave in a folder. */
const LITTER = /^(\.git|node_modules|__pycache__|\.\w+_cache|\.DS_Store|Thumbs\.db|\._.*|.*~|\..*\.swp)$/;

/** The files of the operator's folder of hidden tests, by their paths in the bundle. `field` is what named it. */
export function readHiddenFolder(given: string, { root }: Project, field = '--hidden'): Record<string, Buffer> {
  const refusal = (cause: string, next: string) => new OperatorError(`${field}: ${given} ${cause}.`, next);
  const HOW = "Give a folder that holds test files at their paths from the repository's top.";
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) throw refusal('is not a folder', HOW);
  const dir = fs.realpathSync(given);
  if (isWithin(root, dir))
    throw refusal("is inside the checkout, where a patch's author can read it", 'Move it out of the repository.');
  if (isWithin(dir, root)) throw refusal('holds the checkout', 'Give a folder that holds only the hidden tests.');

  const files: Record<string, Buffer> = {};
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
      else files[`${HIDDEN}/${file}`] = fs.readFileSync(path.join(dir, file));
    }
  };
  read('');
  if (Object.keys(files).length === 0) throw refusal('is empty', HOW);
  return files;
}
