// The parts of Claude Code's stream-json protocol that ReplayX reads. Other fields are ignored, so newer versions can add them.
import * as z from 'zod';

export const Message = z.looseObject({ type: z.string(), subtype: z.string().optional() });
export type Message = z.infer<typeof Message>;

export const Reply = z.object({
  response: z.object({ request_id: z.string(), response: z.unknown().optional(), error: z.string().optional() }),
});

export const Request = z.object({ request_id: z.string(), request: z.looseObject({ subtype: z.string() }) });
export type Request = z.infer<typeof Request>['request'];

export const McpRequest = z.object({
  message: z.object({
    id: z.union([z.number(), z.string()]).optional(),
    method: z.string().optional(),
    params: z
      .object({
        protocolVersion: z.string().optional(),
        name: z.string().optional(),
        arguments: z.unknown().optional(),
      })
      .optional(),
  }),
});

export const Initialized = z.object({
  models: z.array(
    z.object({
      value: z.string(),
      resolvedModel: z.string().optional(),
      description: z.string().default(''),
      supportedEffortLevels: z.array(z.string()).optional(),
    }),
  ),
  account: z.object({
    apiProvider: z.string().optional(),
    apiKeySource: z.string().optional(),
    tokenSource: z.string().optional(),
    subscriptionType: z.string().nullish(),
  }),
});
export type Initialized = z.infer<typeof Initialized>;

export const Applied = z.object({
  applied: z.object({ model: z.string(), effort: z.union([z.string(), z.number()]).nullish() }),
});

export const TurnStarted = z.object({ tools: z.array(z.string()) });

const Count = z.int().nullish();
export const Usage = z.object({
  input_tokens: Count,
  cache_creation_input_tokens: Count,
  cache_read_input_tokens: Count,
  output_tokens: Count,
});
export type Usage = z.infer<typeof Usage>;

export const StreamEvent = z.object({
  event: z.object({
    type: z.string(),
    message: z.object({ usage: Usage.nullish() }).optional(),
    usage: Usage.nullish(),
  }),
});

export const Assistant = z.object({
  error: z.string().optional(),
  message: z.object({
    model: z.string().optional(),
    content: z.array(z.object({ name: z.string().optional(), input: z.unknown().optional() })),
  }),
});

export const RateLimit = z.object({ rate_limit_info: z.object({ status: z.string() }) });

export const Result = z.object({
  subtype: z.string(),
  is_error: z.boolean(),
  result: z.string().optional(),
  errors: z.array(z.string()).optional(),
  structured_output: z.unknown().optional(),
  terminal_reason: z.string().nullish(),
  api_error: z.string().nullish(),
  api_error_status: z.int().nullish(),
  /** Of the whole thread so far, by model. */
  modelUsage: z.record(
    z.string(),
    z.object({
      inputTokens: z.int(),
      cacheCreationInputTokens: z.int(),
      cacheReadInputTokens: z.int(),
      outputTokens: z.int(),
    }),
  ),
});
export type Result = z.infer<typeof Result>;
