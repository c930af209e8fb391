import { sumTokens } from '../../contracts/worker.ts';
import type { Tokens } from '../../contracts/worker.ts';
import type { Result, Usage } from './protocol.ts';

/** A thread's tokens. They are counted as each reply streams, so that a budget can end a turn. */
export class Meter {
  #before = sumTokens([]);
  #reply: Usage = {};

  get tokens(): Tokens {
    const { input_tokens: fresh, cache_creation_input_tokens: stored } = this.#reply;
    const { cache_read_input_tokens: cached, output_tokens: output } = this.#reply;
    return sumTokens([this.#before, tokensOf((fresh ?? 0) + (stored ?? 0), cached ?? 0, output ?? 0)]);
  }

  startReply(usage: Usage): void {
    [this.#before, this.#reply] = [this.tokens, usage];
  }

  /** The counts are the reply's so far, and those that have not changed may be left out. */
  updateReply(usage: Usage): void {
    this.#reply = { ...this.#reply, ...Object.fromEntries(Object.entries(usage).filter(([, count]) => count)) };
  }

  /** A result also counts the calls that did not stream, such as one that shortens a long conversation. */
  endTurn({ modelUsage }: Result): void {
    const reported = sumTokens(
      Object.values(modelUsage).map((used) =>
        tokensOf(used.inputTokens + used.cacheCreationInputTokens, used.cacheReadInputTokens, used.outputTokens),
      ),
    );
    [this.#before, this.#reply] = [reported.total > this.tokens.total ? reported : this.tokens, {}];
  }
}

const tokensOf = (input: number, cached: number, output: number): Tokens => ({
  input,
  cached,
  output,
  total: input + output,
});
