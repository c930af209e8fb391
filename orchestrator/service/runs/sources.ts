import fs from 'node:fs';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Bundle } from '../../bundle/bundle.ts';
import { candidatesOf } from '../../bundle/judged-patch.ts';
import type { Sources } from '../../contracts/api.ts';
import { plainText } from '../../text/plain.ts';
import { decodeLoosely } from '../../text/read-file.ts';
import { redact } from '../../text/redact.ts';
import { entriesOf, gitBytes, tryGit } from '../../workspace/git.ts';

const MOST_FILES = 50;
const MOST_KILOBYTES = 500;

interface Blob {
  file: string;
  id: string;
  size: number;
}

/** The files that a run cites or ranks. They come from its base commit, so never from an ignored or untracked file. */
export async function readSources(bundle: Bundle): Promise<Sources> {
  const { repo, base } = bundle.request;
  const cited = citedFiles(bundle);
  const blobs = await findBlobs(repo, base, cited.slice(0, MOST_FILES));
  const absent = blobs ? 'The base commit has no such file.' : 'The repository, or its base commit, is gone.';
  const missing = new Map(
    cited.map((file, at) => [file, at < MOST_FILES ? absent : `Only the first ${MOST_FILES} files are shown.`]),
  );
  const small = (blobs ?? []).filter(({ size }) => size <= MOST_KILOBYTES * 1024);
  for (const { file } of blobs ?? []) missing.set(file, `It is over ${MOST_KILOBYTES} kB.`);

  const files = new Map<string, string>();
  for (const [file, text] of await readBlobs(repo, small)) {
    const shown = redact(text);
    if (shown.split('\n').length === plainText(text).split('\n').length) {
      files.set(file, shown);
      missing.delete(file);
    } else missing.set(file, 'It holds a secret of several lines, and hiding that would move the others.');
    await letOthersRun();
  }
  return { files: Object.fromEntries(files), missing: Object.fromEntries(missing) };
}

/** Most important first. */
function citedFiles(bundle: Bundle): string[] {
  const [repro, diagnosis] = [bundle.dataOf('repro'), bundle.dataOf('diagnosis')];
  const places = [
    diagnosis?.workers.flatMap(({ theories }) => theories.flatMap(({ citations }) => citations)),
    candidatesOf(bundle).flatMap(({ changedFiles }) => changedFiles.map((file) => ({ file }))),
    repro?.failure?.frames,
    diagnosis?.suspects,
    repro?.packet.frames,
    repro?.packet.leads,
    repro?.packet.graph?.nodes.flatMap(({ place }) => place ?? []),
    diagnosis?.search.mutants.flatMap(({ citations }) => citations),
  ];
  return [...new Set(places.flatMap((list) => list?.map(({ file }) => file) ?? []))];
}

/** Null when the commit cannot be read. */
async function findBlobs(cwd: string, base: string, files: string[]): Promise<Blob[] | null> {
  if (files.length === 0) return [];
  if (!fs.existsSync(cwd)) return null;
  const { ok, stdout } = await tryGit(['ls-tree', '-z', '-l', '--full-tree', '--', base, ...files], { cwd });
  if (!ok) return null;
  return entriesOf(stdout.toString()).flatMap((entry) => {
    const [, id = '', size, file = ''] = /^100\d+ blob (\w+) +(\d+)\t(.*)$/s.exec(entry) ?? [];
    return files.includes(file) ? { file, id, size: Number(size) } : [];
  });
}

async function readBlobs(cwd: string, blobs: Blob[]): Promise<[string, string][]> {
  if (blobs.length === 0) return [];
  const input = blobs.map(({ id }) => `${id}\n`).join('');
  const output = await gitBytes(['cat-file', '--batch'], { cwd, input });
  let end = 0;
  return blobs.map(({ file, size }) => {
    // Each is a line of heading, the content and a line break.
    const start = output.indexOf('\n', end) + 1;
    end = start + size + 1;
    return [file, decodeLoosely(output.subarray(start, start + size))];
  });
}
