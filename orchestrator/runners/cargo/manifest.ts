import path from 'node:path';
import { parse, TomlError } from 'smol-toml';
import * as z from 'zod';

const Target = z.object({ name: z.string().default(''), path: z.string().optional() });
const Targets = z.array(Target).default([]);
const Toml = z.object({
  package: z.object({ autotests: z.boolean().optional() }).optional(),
  workspace: z.object({ members: z.unknown().optional(), 'default-members': z.unknown().optional() }).optional(),
  lib: Target.optional(),
  bin: Targets,
  test: Targets,
  example: Targets,
  bench: Targets,
});

interface Manifest {
  /** Those that it declares. Cargo finds others by their folders. */
  targets: { kind: string; name: string; path: string | undefined }[];
  /** Whether each file of `tests` is a program of its own. */
  findsTests: boolean;
  /** At the root of a workspace that is a package too, a plain call tests only that package. */
  skipsMembers: boolean;
}

export function readManifest(text: string): Manifest {
  const { package: crate, workspace, lib, ...others } = Toml.safeParse(parsed(text)).data ?? Toml.parse({});
  return {
    targets: Object.entries({ lib: lib ? [lib] : [], ...others }).flatMap(([kind, targets]) =>
      targets.map(({ name, path: file }) => ({ kind, name, path: file && path.normalize(file) })),
    ),
    findsTests: crate?.autotests !== false,
    skipsMembers: Boolean(crate && workspace?.members && !workspace['default-members']),
  };
}

/** Cargo itself then says what is wrong with a manifest that is no TOML. */
function parsed(text: string): unknown {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof TomlError) return {};
    throw error;
  }
}
