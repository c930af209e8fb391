import { types } from 'node:util';
import { isWordingFailure, onResults } from '../../../runners/shared/failures.ts';
import type { ProbeRecord } from '../../../workspace/records.ts';
import type { CoverageHooks } from './recorder.ts';

/** Each segment records its hits anew. Past this many, the rest of a test is one segment. */
const MOST_HITS = 1_000_000;

/** Records each probe once for each test, or with `splits` once for each of its assertions. */
export function coverageHooks(seen: Set<number>, record: (entry: ProbeRecord) => void, splits: boolean): CoverageHooks {
  let [hits, loading, mayBeWording] = [0, 0, false];
  const endSegment = (passed: boolean) => {
    setLoading(0);
    if (passed && (!splits || hits > MOST_HITS)) return;
    seen.clear();
    record({ type: 'segment', passed });
  };
  const setLoading = (depth: number) => {
    if (depth > 0 !== loading > 0) {
      seen.clear();
      record({ type: 'loading', isOn: depth > 0 });
    }
    loading = Math.max(depth, 0);
  };

  return {
    rxHit(id, isInFormatter) {
      if (seen.has(id)) return;
      // A stack is dear, so it is taken only in a formatter and in what that calls.
      if (splits && (isInFormatter || mayBeWording)) mayBeWording = isWordingFailure();
      if (mayBeWording) return;
      seen.add(id);
      hits++;
      record({ type: 'hit', id });
    },
    rxLoad: (step) => setLoading(loading + step),
    __rxTest(failed, title, context) {
      // A module that throws never says that it has loaded.
      setLoading(0);
      if (!failed) seen.clear();
      record({ type: 'test', failed, title });
      onResults(context, endSegment);
    },
    __rxPassed(result) {
      if (!types.isPromise(result)) endSegment(true);
      return result;
    },
  };
}
