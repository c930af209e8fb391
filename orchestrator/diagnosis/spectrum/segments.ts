/** What a test ran up to one of its assertions, since the one before. */
export interface Segment<Hit> {
  hits: Set<Hit>;
  passed: boolean;
}

export interface Contrast<Hit> {
  /** What may have caused a failure, in order. `passing` counts segments, and `failing` tests. */
  ran: Map<Hit, { passing: number; failing: number; ranEarlier: boolean }>;
  passingSegments: number;
}

/** Sets what the failing tests ran for their failed assertions against what they ran for those that passed. */
export function contrastOf<Hit>(tests: Segment<Hit>[][]): Contrast<Hit> {
  const ran: Contrast<Hit>['ran'] = new Map();
  const passed: Segment<Hit>[] = [];
  for (const segments of tests) {
    const blamed = blamedIn(segments);
    const before = segments.slice(0, segments.findLastIndex((segment) => blamed.has(segment)) + 1);
    for (const hit of new Set(before.flatMap(({ hits }) => [...hits]))) {
      const counts = ran.get(hit) ?? { passing: 0, failing: 0, ranEarlier: true };
      counts.failing++;
      counts.ranEarlier &&= ![...blamed].some(({ hits }) => hits.has(hit));
      ran.set(hit, counts);
    }
    for (const segment of segments) if (!blamed.has(segment) && segment.hits.size > 0) passed.push(segment);
  }
  for (const { hits } of passed) {
    for (const hit of hits) {
      const counts = ran.get(hit);
      if (counts) counts.passing++;
    }
  }
  return { ran, passingSegments: passed.length };
}

/** An assertion that runs nothing itself looks at what ran last. Where none is known to have failed, any may have. */
function blamedIn<Hit>(segments: Segment<Hit>[]): Set<Segment<Hit>> {
  const blamed = new Set<Segment<Hit>>();
  let last: Segment<Hit> | undefined;
  for (const segment of segments) {
    if (segment.hits.size > 0) last = segment;
    if (!segment.passed && last) blamed.add(last);
  }
  return blamed.size > 0 ? blamed : new Set(segments);
}
