import type { Failure } from '../../contracts/evidence.ts';
import type { Store } from '../../workspace/store.ts';

/** Finds, as a word, the name of the function, attribute or parameter that a failure says is not there. */
function missingNameIn({ message }: Failure): RegExp | null {
  const missing =
    /(\w+)\)? is not a (?:function|constructor)|(?:has no attribute|unexpected keyword argument) '(\w+)'/.exec(message);
  return missing && new RegExp(`\\b${missing[1] ?? missing[2]}\\b`);
}

/** Whether the test `files` of `tree` fail on a name that only `patched` has. */
export async function callsWhatIsNew(
  store: Store,
  failure: Failure,
  { tree, files, patched }: { tree: string; files: string[]; patched: string },
): Promise<boolean> {
  const [name, [frame]] = [missingNameIn(failure), failure.frames];
  if (!name || (frame && !files.includes(frame.file))) return false;
  const changed = await store.changedFiles(tree, patched);
  const [before, after] = await Promise.all([store.texts(tree, changed), store.texts(patched, changed)]);
  return [...after].some(([file, text]) => name.test(text) && !name.test(before.get(file) ?? ''));
}
