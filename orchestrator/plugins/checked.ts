import type * as z from 'zod';

const MOST_PROBLEMS_SHOWN = 5;

/** Throws an error that names each wrong field of `what`. */
export function checked<T>(what: string, value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const problems = result.error.issues
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new Error(`${what} does not fit replayx/plugin: ${problems.join('; ')}`);
}
