// Compares runs of one load on the base and on the patch. It reads nothing but their receipts.
import { max, median, min, sum } from 'simple-statistics';
import type { GateResult } from '../contracts/proof.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { LoadResult } from '../contracts/telemetry.ts';
import type { Symptom } from '../contracts/telemetry.ts';
import { RESULT_MARK } from '../telemetry/check/plan.ts';
import { bytesPerRequest, memoryGrew, settledPart } from '../telemetry/detectors/memory.ts';

/** Shares of requests may differ by this much between runs, as a load is cut off in mid-flight. */
const SLACK = 0.02;
const SLOWER = { times: 2, milliseconds: 10 };
/** The share of a leak that may seem to be left, for what a runtime keeps as it warms up. */
const LEAK_LEFT = 0.25;

type Comparison = Pick<GateResult, 'status' | 'reason'> & { doubt?: string; notChecked?: string[] };

interface Runs {
  symptom: Symptom;
  base: LoadResult[];
  patch: LoadResult[];
}

/** Null when the check printed none, or redaction has broken it. */
export function loadResultOf({ output }: Receipt): LoadResult | null {
  const line = output.tail.split('\n').find((each) => each.startsWith(RESULT_MARK));
  try {
    return line ? LoadResult.parse(JSON.parse(line.slice(RESULT_MARK.length))) : null;
  } catch {
    return null;
  }
}

export function compareRuns(symptom: Symptom, onBase: Receipt[], onPatch: Receipt[]): Comparison[] {
  const [base = [], patch = []] = [onBase, onPatch].map((receipts) =>
    receipts.flatMap((receipt) => loadResultOf(receipt) ?? []),
  );
  if (base.length < 2 || patch.length < Math.max(2, onPatch.length))
    return [{ status: 'inconclusive', reason: 'The load was not measured twice on each of the base and the patch.' }];
  const runs = { symptom, base, patch };
  return [served, sameAnswers, stillReports, noSlower, noLeak].map((compare) => compare(runs));
}

const NOTHING: Comparison = { status: 'passed', reason: '' };
const refused = (reason: string): Comparison => ({ status: 'refused', reason });
const doubt = (text: string): Comparison => ({ ...NOTHING, doubt: text });
const percent = (shares: number[]): string => `${(100 * median(shares)).toFixed(1)}%`;
const isFailure = (status: number): boolean => status === 0 || status === 408 || status === 429 || status >= 500;
export const isAboutFailures = (symptom: Symptom): boolean => symptom === 'errors' || symptom === 'exception';
const total = ({ statuses }: LoadResult): number => sum(Object.values(statuses));

const shareOf = (results: LoadResult[], counts: (status: number) => boolean): number[] =>
  results.map(
    (result) =>
      sum(Object.entries(result.statuses).map(([status, count]) => (counts(Number(status)) ? count : 0))) /
      total(result),
  );

/** A curve also settles when the service stops doing its work. */
function served({ symptom, base, patch }: Runs): Comparison {
  const [failed, failing] = [shareOf(base, isFailure), shareOf(patch, isFailure)];
  const isTurnedAway = (status: number) => status >= 400 && !isFailure(status);
  const [turned, turning] = [shareOf(base, isTurnedAway), shareOf(patch, isTurnedAway)];
  const [worked, working] = [base, patch].map((results) => shareOf(results, (status) => status > 0 && status < 400));
  const figures = `${percent(failed)} of requests fail on the base and ${percent(failing)} with the patch.`;
  if (median(failing) > max(failed) + SLACK) return refused(`The patch fails or drops requests: ${figures}`);
  if (worked && working && median(working) < min(worked) - SLACK)
    return refused(
      `The patch turns requests away: ${percent(worked)} succeed on the base and ${percent(working)} with it.`,
    );
  if (!isAboutFailures(symptom)) return { status: 'passed', reason: figures };

  if (max(failed) === 0)
    return {
      status: 'inconclusive',
      reason:
        'The exception fails no request, so a fix cannot be told from a patch that stops reporting it. Give a test as the repro.',
    };
  if (median(failing) >= min(failed)) return refused(`Requests go on failing or are dropped: ${figures}`);
  const refusals =
    median(turning) > max(turned) + SLACK
      ? doubt(
          'Requests that failed on the base are now answered with a 4xx status. That is right only if they are at fault.',
        )
      : NOTHING;
  return {
    ...refusals,
    reason: figures,
    notChecked: ['Whether the answers to the requests that used to fail are the right ones.'],
  };
}

/** What the base answers alike in every run, the patch must answer too: at first, and when asked again after the load. */
function sameAnswers({ symptom, base, patch }: Runs): Comparison {
  const answersTo = (request: number, results: LoadResult[]) =>
    results.flatMap(({ answers }) => answers.filter((answer) => answer.request === request));
  const pairs = (base[0]?.answers ?? []).flatMap((first) => {
    const [were, are] = [answersTo(first.request, base), answersTo(first.request, patch)];
    const isSteady = were.length >= 2 && were.every(({ status }) => status === first.status && !isFailure(status));
    return isSteady && are.length > 0
      ? { first, were, are, isExact: were.every(({ body }) => body === first.body) }
      : [];
  });
  const findings = pairs.map(({ first: { route, status, body }, were, are, isExact }): Comparison => {
    if (are.every((answer) => answer.status !== status))
      return refused(
        `A request to ${route} gets ${status} on the base and ${are[0]?.status || 'no answer'} with the patch.`,
      );
    const isCut = are.every(({ bytes }) => bytes < min(were.map((answer) => answer.bytes)) / 2);
    if (isCut || (isExact && are.every((answer) => answer.body !== body))) {
      const text = `A request to ${route} gets another answer with the patch than on the base.`;
      return isAboutFailures(symptom) && !isCut ? doubt(text) : refused(text);
    }
    if (were.every((answer) => answer.again === answer.body) && are.every((answer) => answer.again !== answer.body))
      return refused(
        `The patch forgets: asked again after the load, ${route} answers as before on the base, and otherwise with the patch.`,
      );
    return NOTHING;
  });
  const exact = pairs.filter(({ isExact }) => isExact).length;
  const notChecked = ["The content of the service's answers: none was the same in every run of the base."];
  const alike =
    exact > 0
      ? { ...NOTHING, reason: `Each of ${exact} sampled requests gets the same answer.` }
      : { ...NOTHING, notChecked };
  return findings.find(({ status }) => status === 'refused') ?? findings.find((finding) => finding.doubt) ?? alike;
}

function stillReports({ base, patch }: Runs): Comparison {
  const spans = (results: LoadResult[]) =>
    results.map((result) => result.exported.requests / (total(result) + result.answers.length));
  const hasFailures = (result: LoadResult) => Object.keys(result.statuses).some((status) => Number(status) >= 500);
  const stops = (what: 'memory' | 'failures') =>
    base.every(({ exported }) => exported[what] > 0) && patch.every(({ exported }) => exported[what] === 0);
  if (max(spans(patch)) < min(spans(base)) - SLACK)
    return refused(
      `The patch silences telemetry: spans cover ${percent(spans(base))} of requests on the base and ${percent(spans(patch))} with it.`,
    );
  if (stops('memory')) return refused('The patch silences telemetry: the service no longer reports its memory.');
  if (stops('failures') && patch.every(hasFailures))
    return refused('The patch silences telemetry: requests still fail, and no span says so.');
  return max(spans(base)) > 0
    ? { status: 'passed', reason: 'The service still exports its telemetry.' }
    : {
        status: 'not-checked',
        reason: 'Whether the patch keeps the telemetry: the service exports no spans under telemetry.start.',
      };
}

/** The runs take turns on one machine, so only a patch whose best run is far behind the base's worst is slower. */
function noSlower({ symptom, base, patch }: Runs): Comparison {
  const [was = [], is = []] = [base, patch].map((results) =>
    results.map(({ curves }) => median(curves.latency.map(([, value]) => value))),
  );
  const figures = `Median latency is ${median(was).toFixed(1)} ms on the base and ${median(is).toFixed(1)} ms with the patch.`;
  // A request that fails early is quicker than one that does its work.
  if (min(is) <= SLOWER.times * max(was) + SLOWER.milliseconds) return { status: 'passed', reason: figures };
  return isAboutFailures(symptom) ? doubt(figures) : refused(`The patch makes requests slower. ${figures}`);
}

function noLeak({ symptom, base, patch }: Runs): Comparison {
  const [were = [], are = []] = [base, patch].map((results) => results.map(({ curves }) => curves.memory));
  // A bounded cache is full by the second half.
  const [was = 0, is = 0] = [were, are].map((curves) =>
    median(curves.map((curve) => bytesPerRequest(curve.slice(curve.length / 2)))),
  );
  const grows = (curve: (typeof were)[number]) => memoryGrew(settledPart(curve).map(([, bytes]) => bytes));
  const figures = `Memory grows by ${(was / 1024).toFixed(1)} kB a request on the base and ${(is / 1024).toFixed(1)} kB with the patch.`;
  if (symptom === 'memory' && is > LEAK_LEFT * was) return refused(`The patch only slows the growth. ${figures}`);
  if (are.every(grows) && !were.some(grows)) return refused(`The patch brings a leak. ${figures}`);
  const notChecked =
    symptom === 'memory'
      ? [
          'Memory beyond the end of the load. If the patch drops entries: whether its limit suits real traffic, and whether working one out again is harmless.',
        ]
      : [];
  return { status: 'passed', reason: figures, notChecked };
}
