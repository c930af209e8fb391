import type { Stop } from '../../contracts/common.ts';
import type { Store } from '../../workspace/store.ts';
import { isProgramText } from '../files/names.ts';

/** Something that a command needs, and that its copy does not have. */
export interface Lack extends Stop {
  kind: 'service' | 'variable' | 'file' | 'program';
  /** The operator's checkout or shell has it, so the command may well work there. */
  isInCheckout: boolean;
}

/** An error whose very words stand in the project's code was thrown on purpose, as by a test of how it is handled. */
export const isStaged = async (store: Store, tree: string, words: string): Promise<boolean> =>
  (await store.filesWith(tree, words)).some(isProgramText);
