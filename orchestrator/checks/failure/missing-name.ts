import type { Failure } from '../../contracts/evidence.ts';

/** Finds, as a word, the name of the function or attribute that a failure says is not there. */
export function missingNameIn({ message }: Failure): RegExp | null {
  const missing = /(\w+)\)? is not a (?:function|constructor)|has no attribute '(\w+)'/.exec(message);
  return missing && new RegExp(`\\b${missing[1] ?? missing[2]}\\b`);
}
