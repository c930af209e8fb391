import adapters from 'runners:dialect';
import type { MakeDialect } from './shared/dialects.ts';

/** A plain program may use Node's own runner. */
export const dialectOf: MakeDialect = (job) => {
  const adapter = adapters[job.runner ?? 'node-test'];
  if (!adapter) throw new Error(`runners/${job.runner}/dialect.ts is missing.`);
  return adapter.dialect(job);
};
