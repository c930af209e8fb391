import type { Forge, ForgeClient } from './forge.ts';
import { github } from './github/index.ts';

export const FORGES: Forge[] = [github];

/** The first forge that the variables turn on. */
export const connectForge = (env: NodeJS.ProcessEnv): ForgeClient | null =>
  FORGES.map((forge) => forge.connect(env)).find(Boolean) ?? null;
