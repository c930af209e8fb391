import * as z from 'zod';
import { Digest, GitId } from './common.ts';

export const PluginModule = z
  .string()
  .regex(/^(\.{0,2}\/.+|(@[\w.-]+\/)?\w[\w.-]*(\/.+)?)$/, 'give a path that starts with ./, ../ or /, or a package');

/** Of a runner, a gate or a source that a plugin adds. */
export const PartName = z.string().regex(/^[a-z][a-z-]{0,39}$/, 'use up to 40 lower-case letters and dashes');

/** A plugin as it was loaded, with the names of what it adds. */
export const LoadedPlugin = z.strictObject({
  name: z.string(),
  version: z.string().optional(),
  /** Of its module and of those that it imports. */
  digest: Digest,
  runners: z.array(PartName),
  gates: z.array(PartName),
  sources: z.array(PartName),
});
export type LoadedPlugin = z.infer<typeof LoadedPlugin>;

/** A run loads plugins only with this, which no other home can make. */
export const PluginGrant = z.strictObject({
  /** Those in the repository are taken from it. */
  commit: GitId,
  signature: z.string(),
});
export type PluginGrant = z.infer<typeof PluginGrant>;
