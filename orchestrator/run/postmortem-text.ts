import { agentFor } from '../agents/index.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { witnessFile } from '../bundle/files.ts';
import { candidatesOf } from '../bundle/judged-patch.ts';
import { witnessedIn } from '../bundle/witnesses.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { usageOf } from '../contracts/artifacts.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { NO_CAUSE } from '../contracts/cause-words.ts';
import { CHECKPOINTS_TITLE } from '../contracts/checkpoint-words.ts';
import { checkLines, CRITERIA_TITLE, criteriaLines, criteriaSource } from '../contracts/criteria-words.ts';
import {
  differenceHeading,
  explainedIn,
  explainedLine,
  keepCommand,
  otherDoubts,
  placeOfLines,
  SAVED_AS_TESTS,
  savedTestFile,
  searchLine,
  tellsOfDifference,
  unexplainedIn,
  UNRUN_TITLE,
  withoutDifferences,
} from '../contracts/difference-words.ts';
import type { Difference } from '../contracts/differences.ts';
import { gateTitle } from '../contracts/gate-titles.ts';
import { checkedBy, JUDGED_AS } from '../contracts/kind-words.ts';
import { pluginLine, PLUGINS_TITLE } from '../contracts/plugin-words.ts';
import { shortOfProven } from '../contracts/verdict-words.ts';
import { shortId } from '../diagnosis/history/history.ts';
import { fenced } from '../text/fenced.ts';
import { redactQuoted } from '../text/prose.ts';

/** `postmortem.md`. Whatever came from a report, a log or a patch is escaped or fenced, so it stays text. */
export function postmortemText(bundle: Bundle, summary: Summary): string {
  const { incident, runId, base } = bundle.request;
  const { outcome, verdict, reach, kind, stop, knownFailure, cause, culprit, notChecked, unrunLines = [] } = summary;
  const [repro, diagnosis] = [bundle.dataOf('repro'), bundle.dataOf('diagnosis')];
  const patch = summary.patch ?? summary.candidate;
  const candidate = candidatesOf(bundle).find((other) => other.patch === patch);
  const proof = bundle.dataOf('review')?.proofs.find(({ tree }) => tree === candidate?.tree);
  const isFix = (kind ?? 'fix') === 'fix';
  const packet = isFix ? repro?.packet : undefined;
  const suspects = (diagnosis?.suspects ?? packet?.leads ?? []).slice(0, 5);
  const [unexplained, explained, heading] = [unexplainedIn(summary), explainedIn(summary), differenceHeading(summary)];

  const sections: [string, (string | false | null | undefined)[]][] = [
    [
      `# ${text(incident.title)}`,
      [
        `**${outcome}**${verdict && verdict !== outcome ? ` (the patch is ${verdict})` : ''}${reach ? `, ${checkedBy(summary)}` : ''}. Run ${runId}, base ${base.slice(0, 8)}.`,
        kind && JUDGED_AS[kind],
        text(shortOfProven(summary).join(' ')),
        knownFailure && `The repro is that of the known failure "${text(knownFailure)}". The report only resembles it.`,
        stop && `${text(withoutDifferences(stop.cause, summary))}\n\nNext: ${text(stop.next)}`,
      ],
    ],
    [`## ${CRITERIA_TITLE}`, criteriaParts(summary)],
    [
      `## ${heading.title}`,
      unexplained.length > 0
        ? [
            heading.lead,
            ...unexplained.flatMap(differenceParts),
            `${SAVED_AS_TESTS} To add them to your checkout:`,
            fenced(keepCommand(runId), 'sh'),
          ]
        : [],
    ],
    ['## What else changes', [text(searchLine(summary) ?? '')]],
    ['## Doubts', [list(otherDoubts(summary).map((doubt) => doubt.text))]],
    [`## ${UNRUN_TITLE}`, [list(unrunLines.map(placeOfLines))]],
    [isFix ? '## Report' : '## Description', [incident.report && fenced(incident.report.slice(0, 4000))]],
    [
      isFix ? '## Repro' : '## Its tests',
      [
        repro?.repro && fenced(repro.repro.command, 'sh'),
        repro?.failure &&
          `${isFix ? 'It' : 'On the base they'} failed ${repro.failures} of ${repro.runs} runs: ${text(describeFailure(repro.failure))}`,
      ],
    ],
    [
      '## Cause',
      [
        cause ? text(cause) : culprit && NO_CAUSE,
        diagnosis && text(diagnosis.bisect.summary),
        culprit && `Culprit: ${shortId(culprit)}, ${text(culprit.subject)}`,
      ],
    ],
    [
      diagnosis ? '## Suspects' : '## Leads',
      [list(suspects.map(({ file, line, reasons }) => `${file}:${line}: ${reasons[0] ?? ''}`))],
    ],
    [
      '## Recent changes there',
      [!diagnosis && list(packet?.recentChanges.map((commit) => `${shortId(commit)} ${commit.subject}`) ?? [])],
    ],
    [
      summary.patch ? '## Patch' : '## Patch that was not accepted',
      candidate && patch
        ? [
            text(candidate.summary),
            fenced(
              redactQuoted(bundle.readFile(patch).toString().slice(0, 200_000), bundle.secrets.known).slice(0, 100_000),
              'diff',
            ),
            text(candidate.rollback),
          ]
        : [],
    ],
    [
      '## Other patches, not accepted',
      [list(summary.refused?.map((other) => `${other.patch}: ${other.reason}`) ?? [])],
    ],
    [`## ${explainedLine(summary)}`, explained.flatMap(differenceParts)],
    ['## Regression test', [summary.regressionTest && text(summary.regressionTest.text)]],
    [
      '## Gates',
      [
        list(
          proof?.gates.map(
            ({ gate, status, reason }) => `${gateTitle(gate)} (${status}): ${withoutDifferences(reason, summary)}`,
          ) ?? [],
        ),
      ],
    ],
    [
      '## Witnesses',
      witnessedIn(bundle, summary).flatMap(({ text: finding, witness: { diff, command, receipt } }) => [
        tellsOfDifference(finding, summary) ? 'The saved test of a difference.' : text(finding),
        diff
          ? `In the root of the patched tree, \`git apply\` this run's \`${witnessFile(receipt)}\`, and run:`
          : 'In the root of the patched tree, run:',
        fenced(command, 'sh'),
      ]),
    ],
    ['## Not checked', [list(notChecked)]],
    [`## ${PLUGINS_TITLE}`, [list(summary.plugins?.map(pluginLine) ?? [])]],
    [
      // This file goes into a worker's prompt, so it has none of a checkpoint's own text.
      `## ${CHECKPOINTS_TITLE}`,
      [
        list(
          summary.checkpoints?.map(
            ({ id, status, totalTokens }) => `${id}: ${status}${totalTokens === null ? '' : `, ${totalTokens} tokens`}`,
          ) ?? [],
        ),
      ],
    ],
    [
      `## ${agentFor(bundle.request.engine).name} workers: ${usageOf(summary)?.tokens.total} tokens`,
      [
        list(
          usageOf(summary)?.workers.map((used) =>
            `${used.worker}${used.model ? ` (${used.model})` : ''}: ${used.tokens.total} tokens. ${used.stop?.cause ?? ''}`.trim(),
          ) ?? [],
        ),
      ],
    ],
  ];
  return `${sections
    .filter(([, parts]) => parts.some(Boolean))
    .map(([heading, parts]) => [heading, ...parts.filter(Boolean)].join('\n\n'))
    .join('\n\n')}\n`;
}

function criteriaParts({ criteria, verdict }: Summary): string[] {
  if (!criteria) return [];
  const heads = criteriaLines(criteria, verdict !== null);
  const rows = criteria.items.flatMap((criterion, index) => [
    text(heads[index] ?? ''),
    ...(verdict ? checkLines(criterion).map((line) => `     - ${text(line)}`) : []),
  ]);
  return [text(criteriaSource(criteria)), rows.join('\n')];
}

const differenceParts = ({ call, base, patch, file, line, test }: Difference): string[] => [
  fenced(`${call}\n\nbase:   ${base}\npatch:  ${patch}`),
  text(`From the change at ${file}:${line}. This run's ${savedTestFile(test)} holds its test.`),
];

const list = (items: string[]): string => items.map((item) => `- ${text(item)}`).join('\n');

/** Every run writes this file, so it goes without the Markdown parser, which is slow to load. */
const SPAN_OR_MARK = /(?<!`)(`+)[^`](?:.*?[^`])??\1(?!`)|[\\`*_[\]<>&!|~@]/g;

/** Keeps code spans, which are text already, and escapes the rest. */
const text = (raw: string): string =>
  raw
    .replaceAll(/\s+/g, ' ')
    .replaceAll(SPAN_OR_MARK, (match, marks: string | undefined) => (marks ? match : `\\${match}`));
