import path from 'node:path';
import type { Tokens, WorkerCommand } from '../../contracts/worker.ts';
import type { Turn } from '../agent.ts';
import type { AppServer } from './app-server.ts';
import { turnFault } from './faults.ts';
import {
  AgentMessage,
  CommandExecution,
  FileChange,
  Ignored,
  ItemCompleted,
  TokenUsage,
  TurnCompleted,
  TurnStarted,
} from './protocol.ts';
import type { TurnError } from './protocol.ts';

/** Edited files are named from `root`. */
export async function runTurn(
  server: AppServer,
  { threadId, effort, root }: { threadId: string; effort: string | undefined; root: string },
  turn: Turn,
): Promise<string> {
  const { prompt, outputSchema } = turn;
  const signal = AbortSignal.any([turn.signal, server.ended]);
  signal.throwIfAborted();
  let answer = '';
  let stopListening = (): void => undefined;
  const completed = new Promise<TurnError | null>((resolve) => {
    stopListening = server.listen(threadId, (method, params) => {
      if (method === 'thread/tokenUsage/updated') turn.onTokens(tokensIn(params));
      if (method === 'turn/completed') resolve(errorIn(params));
      if (method !== 'item/completed') return;
      const { item } = ItemCompleted.parse(params);
      if (item.type === 'agentMessage') answer = AgentMessage.parse(item).text;
      if (item.type === 'commandExecution') turn.onCommand(commandIn(item));
      if (item.type === 'fileChange') turn.onCommand(editIn(item, root));
    });
  });
  const aborted = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));

  try {
    const input = [{ type: 'text', text: prompt }];
    const started = await server.request('turn/start', { threadId, input, outputSchema, effort }, TurnStarted);
    const error = await Promise.race([completed, aborted]);
    // A turn may end by itself meanwhile, and Codex then refuses to interrupt it.
    const interrupt = () => server.request('turn/interrupt', { threadId, turnId: started.turn.id }, Ignored);
    if (signal.aborted) await Promise.race([completed, Promise.allSettled([interrupt()])]);
    await server.request('thread/backgroundTerminals/clean', { threadId }, Ignored);
    signal.throwIfAborted();
    if (error) throw turnFault(error);
    return answer;
  } finally {
    stopListening();
  }
}

function errorIn(params: unknown): TurnError | null {
  const { status, error } = TurnCompleted.parse(params).turn;
  return status === 'completed' ? null : (error ?? { message: `the turn was ${status}` });
}

function tokensIn(params: unknown): Tokens {
  const { inputTokens, cachedInputTokens: cached, outputTokens: output } = TokenUsage.parse(params).tokenUsage.total;
  const input = Math.max(0, inputTokens - cached);
  return { input, cached, output, total: input + output };
}

function commandIn(item: unknown): WorkerCommand {
  const { command, exitCode, aggregatedOutput } = CommandExecution.parse(item);
  return { command, exitCode: exitCode ?? null, output: aggregatedOutput ?? '' };
}

function editIn(item: unknown, root: string): WorkerCommand {
  const { status, changes } = FileChange.parse(item);
  return {
    command: ['edit', ...changes.map((change) => path.relative(root, change.path))].join(' '),
    exitCode: status === 'completed' ? 0 : 1,
    output: changes.map(({ diff }) => diff).join('\n'),
  };
}
