import type { types } from '@slack/bolt';
import type { Artifacts, RunDetail } from '../orchestrator/contracts/api.ts';
import { candidatesIn } from '../orchestrator/contracts/artifacts.ts';
import type { Summary } from '../orchestrator/contracts/artifacts.ts';
import { causeLines } from '../orchestrator/contracts/cause-words.ts';
import { PHASES } from '../orchestrator/contracts/common.ts';
import type { Outcome, Phase, Stop } from '../orchestrator/contracts/common.ts';
import { CRITERIA_TITLE, criteriaLines, criteriaSource } from '../orchestrator/contracts/criteria-words.ts';
import {
  differenceHeading,
  explainedIn,
  explainedLine,
  keepCommand,
  otherDoubts,
  placeOfLines,
  SAVED_AS_TESTS,
  searchLine,
  unexplainedIn,
  UNRUN_TITLE,
  withoutDifferences,
} from '../orchestrator/contracts/difference-words.ts';
import { checkedBy, JUDGED_AS } from '../orchestrator/contracts/kind-words.ts';
import { shortOfProven } from '../orchestrator/contracts/verdict-words.ts';
import { cut, escaped } from './markup.ts';
import type { DeliveryAction } from './tickets.ts';

const [MOST_SECTION_CHARACTERS, MOST_ITEMS, MOST_ITEM_CHARACTERS] = [3000, 5, 400];

const HEADLINES: Record<Outcome, string> = {
  proven: 'Proven',
  passed: 'Passed',
  rejected: 'Rejected',
  inconclusive: 'Inconclusive',
  diagnosed: 'Diagnosed, with no fix that passed the proof',
  reproduced: 'Reproduced, with no cause found',
  not_reproduced: 'Not reproduced',
  needs_repro: 'Needs a repro',
  cancelled: 'Cancelled',
  failed: 'The run failed',
};

/** A reply before it is Slack's JSON. All of it is plain text. */
export interface Reply {
  headline: string;
  /** By title. An empty one is left out. */
  sections: Record<string, string | null | undefined>;
  link?: { label: string; url: string };
  /** `value` is a run's id, or an approval's. */
  buttons?: { action: 'cancel' | 'retry' | DeliveryAction; label: string; value: string }[];
  /** It will not change again. */
  final: boolean;
}

export const WAITING: Reply = {
  headline: 'The queue is full. Your report is saved, and starts when there is room.',
  sections: {},
  final: false,
};

export const refusalReply = ({ cause, next }: Stop, url: string): Reply => ({
  headline: `No run was started. ${cause} ${next}`,
  sections: {},
  link: { label: 'File a report on the dashboard', url: `${url}/new` },
  final: true,
});

/** `phase` is null while the run waits. */
export const progressReply = (run: Pick<RunDetail, 'runId' | 'title'>, phase: Phase | null, url: string): Reply => ({
  headline: phase ? `Phase ${PHASES.indexOf(phase) + 1} of ${PHASES.length}: ${phase}` : 'Queued',
  sections: { Report: run.title },
  link: { label: 'Watch the run', url },
  buttons: [{ action: 'cancel', label: 'Cancel', value: run.runId }],
  final: false,
});

export function resultReply(
  { runId, title, summary, actions }: RunDetail,
  { fix, review }: Artifacts,
  url: string,
  offered: Reply['buttons'] = [],
): Reply {
  const link = { label: 'Open the replay', url };
  if (!summary) {
    const headline = `The run's files are damaged, so it has no result. See: replayx verify ${runId}`;
    return { headline, sections: { Report: title }, link, final: true };
  }
  const { kind = 'fix', patch, candidate, notChecked, unrunLines = [], stop, criteria, verdict } = summary;
  const patches = candidatesIn(
    fix?.status === 'done' ? fix.data : null,
    review?.status === 'done' ? review.data : null,
  );
  const change = patches.find((each) => each.patch === (patch ?? candidate));
  const diff =
    change && `${change.summary}\n${count(change.changedLines, 'line')} in ${change.changedFiles.join(', ')}`;
  const sections = {
    ...(kind === 'fix' ? { Report: title } : { Change: `${title}\n${JUDGED_AS[kind]}` }),
    ...differenceSections(runId, summary),
    Cause: causeLines(summary).join('\n'),
    [patch ? 'Patch' : 'Candidate that did not pass the proof']: diff || null,
    [CRITERIA_TITLE]: criteria
      ? [criteriaSource(criteria), ...criteriaLines(criteria, verdict !== null)].join('\n')
      : null,
    'Not proven': shortOfProven(summary).join(' '),
    Doubts: bullets(otherDoubts(summary).map(({ text }) => text)),
    [UNRUN_TITLE]: bullets(unrunLines.map(placeOfLines)),
    'Not checked': bullets(notChecked),
    Stopped: stop && withoutDifferences(stop.cause, summary),
    Next: patch ? `replayx apply ${runId}` : stop?.next,
  };
  const buttons = [...offered];
  if (actions.includes('retry')) buttons.push({ action: 'retry', label: 'Retry', value: runId });
  return { headline: headlineOf(summary), sections, link, buttons, final: true };
}

function differenceSections(runId: string, summary: Summary): Reply['sections'] {
  const found = unexplainedIn(summary).map(
    ({ call, base, patch, file, line }) =>
      `${file}:${line}\n${cut(call, 180)}\nbase: ${cut(base, 80)}\npatch: ${cut(patch, 80)}`,
  );
  const explained = explainedIn(summary).length > 0 && `The replay has ${explainedLine(summary)}.`;
  return {
    [differenceHeading(summary).title]:
      found.length > 0 ? `${bullets(found)}\n${SAVED_AS_TESTS} To keep them: ${keepCommand(runId)}` : null,
    'What else changes': [searchLine(summary), explained].filter(Boolean).join(' '),
  };
}

/** `id` marks the message, so that it can be found in its thread. */
export function render(id: string, reply: Reply): { text: string; blocks: types.KnownBlock[] } {
  const { headline, sections, link, buttons = [] } = reply;
  const anchor = link && `<${link.url}|${link.label}>`;
  const blocks: types.KnownBlock[] = [{ ...plain(headline), block_id: id }];
  for (const [title, body] of Object.entries(sections)) {
    if (body) blocks.push({ type: 'context', elements: [marked(`*${title}*`)] }, plain(body));
  }
  if (anchor) blocks.push({ type: 'section', text: marked(anchor) });
  const elements = buttons.map(({ action, label, value }): types.Button => ({
    type: 'button',
    text: { type: 'plain_text', text: label },
    action_id: action,
    value,
  }));
  if (elements.length > 0) blocks.push({ type: 'actions', elements });
  return { text: [escaped(headline, MOST_SECTION_CHARACTERS), anchor].filter(Boolean).join('\n'), blocks };
}

/** The count comes first, where no cut can take it. */
export function bullets(items: string[]): string {
  const shown = items.slice(0, MOST_ITEMS).map((item) => `• ${cut(item, MOST_ITEM_CHARACTERS)}`);
  return [...(items.length > MOST_ITEMS ? [`The first ${MOST_ITEMS} of ${items.length}:`] : []), ...shown].join('\n');
}

/** A notification shows this alone, so it carries the limits of the result. */
function headlineOf({ outcome, reach, kind, doubts, knownFailure, requirementMet }: Summary): string {
  const limits = reach ? ` (${checkedBy({ reach, kind })}; ${count(doubts.length, 'doubt')})` : '';
  const borrowed = ` The report only resembles the known failure whose repro was used: "${knownFailure}".`;
  const unmet = outcome === 'passed' && requirementMet === false ? ', but proven is required' : '';
  return `${HEADLINES[outcome]}${limits}${unmet}.${knownFailure ? borrowed : ''}`;
}

const count = (amount: number, noun: string): string => `${amount || 'no'} ${noun}${amount === 1 ? '' : 's'}`;
const marked = (text: string): types.MrkdwnElement => ({ type: 'mrkdwn', text, verbatim: true });
const plain = (text: string): types.SectionBlock => ({
  type: 'section',
  text: { type: 'plain_text', text: escaped(text, MOST_SECTION_CHARACTERS), emoji: false },
});
