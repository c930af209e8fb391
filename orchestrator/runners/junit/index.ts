import type { Runner } from '../runner.ts';
import { readJunit } from './parse.ts';

/** Anything that writes JUnit XML. */
export const junit: Runner = { name: 'junit', results: { files: { pattern: '*.xml', read: readJunit } } };
