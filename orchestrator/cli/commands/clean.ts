import { replayxHome } from '../../bundle/home.ts';
import { listBranches, removeBranch } from '../../delivery/clean.ts';
import { Shelf } from '../../workspace/known/shelf.ts';
import { openProject } from '../../workspace/project.ts';
import { leftoverScratch, removeScratch } from '../../workspace/scratch.ts';
import { oneLine, print, printJson } from '../terminal.ts';

export async function clean({
  repo = '.',
  remove = false,
  json,
}: {
  repo?: string;
  remove?: boolean;
  json?: boolean;
}): Promise<number> {
  const { root } = await openProject(repo);
  const [copies, branches] = [leftoverScratch(), await listBranches(root)];
  const merged = branches.filter(({ kept }) => kept === null);
  const shelf = new Shelf(replayxHome());
  const known = { folder: shelf.dir, bytes: shelf.bytes };
  if (remove) {
    shelf.clear();
    for (const copy of copies) removeScratch(copy);
    for (const branch of merged) await removeBranch(root, branch);
  }
  const verb = remove ? 'Removed' : 'Can go';
  const lines = [
    ...copies.map((copy) => `${verb}: ${copy}, left by a killed run`),
    ...(known.bytes > 0
      ? [`${verb}: ${known.folder} (${Math.ceil(known.bytes / 2 ** 20)} MB), what is kept of bases to save time`]
      : []),
    ...branches.map(({ name, commit, kept }) =>
      kept ? `Stays: ${name}, as ${kept}` : `${verb}: ${name} (${commit.slice(0, 10)}), merged`,
    ),
    ...(copies.length + merged.length + known.bytes === 0
      ? ['There is nothing to remove.']
      : remove
        ? []
        : ['Remove them with --remove.']),
  ];
  if (json) printJson({ removed: remove, copies, branches, known });
  else print(lines.map(oneLine));
  return 0;
}
