import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import { type Item, type Request, spoken, textOf } from './request.ts';

const LEAST_CACHED = 1024;
const CACHE_STEP = 128;

/** Text that spells a special token is ordinary text. */
const tokensOf = (text: string) => encode(text, { disallowedSpecial: new Set() });
const framed = (item: Item) => `<${item.role ?? item.name ?? 'result'}>\n${textOf(item)}\n`;

export const outputTokens = (items: Item[]): number => tokensOf(items.map(framed).join('')).length;

/** A provider's prompt cache. */
export class PromptCache {
  readonly #prompts: { key: string; tokens: number[] }[] = [];

  /** Counts a request's prompt. Call it as the response begins, for later requests find the prompt from then on. */
  admit({ text, instructions, tools, input, prompt_cache_key: key }: Request): { prompt: number; cached: number } {
    const schema = text?.format ? JSON.stringify(text.format.schema) : '';
    const parts = [schema, instructions, ...tools.map((tool) => JSON.stringify(tool)), ...spoken(input).map(framed)];
    const tokens = parts.flatMap(tokensOf);
    const earlier = this.#prompts.filter((each) => each.key === key);
    const shared = Math.max(0, ...earlier.map((each) => sharedLength(each.tokens, tokens)));
    if (key !== undefined) this.#prompts.push({ key, tokens });
    return { prompt: tokens.length, cached: shared < LEAST_CACHED ? 0 : shared - (shared % CACHE_STEP) };
  }
}

function sharedLength(one: number[], other: number[]): number {
  const differs = one.findIndex((token, index) => token !== other[index]);
  return differs < 0 ? one.length : differs;
}
