import path from 'node:path';
import { git, scratch, write } from './repository.ts';

/** In every prompt and transcript. */
export const PRIVATE = 'made-up-prompt';

export const trailer = (id) => `Entire-Checkpoint: ${id}`;

/** Ten times `size` in all. */
export const usage = (size) => ({
  input_tokens: size,
  cache_creation_tokens: 2 * size,
  cache_read_tokens: 3 * size,
  output_tokens: 4 * size,
  api_call_count: 1,
});

/** The files of a checkpoint with these sessions. */
export const checkpoint = (id, sessions: object[], total?: object) => ({
  'metadata.json': {
    checkpoint_id: id,
    sessions: sessions.map((_, index) => ({ metadata: `/${id.slice(0, 2)}/${id.slice(2)}/${index}/metadata.json` })),
    token_usage: total,
  },
  ...Object.fromEntries(
    sessions.flatMap((session, index) => [
      [`${index}/metadata.json`, { checkpoint_id: id, review_prompt: PRIVATE, ...session }],
      [`${index}/prompt.txt`, PRIVATE],
      [`${index}/full.jsonl`, PRIVATE],
    ]),
  ),
});

export const inFolder = (id, files: object) =>
  Object.fromEntries(Object.entries(files).map(([name, value]) => [`${id.slice(0, 2)}/${id.slice(2)}/${name}`, value]));

/** Points `ref` at a commit of these files alone. */
export function storeAt(repo, ref, files: object) {
  const dir = scratch();
  for (const [name, value] of Object.entries(files))
    write(dir, { [name]: typeof value === 'string' ? value : JSON.stringify(value) });
  const inDir = (...args) => git(dir, `--git-dir=${path.join(repo, '.git')}`, '--work-tree=.', ...args).trim();
  inDir('add', '--all');
  git(repo, 'update-ref', ref, inDir('commit-tree', '-m', 'Checkpoint', inDir('write-tree')));
  git(repo, 'reset', '--quiet');
}
