import * as z from 'zod';

const KINDS = ['fix', 'feature', 'refactor'] as const;

/** What a change must show. A `refactor` is any change that is held to keeping behaviour, such as a dependency bump. */
export const Kind = z.enum(KINDS);
export type Kind = z.infer<typeof Kind>;
