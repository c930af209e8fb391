// Entire's published format (github.com/entireio/cli, docs/architecture). Other fields are ignored, so that no prompt can be kept.
import * as z from 'zod';
import type { CheckpointTokens } from '../../contracts/checkpoints.ts';

export const TRAILER_KEY = 'Entire-Checkpoint';

/** An id is twelve hex digits or a ULID. A squash leaves trailers in the middle of its message, and git's own indents them. */
const TRAILER = new RegExp(
  String.raw`^[ \t]*${TRAILER_KEY}:[ \t]*([\da-f]{12}|[0-7][\dA-HJKMNP-TV-Z]{25})[ \t]*$`,
  'gm',
);

export const idsIn = (message: string): string[] => [...message.matchAll(TRAILER)].map(([, id = '']) => id);

/** Today's Entire gives each checkpoint a ref under this, which no clone or plain fetch brings. */
export const OWN_REFS = 'refs/entire/checkpoints';

/** Branches that hold every checkpoint, by the names that Entire has given them, newest first. */
export const BRANCHES = ['entire/checkpoints/v1', 'entire/sessions/v1', 'entire/sessions'];

/** Refs that are laid out as those branches are, as patterns. The last was Entire's trial of a second version. */
const SHARED_REFS = [
  ...BRANCHES.flatMap((branch) => [`refs/heads/${branch}`, `refs/remotes/**/${branch}`]),
  'refs/entire/checkpoints/v2/main',
];

/** Where a checkpoint may lie, in the order that Entire looks. A ref of its own goes by the id's end, and a folder by its start. */
export const placesOf = (id: string): { refs: string; folder: string }[] => [
  { refs: `${OWN_REFS}/${id.slice(-2)}/${id}`, folder: '' },
  ...SHARED_REFS.map((refs) => ({ refs, folder: `${id.slice(0, 2)}/${id.slice(2)}/` })),
];

export const METADATA = 'metadata.json';

/** Low enough that no sum of them stops being an exact integer. */
const Count = z.int().min(0).max(1e10).default(0);

const Usage = z.object({
  input_tokens: Count,
  cache_creation_tokens: Count,
  cache_read_tokens: Count,
  output_tokens: Count,
  get subagent_tokens() {
    return Usage.nullish();
  },
});
export type Usage = z.infer<typeof Usage>;

export const SessionMetadata = z.object({
  agent: z.string().nullish(),
  model: z.string().nullish(),
  summary: z.object({ intent: z.string().default(''), outcome: z.string().default('') }).nullish(),
  token_usage: Usage.nullish(),
});
export type SessionMetadata = z.infer<typeof SessionMetadata>;

/** Without `sessions` it has the first layout, where the root is the latest session and the earlier ones count from 1. */
export const RootMetadata = SessionMetadata.extend({
  checkpoint_id: z.string(),
  sessions: z.array(z.object({ metadata: z.string() })).nullish(),
  session_count: z.int().nonnegative().max(10_000).optional(),
});
export type RootMetadata = z.infer<typeof RootMetadata>;

/** Only the number is taken from a path that the root gives, so it cannot lead to a transcript. */
export function sessionFilesOf({ sessions, session_count: count = 1 }: RootMetadata): string[] {
  const numbers =
    sessions?.map(({ metadata }, index) => /(?:^|\/)(\d{1,4})\/metadata\.json$/.exec(metadata)?.[1] ?? index) ??
    Array.from({ length: count - 1 }, (_, index) => index + 1);
  return [...new Set(numbers.map((number) => `${number}/${METADATA}`))];
}

/** Subagents may have their own. */
export const subagentsOf = ({ subagent_tokens: below }: Usage): Usage[] =>
  below ? [below, ...subagentsOf(below)] : [];

export function sumOf(all: Usage[]): CheckpointTokens | null {
  if (all.length === 0) return null;
  const sum = (field: Exclude<keyof Usage, 'subagent_tokens'>) => all.reduce((total, usage) => total + usage[field], 0);
  return {
    input: sum('input_tokens'),
    cacheWrite: sum('cache_creation_tokens'),
    cacheRead: sum('cache_read_tokens'),
    output: sum('output_tokens'),
  };
}
