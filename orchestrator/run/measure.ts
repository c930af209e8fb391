import { unwrapLogs } from '../checks/failure/log-records.ts';
import { isInInlineTest } from '../checks/files/inline.ts';
import { isRealTest } from '../checks/outcome.ts';
import type { Subject } from '../checks/subject.ts';
import { traceRepro } from '../checks/trace.ts';
import type { Bisect, Frame } from '../contracts/evidence.ts';
import type { TestResult } from '../contracts/receipt.ts';
import type { Citation, Mutant } from '../contracts/theory.ts';
import { evidenceOfCoverage } from '../diagnosis/evidence/of-coverage.ts';
import { evidenceOfWords } from '../diagnosis/evidence/of-words.ts';
import { wordingOf } from '../diagnosis/evidence/wording.ts';
import { bisect } from '../diagnosis/history/bisect.ts';
import { Ranking } from '../diagnosis/ranking.ts';
import type { Tried } from '../diagnosis/ranking.ts';
import { measureCoverage, spectrumOf } from '../diagnosis/spectrum/coverage.ts';
import type { Coverage } from '../diagnosis/spectrum/coverage.ts';
import { executedLines, linesByFile } from '../diagnosis/spectrum/executed.ts';
import { measureLineSpectrum } from '../diagnosis/spectrum/line-spectrum.ts';
import type { LineSpectrum } from '../diagnosis/spectrum/line-spectrum.ts';
import { isScript } from '../languages/javascript/syntax/source.ts';
import { testId } from '../runners/reports/index.ts';
import { prepareSearch, search } from '../search/search.ts';
import { reproTrials } from '../search/trials/trials.ts';
import { Text } from '../text/text.ts';
import type { Measurements } from '../workers/engine.ts';
import { MissingObjects } from '../workspace/git.ts';
import { dataOf } from './run.ts';
import type { Run } from './run.ts';
import { subjectOf } from './subject.ts';

const MOST_SUSPECTS = 20;
/** Of the edits that do not pass, the bundle keeps this many. */
const MOST_CHANGING = 60;

/** What every diagnosis worker starts from: the history, the coverage, the search's trials, and the lines ranked by them. */
export async function measure(run: Run): Promise<Measurements> {
  const subject = await subjectOf(run);
  const { workspace, tree, failure, report } = subject;
  const { packet } = dataOf(run, 'repro');
  const [{ history, whyNoHistory }, { coverage, spectrum }, trace] = await Promise.all([
    searchHistory(subject),
    measureSpectrum(subject),
    traceRepro(subject),
    prepareSearch(subject),
  ]);

  const ranking = new Ranking();
  if (typeof spectrum === 'string') {
    for (const lead of packet.leads) ranking.add(lead, 'lead', lead.score, lead.reasons.join('; '));
  } else {
    const failed = subject.steadyRuns?.[0]?.report?.tests.filter((test) => isFailing(test, subject)) ?? [];
    const files = [...trace.checks, ...failed.flatMap(({ file }) => file ?? [])];
    const checks = await workspace.store.texts(tree, files);
    const wording = wordingOf({ report: unwrapLogs(report).said, failure, failed, checks });
    for (const evidence of [...evidenceOfCoverage(spectrum), ...evidenceOfWords(spectrum.lines, wording)])
      ranking.add(...evidence);
    if (failure.kind === 'exception') ranking.addCrash(await cited(subject, failure.frames));
  }
  const reported = packet.frames.filter(({ isGuess }) => !isGuess);
  for (const frames of [failure.frames, reported]) ranking.addFrames(await cited(subject, frames));
  for (const suspect of packet.graph?.suspects ?? [])
    ranking.add(suspect, 'telemetry', suspect.strength, suspect.reason);

  const { trials, tried, problem, unfinished } = await search(subject, history, coverage, ranking);

  const { whyNotShared } = await reproTrials(subject);
  const fewTrials =
    coverage && whyNotShared
      ? `Search: each trial was the real command, so few edits were tried: ${whyNotShared}.`
      : null;
  return {
    suspects: ranking.top(MOST_SUSPECTS),
    executed: coverage ? executedLines(coverage) : typeof spectrum === 'string' ? null : linesByFile(spectrum.lines),
    bisect: history,
    search: { trials, mutants: worthKeeping(tried, ranking), unfinished },
    notMeasured: [spectrum, whyNoHistory, problem ?? fewTrials].filter((reason) => typeof reason === 'string'),
  };
}

const isFailing = (test: TestResult, { repro: { tests } }: Subject): boolean =>
  test.status === 'failed' && isRealTest(test.name) && (tests.length === 0 || tests.includes(testId(test)));

async function searchHistory(subject: Subject): Promise<{ history: Bisect; whyNoHistory?: string }> {
  try {
    return { history: await bisect(subject) };
  } catch (error) {
    if (!(error instanceof MissingObjects)) throw error;
    const summary = `History: not searched. ${error.message}`;
    return { history: { culprit: null, lastGood: null, summary, probes: [] }, whyNoHistory: summary };
  }
}

/** JavaScript and TypeScript are instrumented. Other languages have only lines, from their own tools. */
async function measureSpectrum(
  subject: Subject,
): Promise<{ coverage: Coverage | null; spectrum: LineSpectrum | string }> {
  const covered = await measureCoverage(subject);
  if (typeof covered !== 'string') return { coverage: covered, spectrum: spectrumOf(covered) };
  const { code, checks } = await traceRepro(subject);
  const runsScripts = [...code, ...checks].some(isScript);
  return { coverage: null, spectrum: runsScripts ? covered : await measureLineSpectrum(subject) };
}

/** The frames outside the checks, with their lines' text. */
async function cited({ workspace, tree, checks }: Subject, all: Frame[]): Promise<Citation[]> {
  const frames = all.filter(({ file }) => !checks.has(file));
  const texts = await workspace.store.texts(
    tree,
    frames.map(({ file }) => file),
  );
  return frames
    .filter(({ file, line }) => !isInInlineTest(file, texts.get(file) ?? '')(line))
    .map(({ file, line }) => new Text(file, texts.get(file) ?? '').cite(line));
}

function worthKeeping(tried: Tried[], { scoreOf }: Ranking): Mutant[] {
  const score = ({ citations: [first], nearness = 0 }: Tried) =>
    nearness + (first ? scoreOf(first.file, first.line) : 0);
  const changing = tried.filter(({ effect }) => effect === 'changes').sort((a, b) => score(b) - score(a));
  return [...tried.filter(({ effect }) => effect !== 'changes'), ...changing.slice(0, MOST_CHANGING)].map(
    ({ nearness: _nearness, ...mutant }) => mutant,
  );
}
