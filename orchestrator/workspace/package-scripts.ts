import path from 'node:path';
import * as z from 'zod';
import type { Store } from './store.ts';

// A comment among the scripts may be a list, and must not hide the others.
export const Manifest = z.looseObject({ scripts: z.record(z.string(), z.string().catch('')).catch({}) });
export type Manifest = z.infer<typeof Manifest>;

const PACKAGE_MANAGER = /\b(npm|pnpm|yarn|bun|run-[sp]|npm-run-all)\b|\bnode --run\b/;

export const callsScripts = (command: string): boolean => PACKAGE_MANAGER.test(command);

/** Null when the text is no JSON object, which the project's own commands then report. */
export function parseManifest(text: string | undefined): Manifest | null {
  try {
    return Manifest.parse(JSON.parse((text ?? '').trimStart()));
  } catch {
    return null;
  }
}

/** `npm init` writes a test script that only fails, which is none. */
export function testScriptOf(manifest: Manifest | null): string | null {
  const script = manifest?.scripts.test;
  return script && !script.includes('no test specified') ? script : null;
}

/** The command, followed by the package.json scripts that it calls by name. */
export async function withScripts(store: Store, tree: string, folder: string, command: string): Promise<string> {
  if (!callsScripts(command)) return command;
  const scripts = parseManifest(await store.text(tree, path.join(folder, 'package.json')))?.scripts ?? {};
  const texts = new Set([command]);
  for (const text of texts) {
    if (!callsScripts(text)) continue;
    for (const word of text.split(/[\s;&|"']+/)) {
      for (const name of [`pre${word}`, word, `post${word}`])
        if (Object.hasOwn(scripts, name)) texts.add(scripts[name] ?? '');
    }
  }
  return [...texts].join('\n');
}
