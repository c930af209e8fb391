import { createHash } from 'node:crypto';
import http from 'node:http';
import type { LoadCurves, LoadResult } from '../../contracts/telemetry.ts';
import { pathShape } from '../otlp/conventions.ts';
import { Step } from '../steps.ts';
import { HOST } from './loopback.ts';
import type { Plan } from './plan.ts';

const ROUNDS = 16;
const MOST_ANSWERS = 40;
const ANSWER_MILLISECONDS = 10_000;

interface Asked {
  method: string;
  target: string;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

interface Answer {
  /** 0 when there was none. */
  status: number;
  headers: http.IncomingHttpHeaders;
  body: Buffer;
}

/** Passes requests to the service and measures them from outside, in rounds of equal count. */
export class Traffic {
  readonly rounds: Step[] = [];
  readonly memory: LoadCurves['memory'] = [];
  readonly statuses: LoadResult['statuses'] = {};
  /** The requests that were sent, and those of them that count towards the plan. */
  sent = 0;
  counted = 0;
  readonly #agent = new http.Agent({ keepAlive: true });
  readonly #samples = new Map<number, { asked: Asked; answer: Answer }>();
  readonly #open = new Set<Promise<unknown>>();
  readonly #roundSize: number;
  #pause: Promise<unknown> | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly port: number,
    private readonly readMemory: () => Promise<number>,
  ) {
    this.#roundSize = Math.ceil(plan.count / ROUNDS);
  }

  get isDone(): boolean {
    return this.counted >= this.#roundSize * ROUNDS;
  }

  /** Null once the plan's count is reached. */
  async pass(asked: Asked): Promise<Answer | null> {
    while (this.#pause) await this.#pause;
    if (this.isDone) return null;
    const counts = isToRoute(this.plan.route, asked);
    const index = Math.floor(this.counted / this.#roundSize);
    const answer = this.#measure(asked, counts ? (this.rounds[index] ??= new Step(index)) : null);
    this.#open.add(answer);
    this.sent++;
    if (counts && ++this.counted % this.#roundSize === 0) this.#pause = this.#endRound();
    return answer.finally(() => this.#open.delete(answer));
  }

  /** Sends the sampled requests once more, to see whether the service still answers them as it did. */
  async answers(): Promise<LoadResult['answers']> {
    await this.#pause;
    const answers: LoadResult['answers'] = [];
    for (const [request, { asked, answer }] of [...this.#samples].sort(([a], [b]) => a - b)) {
      const route = `${asked.method} ${encodeURI(pathShape(asked.target)).slice(0, 100)}`;
      const [body, again] = [answer, await this.#send(asked)].map((each) => digest(String(each.status), each.body));
      answers.push({
        route,
        request,
        status: answer.status,
        bytes: answer.body.length,
        body: body ?? 0,
        again: again ?? 0,
      });
    }
    return answers;
  }

  /** Memory is read with no request under way. */
  async #endRound(): Promise<void> {
    await Promise.all(this.#open);
    this.memory.push([this.counted, await this.readMemory()]);
    this.#pause = undefined;
  }

  async #measure(asked: Asked, round: Step | null): Promise<Answer> {
    const started = performance.now();
    const answer = await this.#send(asked);
    round?.add(performance.now() - started, answer.status === 0 || answer.status >= 500);
    this.statuses[answer.status] = (this.statuses[answer.status] ?? 0) + 1;
    // The lowest digests are the same sample in every run, whatever order the requests come in.
    const key = digest(`${asked.method} ${asked.target}`, asked.body);
    if (!this.#samples.has(key)) this.#samples.set(key, { asked, answer });
    if (this.#samples.size > MOST_ANSWERS) this.#samples.delete(Math.max(...this.#samples.keys()));
    return answer;
  }

  #send({ method, target, headers, body }: Asked): Promise<Answer> {
    const options = { host: HOST, port: this.port, agent: this.#agent, timeout: ANSWER_MILLISECONDS };
    return new Promise((resolve) => {
      const unanswered = () => resolve({ status: 0, headers: {}, body: Buffer.alloc(0) });
      const request = http.request({ ...options, method, path: target, headers }, (response) => {
        const answered = (all: Buffer) =>
          resolve({ status: response.statusCode ?? 0, headers: response.headers, body: all });
        bodyOf(response).then(answered, unanswered);
      });
      request
        .on('timeout', () => request.destroy())
        .on('error', unanswered)
        .end(body);
    });
  }
}

export const bodyOf = async (message: http.IncomingMessage): Promise<Buffer> => Buffer.concat(await message.toArray());

const digest = (head: string, body: Buffer): number =>
  createHash('sha1').update(head).update(body).digest().readUInt32BE();

/** A route's parameters may be written `:id`, `{id}`, `<id>` or `[id]`, and its router may be mounted under a prefix. */
function isToRoute(route: string | null, { method, target }: Asked): boolean {
  if (route === null) return true;
  const [wanted, template = ''] = route.split(/ (.*)/);
  const [parts = [], path = []] = [template, target.split('?')[0] ?? ''].map((text) => text.split('/').filter(Boolean));
  const offset = template.includes('*') ? 0 : path.length - parts.length;
  const fits = (part: string, index: number) => /[:{<[*]/.test(part) || part === path[offset + index];
  return method === wanted && offset >= 0 && (parts.length > 0 || offset === 0) && parts.every(fits);
}
