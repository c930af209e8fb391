import { actionWords, stateWords } from '../../contracts/action-words.ts';
import type { RunRow } from '../../contracts/api.ts';
import { isAccepted, PHASES } from '../../contracts/common.ts';
import type { Phase } from '../../contracts/common.ts';
import type { Approval } from '../../contracts/delivery.ts';
import type { RunEvent } from '../../contracts/events.ts';
import { CHECKED_BY } from '../../contracts/proof.ts';
import { plural } from '../../text/display.ts';
import { approvalLines } from '../delivery.ts';
import { gateText } from '../result.ts';
import { coloursFor, oneLine } from '../terminal.ts';
import type { Overview } from './overview.ts';

/** A line of the list. */
export type Item = { id: string; run: RunRow } | { id: string; approval: Approval };

export interface View {
  url: string;
  overview: Overview;
  items: Item[];
  selected: Item | undefined;
  /** Those of the selected run. */
  events: RunEvent[];
  /** A question, an answer or a problem. */
  footer: string[];
}

const { bold, dim, green, red, yellow, cyan } = coloursFor(process.stdout);
const STATE_WIDTH = 15;

/** Approvals come first, as they wait for whoever is looking. */
export const itemsOf = ({ approvals, runs }: Overview): Item[] => [
  ...approvals.map((approval) => ({ id: approval.id, approval })),
  ...runs.map((run) => ({ id: run.runId, run })),
];

/** The list gets the rows that the selected item leaves, and scrolls to keep it in sight. */
export function draw({ url, overview, items, selected, events, footer }: View, rows: number): string[] {
  const counts = [
    `${overview.running} running`,
    `${overview.queued} queued`,
    plural(overview.approvals.length, 'open approval'),
  ];
  const detail = selected
    ? 'run' in selected
      ? runLines(selected.run, events)
      : approvalLines(selected.approval)
    : [];
  const room = Math.max(1, rows - Math.max(detail.length, PHASES.length + 2) - footer.length - 4);
  const first = Math.max(0, items.findIndex(({ id }) => id === selected?.id) - room + 1);
  const list = items
    .slice(first, first + room)
    .map((item) => `${item.id === selected?.id ? bold('›') : ' '} ${itemLine(item)}`);
  const head = `${bold('ReplayX')}  ${counts.join(', ')}  ${dim(url)}`;
  return [
    head,
    '',
    ...(list.length > 0 ? list : ['No runs yet.']),
    '',
    ...detail,
    ...(footer.length > 0 ? ['', ...footer] : []),
  ];
}

function itemLine(item: Item): string {
  if ('approval' in item) {
    const { state, action } = item.approval;
    return `${yellow((state === 'pending' ? 'to approve' : stateWords(item.approval)).padEnd(STATE_WIDTH))}${oneLine(actionWords(action).headline)}`;
  }
  const { project, title, createdAt } = item.run;
  const time = new Date(createdAt).toLocaleString('sv').slice(5, 16);
  return `${stateOf(item.run, STATE_WIDTH)}${dim(time)}  ${project ? dim(`${project}  `) : ''}${oneLine(title)}`;
}

function stateOf({ state, outcome }: RunRow, width = 0): string {
  const word = outcome ?? state;
  const colour = isAccepted(word)
    ? green
    : word === 'running'
      ? cyan
      : /failed|damaged|rejected/.test(word)
        ? red
        : String;
  return colour(word.replaceAll('_', ' ').padEnd(width));
}

function runLines(run: RunRow, events: RunEvent[]): string[] {
  const proof = run.reach ? `, ${CHECKED_BY[run.reach]}, ${plural(run.doubts, 'doubt')}` : '';
  return [
    `${bold(`Run ${run.runId}`)}  ${stateOf(run)}${proof}`,
    ...PHASES.map((phase) => phaseLine(phase, run, events)),
  ];
}

function phaseLine(phase: Phase, run: RunRow, events: RunEvent[]): string {
  const start = events.findLast((event) => event.type === 'phase.started' && event.phase === phase);
  const end = events.filter((event) => event.type === 'phase.finished').find((event) => event.phase === phase);
  if (end?.status === 'skipped') return dim(`- ${phase.padEnd(21)}skipped`);
  const until = end ? Date.parse(end.at) : run.state === 'running' ? Date.now() : undefined;
  const seconds = start && until ? `${(Math.max(0, until - Date.parse(start.at)) / 1000).toFixed(1)}s` : '';
  const head = `${phase.padEnd(11)} ${seconds.padStart(7)}  `;
  if (end) return `${end.status === 'done' ? green('✓') : red('✗')} ${head}${oneLine(end.text)}`;
  return start ? `${cyan('•')} ${head}${activityOf(events.slice(start.sequence))}` : dim(`  ${phase}`);
}

function activityOf(events: RunEvent[]): string {
  const commands = events.filter(({ type }) => type === 'command.finished').length;
  const doings = events.flatMap((event) => {
    if (event.type === 'worker.started') return event.worker;
    if (event.type === 'worker.acted') return `${event.worker}: ${event.text}`;
    return event.type === 'gate.finished' ? gateText(event) : [];
  });
  return oneLine([commands > 0 && plural(commands, 'command'), doings.at(-1)].filter(Boolean).join(', '));
}
