// The parts of Codex's app-server protocol that ReplayX reads. Other fields are ignored, so newer versions can add them.
import * as z from 'zod';

export const Message = z.object({
  id: z.union([z.number(), z.string()]).optional(),
  method: z.string().optional(),
  params: z.looseObject({ threadId: z.string().nullish() }).nullish(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});
export type Message = z.infer<typeof Message>;

export const Ignored = z.unknown();

export const Initialized = z.object({ userAgent: z.string() });

export const AccountRead = z.object({
  account: z.object({ type: z.string() }).nullable(),
  requiresOpenaiAuth: z.boolean(),
});

export const ConfigRead = z.object({
  config: z.object({
    model: z.string().nullish(),
    model_provider: z.string().nullish(),
    mcp_servers: z.record(z.string(), z.unknown()).nullish(),
  }),
});

export const ModelList = z.object({
  data: z.array(
    z.object({
      model: z.string(),
      isDefault: z.boolean(),
      description: z.string().default(''),
      supportedReasoningEfforts: z.array(z.object({ reasoningEffort: z.string() })).default([]),
    }),
  ),
  nextCursor: z.string().nullish(),
});
export type ModelList = z.infer<typeof ModelList>;

export const Rerouted = z.object({ fromModel: z.string(), toModel: z.string() });

export const ThreadStarted = z.object({
  thread: z.object({ id: z.string() }),
  model: z.string(),
  reasoningEffort: z.string().nullable(),
  approvalPolicy: z.unknown(),
  sandbox: z.object({ type: z.string() }),
});

export const TurnStarted = z.object({ turn: z.object({ id: z.string() }) });

export const TurnError = z.object({
  message: z.string(),
  /** A name, or an object whose one key is the name. A form that is new leaves the message to speak alone. */
  codexErrorInfo: z
    .union([z.string(), z.record(z.string(), z.looseObject({ httpStatusCode: z.int().nullish() }))])
    .nullish()
    .catch(null),
});
export type TurnError = z.infer<typeof TurnError>;

export const TurnCompleted = z.object({ turn: z.object({ status: z.string(), error: TurnError.nullish() }) });

export const ItemEvent = z.object({ item: z.looseObject({ type: z.string() }) });
export const AgentMessage = z.object({ text: z.string() });
export const ToolCall = z.object({ tool: z.string(), arguments: z.unknown() });

export const TokenUsage = z.object({
  tokenUsage: z.object({
    total: z.object({ inputTokens: z.int(), cachedInputTokens: z.int(), outputTokens: z.int() }),
  }),
});
