import { AgentFault } from '../agent.ts';
import type { Thread, ThreadOptions, Turn } from '../agent.ts';
import type { Launch } from './launch.ts';
import { Session } from './session.ts';
import type { Started } from './session.ts';

/** The threads of one connection. */
export class Threads {
  readonly #sessions = new Set<Session>();
  #marksShared: boolean;

  constructor(private readonly launch: Launch) {
    this.#marksShared = !/^(1|true|yes|on)$/i.test(launch.env.DISABLE_PROMPT_CACHING ?? '');
  }

  async start(options: ThreadOptions): Promise<Thread & Started> {
    let [session, started] = await this.#open(options);
    const runTurn = async (turn: Turn): Promise<string> => {
      const isMarked = this.#marksShared && Boolean(turn.shared);
      let hasResponded = false;
      const onResponse = () => ((hasResponded = true), turn.onResponse());
      try {
        return await session.runTurn({ ...turn, onResponse }, isMarked);
      } catch (error) {
        if (!isMarked || hasResponded || !(error instanceof AgentFault && /cache_control/.test(error.message)))
          throw error;
        // A request may have four marks, of which Claude Code uses three today, and some gateways take none.
        this.#marksShared = false;
        await this.#close(session);
        [session] = await this.#open(options);
        return session.runTurn(turn, false);
      }
    };
    return { ...started, runTurn, close: () => this.#close(session) };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#sessions].map((session) => this.#close(session)));
  }

  async #open(options: ThreadOptions): Promise<[Session, Started]> {
    const session = new Session(this.launch, options);
    this.#sessions.add(session);
    try {
      return [session, await session.start()];
    } catch (error) {
      await this.#close(session);
      throw error;
    }
  }

  async #close(session: Session): Promise<void> {
    await session.close();
    this.#sessions.delete(session);
  }
}
