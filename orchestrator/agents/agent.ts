import type { AgentId } from '../contracts/adapters.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Tokens } from '../contracts/worker.ts';
import { redact } from '../text/redact.ts';

/** A coding agent that the user has installed. Roles, prompts, deadlines and budgets are kept by workers/. */
export interface Agent {
  id: AgentId;
  /** What messages call it. */
  name: string;
  /** It refuses an answer that does not fit `outputSchema`, so that schema requires no more than a worker needs. */
  checksAnswers?: true;
  /** The variable that names its own folder, and the names of those that hold its login or provider. */
  variables: { home: string; settings: RegExp };
  /** Starts it with the user's own login. Throws an `AgentFault` when it cannot be used. Aborting `signal` gives the start up. */
  connect: (signal?: AbortSignal) => Promise<Connection>;
}

export interface Connection {
  /** Calls no model. */
  status: () => Promise<AgentStatus>;
  startThread: (options: ThreadOptions) => Promise<Thread>;
  /** Nothing that it started is running afterwards. */
  close: () => Promise<void>;
}

export interface AgentStatus {
  version: string;
  /** The kind of account, or null when the provider needs none. */
  login: string | null;
  provider: string;
  /** The model that a worker gets when replayx.yaml names none. */
  model: string | null;
  /** The agent's catalogue. Another provider may serve others. */
  models: Model[];
}

export interface Model {
  name: string;
  /** Of a name that follows the agent's releases: the model that it means today. */
  aliasOf: string | null;
  description: string;
  efforts: string[];
}

/** One of ReplayX's own tools. A thread has these and no others, so the agent itself touches no file and runs no command. */
export interface Tool {
  name: string;
  description: string;
  inputSchema: object;
}

export interface ToolResult {
  text: string;
  isError: boolean;
}

export interface ThreadOptions {
  /** In place of the agent's own system prompt. */
  instructions: string;
  tools: Tool[];
  /** The JSON Schema that each answer should fit. */
  outputSchema?: object;
  /** Without them, the agent's own configuration decides. A thread that would get another model than this is not started. */
  model?: string;
  effort?: string;
}

/** One worker's conversation, which leaves nothing behind in the user's history. */
export interface Thread {
  model: string;
  effort: string | null;
  /** Answers the model's last message, unchecked. */
  runTurn: (turn: Turn) => Promise<string>;
  /** Never fails: an agent that has died since must not take the answer with it. */
  close: () => Promise<void>;
}

export interface Turn {
  /** Goes before the prompt. Other threads begin with the same text, so the provider should be able to cache it. */
  shared?: string;
  prompt: string;
  /** Interrupts the turn, which then throws its reason. */
  signal: AbortSignal;
  /** Never fails: what went wrong is the result. */
  callTool: (name: string, input: unknown) => Promise<ToolResult>;
  /** Hears that the model has begun to respond, and so has read the prompt. It may be called more than once. */
  onResponse: () => void;
  /** Hears the thread's tokens so far. */
  onTokens: (tokens: Tokens) => void;
  /** Hears that this model answers in place of the thread's. */
  onSwitch: (model: string) => void;
}

/** Why a worker was cut short. A `run` fault would meet every later worker too, and a `passing` one is waited out. */
export class AgentFault extends OperatorError {
  constructor(
    readonly scope: 'passing' | 'worker' | 'run',
    cause: string,
    next: string,
    /** Where it is known to lie with the choice of model, or with what that was sent. */
    readonly about?: 'model' | 'prompt',
  ) {
    super(redact(cause).replace(/\s+/g, ' ').slice(0, 600), next);
  }
}

/** Starts the agent to ask it. The answer is the fault when it cannot be used. */
export async function withAgent<T>(agent: Agent, ask: (connection: Connection) => Promise<T>): Promise<T | AgentFault> {
  try {
    const connection = await agent.connect();
    return await ask(connection).finally(connection.close);
  } catch (error) {
    if (error instanceof AgentFault) return error;
    throw error;
  }
}

export const checkAgent = (agent: Agent): Promise<AgentStatus | AgentFault> =>
  withAgent(agent, (connection) => connection.status());
