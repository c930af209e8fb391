// An ES module cannot be unloaded, so each trial imports the project's modules under its own URL.
import { readFileSync } from 'node:fs';
import type { LoadHook, ResolveFnOutput, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isProjectFile } from './recorder.ts';

const TRIAL = /\?trial=[\d.]+$/;
const NODE_TEST = `data:text/javascript,const shim = process.__rxNodeTest; export default shim;
  export const { test, it, describe, suite, before, after, beforeEach, afterEach, mock } = shim;`;

// Every trial asks the same questions, and Node's own answers go through the disk and the thread pool.
const resolutions = new Map<string, ResolveFnOutput>();
const plainModules = new Set<string>();

export const resolve: ResolveHook = async (specifier, context, next) => {
  // oxlint-disable-next-line replayx/vendors -- One of Node's own modules, which any program may import.
  if (specifier === 'node:test') return { url: NODE_TEST, shortCircuit: true };
  const [trial] = TRIAL.exec(context.parentURL ?? '') ?? [];
  if (!trial) return next(specifier, context);
  const key = `${context.parentURL?.replace(TRIAL, '')} ${specifier}`;
  const resolved = resolutions.get(key) ?? (await next(specifier, context));
  resolutions.set(key, resolved);
  const isOurs =
    resolved.url.startsWith('file:') && !resolved.url.includes('?') && isProjectFile(fileURLToPath(resolved.url));
  return { ...resolved, url: isOurs ? resolved.url + trial : resolved.url, shortCircuit: true };
};

export const load: LoadHook = async (url, context, next) => {
  if (!TRIAL.test(url)) return next(url, context);
  const file = fileURLToPath(url);
  const source = readFileSync(file, 'utf8');
  if (plainModules.has(file)) return { format: 'module', source, shortCircuit: true };
  const loaded = await next(url, context);
  // No other loader compiles this file, so reading it is enough from now on.
  if (loaded.format === 'module' && Buffer.isBuffer(loaded.source) && loaded.source.toString() === source)
    plainModules.add(file);
  return loaded;
};
