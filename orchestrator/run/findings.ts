import type { Summary } from '../contracts/artifacts.ts';
import type { Request } from '../contracts/request.ts';

/** A summary, with what an earlier run of the same fix found where this one says nothing. */
export function withFindings({ origin }: Request, summary: Summary): Summary {
  const { cause = null, culprit = null, knownFailure = null } = origin?.found ?? {};
  return {
    ...summary,
    cause: summary.cause ?? cause,
    culprit: summary.culprit ?? culprit,
    knownFailure: summary.knownFailure ?? knownFailure,
  };
}
