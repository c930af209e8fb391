// Tests that a patch's author never saw: the operator's, an agent's hidden ones, and the reviewer's.
import * as z from 'zod';
import { AGENT_IDS } from './adapters.ts';
import { FormatVersion, ReceiptId, RunId } from './common.ts';

/** A `sibling` is another case of the bug, and fails on the base. A `neighbour` passes there. */
export const TestKind = z.enum(['sibling', 'neighbour']);
export type TestKind = z.infer<typeof TestKind>;

/** Words that demand a test's result, as ReplayX found them. `source` is `report`, or a file of the base. */
export const Demand = z.strictObject({ source: z.string(), quote: z.string() });
export type Demand = z.infer<typeof Demand>;

/** What a model says of one of its tests. */
export const Claim = z.strictObject({
  test: z.string(),
  concern: z.string(),
  demand: Demand.nullable(),
  /** The number of the acceptance criterion that it checks. */
  criterion: z.int().positive().optional(),
});
export type Claim = z.infer<typeof Claim>;

/** All that one worker wrote. It is kept in the bundle, and in the home for later patches. */
export const TestSet = z.strictObject({
  formatVersion: FormatVersion,
  author: z.enum(AGENT_IDS),
  /** The run that wrote it. */
  runId: RunId,
  /** The worker's own words, or why it did not finish. */
  note: z.string(),
  isFinished: z.boolean(),
  /** The acceptance criteria that it drafted, where no person gave any. */
  criteria: z.array(z.string()).optional(),
  files: z.array(
    z.strictObject({
      file: z.string(),
      kind: TestKind,
      text: z.string(),
      claims: z.array(Claim),
      /** The tests in it that its writer's own trial fix fails, which do not count. Null when there was no trial fix. */
      excluded: z.array(z.string()).nullable(),
    }),
  ),
});
export type TestSet = z.infer<typeof TestSet>;

/** One test that counts, and how it fared. Release 0.1.0 recorded whole files, without the optional fields. */
export const WrittenTest = z.strictObject({
  /** Its place in the repository. */
  file: z.string(),
  kind: TestKind,
  /** Its path inside the bundle. */
  stored: z.string(),
  /** Derived by ReplayX, never given by a model. */
  command: z.string(),
  /** Its name. When empty, the exit code decides. */
  tests: z.array(z.string()),
  /** Its runs on the base. */
  receipts: z.array(ReceiptId),
  author: z.enum(['operator', ...AGENT_IDS]).optional(),
  /** With it an agent's test is required: its failure rejects. */
  demand: Demand.optional(),
  /** A model's words. */
  concern: z.string().optional(),
  /** The numbers of the acceptance criteria that an agent wrote it for. */
  criteria: z.array(z.int().positive()).optional(),
  patchReceipts: z.array(ReceiptId).optional(),
  /** Only when it fails with the patch. `excerpt` is its source, where that can be told from the rest of its file. */
  failure: z.strictObject({ text: z.string(), excerpt: z.string().nullable() }).optional(),
  /** The operator said that it is wrong. */
  overruled: z.literal(true).optional(),
  /** The fix worker was shown it, so it must pass and proves nothing. */
  shown: z.literal(true).optional(),
});
export type WrittenTest = z.infer<typeof WrittenTest>;

export const testName = ({ tests: [name], file }: Pick<WrittenTest, 'tests' | 'file'>): string => name ?? file;

/** Whether it stands in the patch's way. */
export const stopsPatch = ({ failure, overruled }: WrittenTest): boolean => failure !== undefined && !overruled;

/** The hidden tests of release 0.1.0, which the repro phase recorded. */
export const WrittenTests = z.strictObject({
  kept: z.array(WrittenTest),
  dropped: z.array(z.strictObject({ file: z.string(), reason: z.string() })),
});
export type WrittenTests = z.infer<typeof WrittenTests>;
