import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import type { Ask, Outcome, Scenario } from '../languages/scenarios.ts';
import type { Execution } from '../workspace/command.ts';
import { Talk } from '../workspace/talk.ts';

/** A scenario that brings its server down costs a new start. */
const MOST_STARTS = 10;
/** Beyond a scenario's own limit, for a first load of the project's modules or a busy machine. */
const PATIENCE = 8;

const Answer = z.nullable(
  z.object({
    seen: z.record(z.string(), z.array(z.string())),
    end: z.string(),
    isMisuse: z.boolean(),
    path: z.array(z.number()),
    cost: z.number().min(0),
    milliseconds: z.number().min(0),
    waited: z.number().nullable(),
  }),
);

export type Manner = Omit<Ask, 'scenarios' | 'changed' | 'mayHang'>;

/** The server did not start, or has been brought down too often. */
export class NoServer extends Error {}

/** A process of the project's runner that runs scenarios on one side. It is started again when one brings it down. */
export class Server {
  private running: { talk: Talk; ended: Promise<Execution>; hasEnded: boolean } | undefined;
  private starts = 0;

  constructor(
    private readonly launch: (talk: Talk) => Promise<Execution>,
    private readonly changed: Ask['changed'],
  ) {}

  /** Null stands for a scenario that had to be stopped. */
  async run(scenarios: Scenario[], manner: Manner): Promise<(Outcome | null)[]> {
    const outcomes: (Outcome | null)[] = [];
    while (outcomes.length < scenarios.length) {
      const changed = this.running ? undefined : this.changed;
      const running = this.running ?? (await this.start());
      const rest = scenarios.slice(outcomes.length).map(({ origin, text }) => ({ origin, text }));
      running.talk.send(
        JSON.stringify({ ...manner, changed, mayHang: this.starts > 1, scenarios: rest } satisfies Ask),
      );
      let since = performance.now();
      while (outcomes.length < scenarios.length) {
        const lines = running.talk.read();
        outcomes.push(...lines.map(outcomeIn));
        if (lines.length > 0) since = performance.now();
        else if (running.hasEnded || performance.now() - since > PATIENCE * manner.milliseconds) break;
        if (outcomes.length < scenarios.length) await sleep(scenarios.length - outcomes.length > 30 ? 5 : 1);
      }
      if (outcomes.length >= scenarios.length) break;
      outcomes.push(null);
      await this.stop();
    }
    return outcomes.slice(0, scenarios.length);
  }

  /** The next scenario starts a new process. */
  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    running?.talk.stop();
    await running?.ended;
  }

  private async start(): Promise<NonNullable<Server['running']>> {
    if (++this.starts > MOST_STARTS) throw new NoServer('varied scenarios kept bringing the process down');
    const talk = new Talk();
    const running = { talk, ended: this.launch(talk), hasEnded: false };
    const end = () => (running.hasEnded = true);
    running.ended.then(end, end);
    this.running = running;
    while (!talk.read().includes('ready')) {
      if (running.hasEnded) {
        this.running = undefined;
        const said = (await running.ended).receipt.output.tail
          .split('\n')
          .find((line) => /error|not found/i.test(line));
        throw new NoServer(`the test runner did not run its scenarios${said ? ` (${said.trim().slice(0, 200)})` : ''}`);
      }
      await sleep(5);
    }
    return running;
  }
}

/** The project's code runs in the server, and could write anything. */
function outcomeIn(line: string): Outcome | null {
  try {
    return Answer.parse(JSON.parse(line));
  } catch (cause) {
    throw new NoServer('the process that ran its scenarios gave an answer that cannot be read', { cause });
  }
}
