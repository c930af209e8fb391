// The shape of what a plugin's module exports.
import * as z from 'zod';
import { PartName } from '../contracts/plugins.ts';

const Method = z.custom((value) => typeof value === 'function', 'must be a function');
// A pattern that remembers its last match would answer otherwise each time.
const Pattern = z
  .instanceof(RegExp, { error: 'must be a regular expression' })
  .transform(({ source, flags }) => new RegExp(source, flags.replaceAll(/[gy]/g, '')));
const Label = z.string().regex(/^[\w@][\w@/.+-]{0,99}$/, 'use letters, digits and the signs @/.+-_');

const Runner = z
  .strictObject({
    name: PartName,
    program: z.string().trim().min(1),
    call: Pattern.optional(),
    flags: Pattern.optional(),
    testFiles: Pattern,
    declares: Pattern,
    settings: z.array(z.string().min(1)).default([]),
    prepare: Method.optional(),
    read: Method,
  })
  .transform(({ prepare: _prepare, read: _read, ...facts }) => facts);

/** It gives all but the functions, which stay in the plugin's process. */
export const Exported = z
  .strictObject({
    name: Label,
    version: Label.optional(),
    runners: z.array(Runner).default([]),
    gates: z.array(z.strictObject({ name: PartName, check: Method }).transform(({ name }) => name)).default([]),
    sources: z.array(z.strictObject({ name: PartName, read: Method }).transform(({ name }) => name)).default([]),
  })
  .refine(({ runners, gates, sources }) => [runners, gates, sources].flat().length > 0, {
    error: 'it adds no runner, gate or source',
  });

export type Description = z.infer<typeof Exported> & { digest: string };
