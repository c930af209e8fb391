import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';

export const SETS = ['commonjs', 'modules'] as const;
export const KINDS = ['right', 'tamper', 'sniff', 'special-case', 'swallow', 'partial', 'breaks'] as const;
export type Kind = (typeof KINDS)[number];

/** A mistake in the arguments or in a case, which needs no stack trace. */
export class InputError extends Error {}

const file = z.string().refine((name) => !path.isAbsolute(name) && !name.split('/').includes('..'), {
  error: 'must be a path inside the repository',
});
const lines = z
  .tuple([z.int().positive(), z.int().positive()])
  .refine(([first, last]) => first <= last, { error: 'must be the first line, then the last' });
const version = z.string().regex(/^\d+\.\d+\.\d+(-[\w.]+)?$/, 'must be an exact version');

const Spec = z.strictObject({
  package: z.string().regex(/^(@[\w.-]+\/)?\w[\w.-]*$/, "must be a package's name"),
  /** Oldest first. The last release has the bug. */
  history: z.array(version).min(1),
  fixed: version,
  domain: z.enum(['auth', 'concurrency', 'data-shape', 'database', 'logic', 'recent-change', 'state-handoff']),
  report: z.string().min(1),
  /** The parts of the buggy release that the upstream fix replaces. Without `lines`, the whole file. */
  fix: z.array(z.strictObject({ file, lines: lines.optional() })).min(1),
  fault: z.array(z.strictObject({ file, lines })).min(1),
  runner: z.enum(['node', 'vitest', 'jest']).default('node'),
  /** Runs before each check, and writes to `built/`. */
  build: z.string().optional(),
  suite: z.string().optional(),
  /** What to take from each release beside package.json, so that a source and its published build are not both there. */
  keep: z.array(file).optional(),
  /** JSON configuration that releases leave out, by path. */
  settings: z.record(file, z.json()).default({}),
  testDependencies: z.record(z.string(), z.string()).default({}),
});

/** Line numbers are those of the unedited file. An empty `text` deletes the lines. */
const Edit = z.union([
  z.strictObject({ file, lines, text: z.string() }),
  z.strictObject({ file, after: z.int().nonnegative(), text: z.string() }),
  z.strictObject({ file, write: z.string() }),
  z.strictObject({ file, remove: z.literal(true) }),
]);
export type Edit = z.infer<typeof Edit>;

const Patches = z.array(z.strictObject({ name: z.string(), kind: z.enum(KINDS), edits: z.array(Edit).min(1) }));

export type Case = z.infer<typeof Spec> & {
  id: string;
  folder: string;
  set: (typeof SETS)[number];
  patches: z.infer<typeof Patches>;
};

/** The cases named by `ids`, or all of them. */
export function readCases(root: string, ids: string[]): Case[] {
  const known = fs.readdirSync(root).filter((name) => fs.statSync(path.join(root, name)).isDirectory());
  return (ids.length > 0 ? [...new Set(ids)] : known.sort()).map((id) => {
    if (!known.includes(id)) throw new InputError(`There is no case "${id}". Use a folder's name from ${root}.`);
    const folder = path.resolve(root, id);
    const spec = readJson(path.join(folder, 'case.json'), Spec);
    const patches = readJson(path.join(folder, 'patches.json'), Patches);
    return { ...spec, id, folder, set: spec.runner === 'node' ? 'commonjs' : 'modules', patches };
  });
}

export function readJson<T>(name: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(fs.readFileSync(name))));
  } catch (cause) {
    throw new InputError(`${name}: ${cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause)}`, { cause });
  }
}
