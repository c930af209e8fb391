import type { Tokens } from '../../contracts/worker.ts';
import type { Turn } from '../agent.ts';
import { isSameModel } from '../models.ts';
import type { AppServer } from './app-server.ts';
import { turnFault } from './faults.ts';
import {
  AgentMessage,
  Ignored,
  ItemEvent,
  Rerouted,
  TokenUsage,
  ToolCall,
  TurnCompleted,
  TurnStarted,
} from './protocol.ts';
import type { TurnError } from './protocol.ts';

export async function runTurn(
  server: AppServer,
  options: { threadId: string; effort: string | undefined; outputSchema: object | undefined },
  turn: Turn,
): Promise<string> {
  const { threadId } = options;
  const signal = AbortSignal.any([turn.signal, server.ended]);
  signal.throwIfAborted();
  let answer = '';
  let stopListening = (): void => undefined;
  const completed = new Promise<TurnError | null>((resolve) => {
    stopListening = server.listen(threadId, {
      hear(method, params) {
        if (method === 'thread/tokenUsage/updated') turn.onTokens(tokensIn(params));
        if (method === 'turn/completed') resolve(errorIn(params));
        if (method === 'model/rerouted') {
          // Codex says this of any other name in the provider's reply, even that of the model's snapshot.
          const { fromModel, toModel } = Rerouted.parse(params);
          if (!isSameModel(fromModel, toModel)) turn.onSwitch(toModel);
        }
        if (method !== 'item/started' && method !== 'item/completed') return;
        const { item } = ItemEvent.parse(params);
        if (item.type !== 'userMessage') turn.onResponse();
        if (item.type === 'agentMessage' && method === 'item/completed') answer = AgentMessage.parse(item).text;
      },
      answer: (method, params) => (method === 'item/tool/call' ? callTool(turn, ToolCall.parse(params)) : undefined),
    });
  });
  const aborted = new Promise<null>((resolve) => signal.addEventListener('abort', () => resolve(null)));

  try {
    const input = [{ type: 'text', text: [turn.shared, turn.prompt].filter(Boolean).join('\n\n') }];
    // With no environment, Codex offers no tool of its own that reaches a file.
    const started = await server.request('turn/start', { ...options, input, environments: [] }, TurnStarted);
    const error = await Promise.race([completed, aborted]);
    // A turn may end by itself meanwhile, and Codex then refuses to interrupt it.
    const interrupt = () => server.request('turn/interrupt', { threadId, turnId: started.turn.id }, Ignored);
    if (signal.aborted) await Promise.race([completed, Promise.allSettled([interrupt()])]);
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

async function callTool(turn: Turn, call: { tool: string; arguments: unknown }): Promise<object> {
  const { text, isError } = await turn.callTool(call.tool, call.arguments);
  return { contentItems: [{ type: 'inputText', text }], success: !isError };
}
