import * as z from 'zod';

/** What stands around a scenario. The server writes it as it cuts a test, and reads it to run one. */
const Origin = z.object({
  file: z.string(),
  /** The test's class, and whether that is of the standard library's kind. */
  owner: z.string().nullable(),
  isCase: z.boolean(),
  /** Of the test's function. The runner acts on marks, and the other decorators wrap it. */
  decorators: z.array(z.string()),
  marks: z.array(z.string()),
  parameters: z.array(z.string()),
  isAsync: z.boolean(),
  needsSetUp: z.boolean(),
});
export type Origin = z.infer<typeof Origin>;

export const originOf = (text: string): Origin => Origin.parse(JSON.parse(text));
