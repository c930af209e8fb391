import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseManifest } from '../../workspace/package-scripts.ts';
import type { Store } from '../../workspace/store.ts';
import type { CheckFiles } from './check-files.ts';
import { withInlineChecks } from './inline.ts';
import { RUNNERS } from '../../runners/index.ts';

const SETTINGS = RUNNERS.flatMap(({ settings }) => settings ?? []);
/** The parts of a package.json that decide how tests run. */
const CHECK_FIELDS = ['scripts', ...SETTINGS.flatMap(({ field }) => field ?? []), 'ava', 'babel', 'nyc', 'c8'];

/**
 * The tree `code`, with the checks among `files` as the tree `checks` has them: tests, inline tests, helpers, expected
 * values, scripts and runner configuration.
 */
export async function withChecksOf(
  store: Store,
  roles: CheckFiles,
  trees: { code: string; checks: string },
  files: string[],
): Promise<string> {
  const [code, checks] = await Promise.all([store.texts(trees.code, files), store.texts(trees.checks, files)]);
  const mixed = [...code].flatMap(([file, text]) => {
    const merged = roles.has(file) ? text : withCheckParts(file, checks.get(file), text);
    return merged === text || merged === undefined ? [] : [[file, merged] as const];
  });
  return store.withContents(await store.withFilesOf(trees.code, trees.checks, files.filter(roles.has)), new Map(mixed));
}

/** Some files hold both the product and its checks. */
function withCheckParts(file: string, checks: string | undefined, code: string): string | undefined {
  const name = path.basename(file);
  if (name === 'package.json') return withCheckFields(checks, code);
  const swapped = SETTINGS.map(({ swap }) => swap?.(name, code, checks)).find((text) => text !== undefined);
  if (swapped !== undefined) return swapped;
  return checks === undefined ? code : withInlineChecks(file, code, checks);
}

function withCheckFields(before: string | undefined, after: string): string | undefined {
  const [was, is] = [parseManifest(before), parseManifest(after)];
  if (!was || !is || CHECK_FIELDS.every((field) => isDeepStrictEqual(was[field], is[field]))) return after;
  const merged = { ...is, ...Object.fromEntries(CHECK_FIELDS.map((field) => [field, was[field]])) };
  return JSON.stringify(merged) === JSON.stringify(was) ? before : `${JSON.stringify(merged, null, 2)}\n`;
}
