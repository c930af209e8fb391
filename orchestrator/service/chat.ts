import { AgentFault, checkAgent } from '../agents/agent.ts';
import { agentFor } from '../agents/index.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { readChat } from '../bundle/chat.ts';
import type { Chat, ChatTurn } from '../contracts/api.ts';
import type { Stop } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { EngineChoice } from '../contracts/request.ts';
import { readSettings } from '../intake/settings.ts';
import { redact } from '../text/redact.ts';
import { askAboutRun } from '../workers/ask.ts';
import { asUnavailable, Refusal } from './refusal.ts';

// Finding out starts the agent, which is too slow for every page.
const STATUS_MILLISECONDS = 60_000;
const MOST_OPEN_QUESTIONS = 2;

const SWITCHED_OFF: Stop = {
  cause: 'This server uses the embedded engine alone.',
  next: `Start it with --engine auto to use ${agentFor().name}.`,
};

const BROKE: Stop = { cause: 'The server failed to answer.', next: "See the server's log, and ask again." };

/** Questions to an agent about runs. A server on the embedded engine never starts one. */
export class Chats {
  readonly #open = new Map<string, Promise<ChatTurn>>();
  /** By run: its last question, and how many turns came before that. */
  readonly #last = new Map<string, NonNullable<Chat['unanswered']> & { earlier: number }>();
  readonly #closing = new AbortController();
  #status: { at: number; problem: Promise<Stop | null> } | undefined;

  constructor(
    private readonly home: string,
    private readonly engine: EngineChoice,
  ) {}

  /** Why the agent cannot be used; null when it can. */
  async unavailable(): Promise<Stop | null> {
    if (this.engine === 'embedded') return SWITCHED_OFF;
    if (!this.#status || Date.now() - this.#status.at > STATUS_MILLISECONDS) {
      const problem = checkAgent(agentFor(this.engine)).then((status) =>
        status instanceof AgentFault ? { cause: status.message, next: 'See `replayx doctor`.' } : null,
      );
      this.#status = { at: Date.now(), problem };
    }
    return this.#status.problem;
  }

  async read(runId: string): Promise<Chat> {
    const unavailable = await this.unavailable();
    const [turns, last] = [readChat(this.home, runId), this.#last.get(runId)];
    const unanswered = last?.earlier === turns.length ? { question: last.question, stop: last.stop } : null;
    return { turns, unavailable, unanswered };
  }

  async ask(bundle: Bundle, question: string): Promise<ChatTurn> {
    const { runId } = bundle.request;
    const agent = agentFor(this.engine);
    const stop = await this.unavailable();
    if (stop) throw new Refusal('unavailable', stop.cause, stop.next);
    if (this.#open.has(runId) || this.#open.size >= MOST_OPEN_QUESTIONS) {
      throw new Refusal(
        'queue_full',
        `${agent.name} is still answering an earlier question.`,
        'Ask again in a minute.',
      );
    }
    const asked = { question: redact(question), earlier: readChat(this.home, runId).length };
    this.#last.set(runId, { ...asked, stop: null });
    const answer = readSettings({ dir: bundle.request.repo }).then((settings) =>
      askAboutRun({ agent, home: this.home, bundle, question, settings, signal: this.#closing.signal }),
    );
    this.#open.set(runId, answer);
    try {
      const turn = await answer;
      this.#last.delete(runId);
      return turn;
    } catch (error) {
      // The page that asked may be gone, and the next one must still learn of this.
      this.#last.set(runId, { ...asked, stop: error instanceof OperatorError ? error.stop : BROKE });
      return asUnavailable(error);
    } finally {
      this.#open.delete(runId);
    }
  }

  /** Drops the open questions, and waits until their copies are removed. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#open.values());
  }
}
