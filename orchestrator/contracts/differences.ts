import * as z from 'zod';

/** A call or a scenario whose result on the base and on the patch differ, confirmed in a fresh process. */
export const Difference = z.strictObject({
  /** Reads like code, on one line or a few. The result is that of the last line, unless a comment marks another. */
  call: z.string(),
  base: z.string(),
  patch: z.string(),
  /** The changed code that it ran, in the patched tree. */
  file: z.string(),
  line: z.int().positive(),
  /** Whether the report or the change's own tests account for it. Never so for a refactor. */
  isExplained: z.boolean(),
  /** The `file` of the saved test that holds it. */
  test: z.string(),
});
export type Difference = z.infer<typeof Difference>;

/** A test file that passes on the base and fails on the patch, with one test for each difference. */
export const SavedTest = z.strictObject({ file: z.string(), text: z.string(), command: z.string() });
export type SavedTest = z.infer<typeof SavedTest>;
