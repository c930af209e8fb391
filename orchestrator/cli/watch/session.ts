import { ReplayXError } from '../../client/index.ts';
import { decisionsOn, stateWords } from '../../contracts/action-words.ts';
import type { RunRow } from '../../contracts/api.ts';
import { messageOf, OperatorError } from '../../contracts/errors.ts';
import { coloursFor, oneLine } from '../terminal.ts';
import { readOverview } from './overview.ts';
import { itemsOf } from './screen.ts';
import type { Item, View } from './screen.ts';
import type { Server } from './server.ts';

const { bold, dim, red } = coloursFor(process.stdout);

interface Question {
  text: string;
  act: () => Promise<string>;
}

/** What is on the screen, and what each key does to it. */
export class Session {
  #overview: View['overview'] = { runs: [], running: 0, queued: 0, approvals: [] };
  #items: Item[] = [];
  #selectedId: string | undefined;
  #events: { id: string; events: View['events']; isFinal: boolean } | undefined;
  /** It is bound to the item that was shown when it was asked, whatever the list does meanwhile. */
  #question: Question | undefined;
  #answer: string[] = [];
  #problem: string[] = [];

  constructor(
    private readonly server: Server,
    /** A run to keep in the list, however old it is. */
    private readonly named?: RunRow,
  ) {
    this.#selectedId = named?.runId;
  }

  get view(): View {
    const selected = this.#selected;
    const events = this.#events?.id === selected?.id ? (this.#events?.events ?? []) : [];
    const keys = dim(
      ['↑↓ choose', ...Object.entries(this.#choices).map(([key, { name }]) => `${key} ${name}`), 'q quit'].join('   '),
    );
    const footer = this.#question ? [bold(`${this.#question.text} y/n`)] : [...this.#problem, ...this.#answer, keys];
    return { url: this.server.url, overview: this.#overview, items: this.#items, selected, events, footer };
  }

  async load(): Promise<void> {
    const overview = await this.server.ask('read', readOverview);
    const { named } = this;
    if (named && !overview.runs.some(({ runId }) => runId === named.runId)) overview.runs.push(named);
    if (this.#question) return;
    [this.#overview, this.#items] = [overview, itemsOf(overview)];
    const item = this.#selected;
    this.#selectedId = item?.id;
    if (!item || !('run' in item) || (this.#events?.id === item.id && this.#events.isFinal)) return;
    const { events } = await this.server.ask('read', (client, options) => client.readEvents(item.id, options));
    this.#events = { id: item.id, events, isFinal: item.run.state === 'finished' };
  }

  /** A server that restarts does not end the session. A revoked token does. */
  async reload(): Promise<void> {
    try {
      await this.load();
      this.#problem = [];
    } catch (error) {
      if (error instanceof ReplayXError && error.code === 'unauthenticated') throw error;
      this.#problem = problemLines(error);
    }
  }

  /** It changes the view at once, and again when it resolves. */
  async press(key: string): Promise<void> {
    const question = this.#question;
    [this.#question, this.#answer] = [question ? undefined : this.#choices[key], []];
    if (question && key === 'y') {
      this.#answer = ['Sending…'];
      this.#answer = await question.act().then((text) => [oneLine(text)], problemLines);
    }
    const step = question ? undefined : { up: -1, k: -1, down: 1, j: 1 }[key];
    const next = step && this.#items[this.#items.findIndex(({ id }) => id === this.#selected?.id) + step];
    if (next) this.#selectedId = next.id;
  }

  get #selected(): Item | undefined {
    return this.#items.find(({ id }) => id === this.#selectedId) ?? this.#items[0];
  }

  get #choices(): Record<string, Question & { name: string }> {
    const item = this.#selected;
    if (!item) return {};
    const { id } = item;
    if ('run' in item) {
      if (item.run.state === 'finished' || item.run.state === 'damaged') return {};
      const act = () =>
        this.server
          .ask('change', (client, options) => client.cancelRun(id, options))
          .then(() => `Cancelling run ${id}.`);
      return { c: { name: 'cancel', text: `Cancel run ${id}?`, act } };
    }
    const choices = decisionsOn(item.approval).map(({ decision, label }) => {
      const act = async () => {
        const decided = await this.server.ask('change', (client, options) => client[decision](id, options));
        return `${stateWords(decided)}. ${decided.stop?.cause ?? decided.url ?? ''}`;
      };
      const key = decision === 'approve' ? 'a' : 'd';
      return [key, { name: label.toLowerCase(), text: `${label} ${id}, as shown above?`, act }] as const;
    });
    return Object.fromEntries(choices);
  }
}

function problemLines(error: unknown): string[] {
  const lines = error instanceof OperatorError ? [error.stop.cause, error.stop.next] : [messageOf(error)];
  return lines.map((line) => red(oneLine(line)));
}
