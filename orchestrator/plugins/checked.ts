import type * as z from 'zod';
import { problemsIn } from '../text/problems.ts';

/** Throws an error that names each wrong field of `what`. */
export function checked<T>(what: string, value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Error(`${what} does not fit replayx/plugin: ${problemsIn(result.error)}`);
}
