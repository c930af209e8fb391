import type * as z from 'zod';

export const MOST_PROBLEMS_SHOWN = 5;

/** The first wrong fields of a value, on one line. */
export const problemsIn = ({ issues }: z.ZodError): string =>
  issues
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');
