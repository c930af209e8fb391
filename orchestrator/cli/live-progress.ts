import { createLogUpdate } from 'log-update';
import { PHASES } from '../contracts/common.ts';
import type { Phase } from '../contracts/common.ts';
import type { RunEvent } from '../contracts/events.ts';
import { plural } from '../text/display.ts';
import type { NameOf, PhaseStatus, Progress } from './progress.ts';
import { gateText, tokenText } from './result.ts';
import { lineOf, runningCommands } from './running-commands.ts';
import { coloursFor, oneLine } from './terminal.ts';

interface Row {
  status: PhaseStatus | 'waiting' | 'running';
  text: string;
  startedAt?: number;
  endedAt?: number;
}

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MILLISECONDS = 100;
/** Quicker commands would only flicker. */
const [SHOWN_AFTER_MILLISECONDS, MOST_SHOWN] = [700, 4];
const INDENT = '    ';
const NAME_WIDTH = Math.max(...PHASES.map((phase) => phase.length));

/** A row for each phase, drawn again in place. */
export function liveProgress(earlier: Map<Phase, PhaseStatus>, nameOf: NameOf): Progress {
  const rows = Object.fromEntries(
    PHASES.map((phase): [Phase, Row] => [phase, { status: earlier.get(phase) ?? 'waiting', text: '' }]),
  ) as Record<Phase, Row>;
  const update = createLogUpdate(process.stderr, { showCursor: true });
  let [activity, commands, tokens] = ['', 0, ''];
  let remarks: string[] = [];
  const { watch, since } = runningCommands();

  const draw = (): void => {
    const doing = [commands > 0 && plural(commands, 'command'), tokens, activity].filter(Boolean).join(', ');
    const running = since(SHOWN_AFTER_MILLISECONDS)
      .slice(0, MOST_SHOWN)
      .map((command) => lineOf(command));
    const below = (phase: Phase) =>
      rows[phase].status === 'running' ? running.map((line) => INDENT + fitted(line, INDENT.length)) : [];
    update(
      [...PHASES.flatMap((phase) => [drawRow(nameOf(phase), rows[phase], doing), ...below(phase)]), ...remarks].join(
        '\n',
      ),
    );
  };
  const timer = setInterval(draw, FRAME_MILLISECONDS);

  const hear = (event: RunEvent): void => {
    if (event.type === 'command.finished' && event.reused) activity = "reusing an earlier run's results on the base";
    else if (event.type === 'command.finished') commands += 1;
    if (event.type === 'worker.started') activity = event.worker;
    if (event.type === 'worker.acted') activity = `${event.worker}: ${event.text}`;
    if (event.type === 'worker.spent') tokens = tokenText({ ...event.runTokens, cached: 0 });
    if (event.type === 'gate.finished') activity = gateText(event);
    if (event.type === 'phase.started') {
      [activity, commands] = ['', 0];
      rows[event.phase] = { status: 'running', text: '', startedAt: Date.now() };
    }
    if (event.type === 'phase.finished') {
      Object.assign(rows[event.phase], { status: event.status, text: event.text, endedAt: Date.now() });
    }
  };
  const end = (): void => {
    clearInterval(timer);
    remarks = [];
    draw();
    update.done();
  };
  return { hear, watch, say: (text) => (remarks = [text]), end };
}

function drawRow(name: string, { status, text, startedAt, endedAt = Date.now() }: Row, doing: string): string {
  const { green, red, yellow, cyan, dim } = coloursFor(process.stderr);
  const mark = {
    waiting: ' ',
    running: cyan(SPINNER[Math.floor(Date.now() / FRAME_MILLISECONDS) % SPINNER.length]),
    done: green('✓'),
    skipped: dim('-'),
    failed: red('✗'),
    cancelled: yellow('✗'),
  }[status];
  const seconds = startedAt && status !== 'skipped' ? `${((endedAt - startedAt) / 1000).toFixed(1)}s` : '';
  const head = `${name.padEnd(NAME_WIDTH)} ${seconds.padStart(6)}  `;
  const detail = oneLine(status === 'running' ? doing : status === 'skipped' ? 'skipped' : text);
  const line = head + fitted(detail, head.length + 2);
  return `${mark} ${status === 'waiting' || status === 'skipped' ? dim(line) : line}`;
}

function fitted(text: string, taken: number): string {
  const room = Math.max(10, (process.stderr.columns || 80) - taken - 1);
  return text.length > room ? `${text.slice(0, room - 1)}…` : text;
}
