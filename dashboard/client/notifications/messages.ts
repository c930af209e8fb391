// How news reads in a notification.
import { actionWords, stateWords } from '../../../orchestrator/contracts/action-words.ts';
import type { RunRow } from '../../../orchestrator/contracts/api.ts';
import type { Approval } from '../../../orchestrator/contracts/delivery.ts';
import { checkedBy } from '../../../orchestrator/contracts/kind-words.ts';
import { plural, shortened, visible } from '../../../orchestrator/text/display.ts';
import { RUN_LABELS } from '../../ui/names.ts';
import { doubtCount } from '../../ui/result.tsx';
import type { News } from './news.ts';

/** More of one kind at once are told in one notification. */
const MOST_AT_ONCE = 3;

export interface Message {
  /** The browser shows one notification for a tag. */
  tag: string;
  /** ReplayX's own words only, so that no report can pass for a verdict. */
  title: string;
  body: string;
  /** What a click opens. */
  page: string;
}

export const SIGNED_OUT: Message = {
  tag: 'signed-out',
  title: 'Notifications have stopped',
  body: 'Your session has ended. Sign in to get them again.',
  page: '/',
};

export function messagesOf({ finished, waiting }: News): Message[] {
  const results = finished.filter(({ outcome }) => outcome !== 'cancelled').map(ofRun);
  return [
    ...gathered(results, `${plural(results.length, 'run')} have finished`),
    ...gathered(waiting.map(ofApproval), `${plural(waiting.length, 'approval')} are waiting`),
  ];
}

function gathered(messages: Message[], title: string): Message[] {
  if (messages.length <= MOST_AT_ONCE) return messages;
  return [{ tag: messages.map(({ tag }) => tag).join(), title, body: '', page: '/' }];
}

function ofRun(run: RunRow): Message {
  const { runId, title, patchName, reach, knownFailure } = run;
  const { name } = RUN_LABELS[run.outcome ?? run.state];
  return {
    tag: runId,
    title: reach ? `${name}, ${doubtCount(run.doubts)}` : name,
    body: lines(
      patchName ? `${title}: ${patchName}` : title,
      checkedBy({ reach, kind: run.kind ?? undefined }),
      knownFailure && `The report only resembles “${knownFailure}”`,
      run.reason,
    ),
    page: `/replay/${runId}`,
  };
}

function ofApproval(approval: Approval): Message {
  const { id, runId, action } = approval;
  const { headline, facts } = actionWords(action);
  return {
    tag: id,
    title: stateWords(approval),
    body: lines(headline, facts.Title),
    page: runId ? `/replay/${runId}` : '/',
  };
}

const lines = (...texts: (string | null | undefined)[]): string =>
  texts.flatMap((text) => (text ? shortened(visible(text.replace(/\s+/g, ' ')), 200) : [])).join('\n');
