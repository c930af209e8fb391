// What a Responses provider is asked, and what a model may answer.
import * as z from 'zod';

const Parts = z.array(z.looseObject({ type: z.string(), text: z.string().optional() }));
const Item = z.looseObject({
  type: z.string(),
  role: z.string().optional(),
  content: Parts.nullish(),
  name: z.string().optional(),
  call_id: z.string().optional(),
  arguments: z.unknown().optional(),
  input: z.string().optional(),
  output: z.union([z.string(), Parts]).optional(),
});
export type Item = z.infer<typeof Item>;

const Schema = z.record(z.string(), z.unknown());
const Tool = z.looseObject({
  type: z.string(),
  name: z.string().optional(),
  description: z.string().optional(),
  parameters: Schema.optional(),
});

export const Request = z.object({
  instructions: z.string().default(''),
  tools: z.array(Tool).default([]),
  input: z.array(Item),
  text: z.object({ format: z.object({ schema: Schema }).nullish() }).nullish(),
  prompt_cache_key: z.string().optional(),
});
export type Request = z.infer<typeof Request>;

/** A function takes `arguments`. A custom tool, such as `apply_patch`, takes text as `input`. */
const ToolCall = z.strictObject({ tool: z.string(), arguments: Schema.optional(), input: z.string().optional() });
export const ToolCalls = z.strictObject({ calls: z.array(ToolCall).min(1) });
export const FinalAnswer = z.strictObject({ answer: z.union([z.string(), Schema]) });
export const Answer = z.union([ToolCalls, FinalAnswer]);
export type Answer = z.infer<typeof Answer>;

export const isResult = ({ type }: Item): boolean => type.endsWith('_call_output');

/** The relay's reasoning items are empty, and only mark that a response has begun. */
export const spoken = (items: Item[]): Item[] => items.filter(({ type }) => type !== 'reasoning');

export function textOf(item: Item): string {
  const held = item.content ?? item.output ?? item.input ?? item.arguments ?? item;
  if (typeof held === 'string') return held;
  const parts = item.content ?? item.output;
  return Array.isArray(parts) ? parts.map(({ type, text }) => text ?? `[${type}]`).join('\n') : JSON.stringify(held);
}

/** An answer as the items of a response. `id` is unique in its conversation. */
export function itemsOf(answer: Answer, id: string): Item[] {
  if ('calls' in answer) {
    return answer.calls.map(({ tool: name, input, arguments: given = {} }, index) => {
      const call = { name, call_id: `call_${id}_${index + 1}` };
      return input === undefined
        ? { type: 'function_call', ...call, arguments: JSON.stringify(given) }
        : { type: 'custom_tool_call', ...call, input };
    });
  }
  const text = typeof answer.answer === 'string' ? answer.answer : JSON.stringify(answer.answer);
  return [{ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] }];
}
