// What reviewers read. The repository may be public, so it holds no log, no prompt, and of a report from elsewhere only its title.
import type { Bundle } from '../bundle/bundle.ts';
import { candidatesOf } from '../bundle/judged-patch.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { IssueLink } from '../contracts/delivery.ts';
import { keepCommand, otherDoubts, withoutDifferences } from '../contracts/difference-words.ts';
import { gateTitle } from '../contracts/gate-titles.ts';
import { checkedBy, JUDGED_AS } from '../contracts/kind-words.ts';
import { pluginLine, PLUGINS_TITLE } from '../contracts/plugin-words.ts';
import type { Proof } from '../contracts/proof.ts';
import { shortOfProven } from '../contracts/verdict-words.ts';
import { plural } from '../text/display.ts';
import type { Accepted } from './accepted.ts';
import { criteriaSection } from './criteria-text.ts';
import { differenceSections, unrunSection } from './differences-text.ts';
import { block, bullets, passage, plainLine, prose, sections } from './markdown.ts';
import type { Sections } from './markdown.ts';

const TITLES = { fix: 'Fix', feature: 'Feature', refactor: 'Refactor' };

/** The first line of a body, by which it is found again. */
export const markOf = (name: string): string => `<!-- replayx ${name} -->`;

export const titleOf = ({ bundle, summary }: Accepted): string =>
  `${TITLES[summary.kind ?? 'fix']}: ${plainLine(summary.knownFailure ?? bundle.request.incident.title, 200)}`;

/** The result in a few words, never without what limits it. */
export function proofLine({ outcome, reach, kind, doubts, knownFailure }: Summary): string {
  const borrowed = knownFailure ? ', for a known failure that the report only resembles' : '';
  return `${outcome} (${checkedBy({ reach, kind })}, ${plural(doubts.length, 'doubt')}${borrowed})`;
}

/** The commit's status. A forge cuts its text short, so an unmet requirement comes first. */
export function statusOf({ bundle, summary }: Accepted): { text: string; isSuccess: boolean } {
  const isSuccess = summary.requirementMet !== false;
  return {
    text: `${bundle.request.runId}: ${isSuccess ? '' : 'must be proven, and only '}${proofLine(summary)}`,
    isSuccess,
  };
}

export function commitMessage(accepted: Accepted): string {
  const { bundle, summary } = accepted;
  const result = `ReplayX run ${bundle.request.runId}: ${proofLine(summary)}.`;
  return [titleOf(accepted), summary.cause && plainLine(summary.cause), result].filter(Boolean).join('\n\n');
}

/** What is said of a patch and of its regression test. One that is judged again keeps what its first run said. */
export function descriptionOf({ bundle, summary, proof }: Accepted): { change?: string; regressionTest?: string } {
  const candidate = candidatesOf(bundle).find(({ tree }) => tree === proof.tree);
  const { change, regressionTest } = bundle.request.origin?.found ?? {};
  if (candidate?.origin === 'submitted') return { change, regressionTest };
  return { change: candidate?.summary, regressionTest: summary.regressionTest?.text };
}

/** `isOwn`: the run's report is that issue, so its criteria may be quoted. */
export function pullRequestBody(accepted: Accepted, issue: IssueLink | null, isOwn = false): string {
  const { bundle, verdict, summary, proof } = accepted;
  const { runId, base } = bundle.request;
  const { kind = 'fix', knownFailure, doubts, notChecked } = summary;
  const candidate = candidatesOf(bundle).find(({ tree }) => tree === proof.tree);
  const { change, regressionTest } = descriptionOf(accepted);
  return [
    markOf(runId),
    `**${verdict === 'proven' ? 'Proven' : 'Passed'}**, ${checkedBy(summary)}. The proof covers the tree \`${proof.tree}\` on the base ${base}, and no later commit.`,
    ...(kind === 'fix' ? [] : [JUDGED_AS[kind]]),
    ...shortOfProven(summary).map((line) => prose(line)),
    ...(knownFailure
      ? [`The repro is that of the known failure "${prose(knownFailure)}". The report only resembles it.`]
      : []),
    // No closing keyword: the issue closes once the merge and its checks are confirmed.
    ...(issue ? [`For issue #${issue.number}.`] : []),
    ...sections({
      ...criteriaSection(summary, isOwn),
      ...differenceSections(summary, keepCommand(runId)),
      ...findings(bundle, summary),
      Change: [change && prose(change), bullets(candidate?.changedFiles ?? [])],
      'Regression test': [regressionTest && prose(regressionTest)],
      Gates: [gateList(proof, summary)],
      Doubts: [doubts.length > 0 ? bullets(otherDoubts(summary).map(({ text }) => text)) : 'None.'],
      ...unrunSection(summary),
      'Not checked': [bullets(notChecked) || 'Any behaviour that the checks above do not cover.'],
      [PLUGINS_TITLE]: [bullets(summary.plugins?.map(pluginLine) ?? [])],
      Rollback: ['Revert the commit that merges this pull request.'],
      'How to verify': [
        `Run the ${kind === 'fix' ? 'repro' : 'tests'} on the base and on this branch. With the run's folder, check its seal and judge it again:`,
        block(`replayx verify ${runId} --rerun`, 200, 'sh'),
      ],
    }),
  ].join('\n\n');
}

export const gateList = ({ gates }: Proof, summary: Summary): string =>
  gates
    .map(
      ({ gate, status, reason }) =>
        `- **${gateTitle(gate)}**, ${status}: ${prose(withoutDifferences(reason, summary))}`,
    )
    .join('\n');

/** For a run that found a cause and no accepted patch. */
export function issueBody(bundle: Bundle, summary: Summary, mark: string): string {
  const { runId, base } = bundle.request;
  const { stop, candidate, suspects, notChecked, knownFailure } = summary;
  return [
    mark,
    `**Diagnosed, with no accepted fix.** ReplayX run ${runId}, on the base ${base}.`,
    ...(knownFailure
      ? [`The repro is that of the known failure "${prose(knownFailure)}". The report only resembles it.`]
      : []),
    ...sections({
      ...findings(bundle, summary),
      Suspects: [bullets(suspects.map(({ file, line }) => `${file}:${line}`))],
      'Where it stopped': [stop && prose(stop.cause), stop && prose(stop.next)],
      'A candidate that did not pass the proof': [
        candidate && block(bundle.readFile(candidate).toString(), 6000, 'diff'),
      ],
      'Not checked': [bullets(notChecked)],
    }),
  ].join('\n\n');
}

function findings(bundle: Bundle, { kind = 'fix', cause, culprit }: Summary): Sections {
  const repro = bundle.dataOf('repro');
  const tests = repro?.repro?.source === 'hidden' ? [] : (repro?.repro?.tests ?? []);
  return {
    Cause: [
      cause ? passage(cause) : kind === 'fix' && 'This run names none.',
      culprit && `It fails since ${culprit.id}: ${prose(culprit.subject)}`,
    ],
    Evidence: [
      repro?.repro && block([repro.repro.command, ...tests.map((test) => `# ${test}`)].join('\n'), 2000, 'sh'),
      repro?.failure && `On the base it failed ${repro.failures} of ${repro.runs} runs:`,
      repro?.failure && block(describeFailure(repro.failure), 1000),
    ],
  };
}
