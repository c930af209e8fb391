import type { ProbeRecord } from '../../workspace/records.ts';
import type { Segment } from './segments.ts';

/** What a process ran before its first test belongs to each of its tests. */
interface SetUp {
  hits: Set<number>;
  /** What ran while a module loaded, at any time. */
  onLoad: Set<number>;
}

export interface TestRun {
  /** One for all the tests of a process, since a copy for each could be more than memory holds. */
  setUp: SetUp;
  segments: Segment<number>[];
  failed: boolean;
  title?: number;
}

/** The tests of one process. One that declares none counts as a test itself. */
export function splitTests(records: ProbeRecord[]): TestRun[] {
  const setUp: SetUp = { hits: new Set(), onLoad: new Set() };
  const begin = (title?: number): TestRun => ({ setUp, segments: [], failed: false, title });
  const [script, tests] = [begin(), [] as TestRun[]];
  // A program of the project does all of its work while it loads.
  const isCheck = records.some(({ type }) => type === 'test' || type === 'segment');
  let [current, hits, isLoading, hasThrown] = [script, new Set<number>(), false, false];
  const endSegment = (passed: boolean) => {
    current.segments.push({ hits, passed });
    hits = new Set();
  };
  // Only a test that is not known to fail at an assertion may have failed after its last one.
  const endTest = () => endSegment(current.failed);

  for (const record of records) {
    if (record.type === 'loading') isLoading = record.isOn && isCheck;
    else if (record.type === 'hit' && isLoading) setUp.onLoad.add(record.id);
    else if (record.type === 'hit' && !hasThrown) hits.add(record.id);
    else if (record.type === 'segment' || (record.type === 'test' && record.failed)) {
      const passed = record.type === 'segment' && record.passed;
      endSegment(passed);
      current.failed ||= !passed;
      hasThrown ||= record.type === 'test';
    } else if (record.type === 'test') {
      endTest();
      tests.push((current = begin(record.title)));
      hasThrown = false;
    }
  }
  endTest();
  if (tests.length === 0) return [script];
  setUp.hits = new Set(script.segments.flatMap((segment) => [...segment.hits]));
  return tests;
}

/** What a test ran besides its process's set-up. */
export const ownHits = ({ setUp, segments }: TestRun): Set<number> =>
  new Set(segments.flatMap(({ hits }) => [...hits].filter((id) => !setUp.hits.has(id) && !setUp.onLoad.has(id))));

export const sharedHits = ({ hits, onLoad }: SetUp): Set<number> => new Set([...onLoad, ...hits]);
