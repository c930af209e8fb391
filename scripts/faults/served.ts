import { API_ROOT } from '../../orchestrator/contracts/api.ts';
import { Credentials } from '../../orchestrator/service/access/credentials.ts';
import { until } from './world.ts';
import type { Started, World } from './world.ts';

/** A server that is started again after each kill, and a client that repeats what got no answer. */
export class Served {
  process: Started | undefined;
  #url = '';
  readonly #token: string;

  constructor(
    private readonly world: World,
    private readonly env: Record<string, string>,
  ) {
    this.#token = new Credentials(world.home).issue('token', 'ada');
  }

  async restart(): Promise<void> {
    await this.process?.kill();
    const flags = ['--api-only', '--port', '0', '--engine', 'embedded', '--repo', this.world.repo];
    const { output, isOver } = (this.process = this.world.start(['serve', ...flags], this.env));
    await until('the server is up', () => isOver() || output().includes('Sign in'));
    if (isOver()) throw new Error(`The server did not start: ${output()}`);
    this.#url = /http:\S+/.exec(output())?.[0] ?? '';
  }

  /** A refusal is an answer too. With a body it is a POST. */
  async call<T>(route: string, body?: object, key = 'unused'): Promise<T> {
    const headers = {
      authorization: `Bearer ${this.#token}`,
      'content-type': 'application/json',
      'idempotency-key': key,
    };
    const request = { headers, ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    for (const latest = performance.now() + 120_000; ; await new Promise((resolve) => setTimeout(resolve, 50))) {
      try {
        return (await (await fetch(this.#url + API_ROOT + route, request)).json()) as T;
      } catch (error) {
        if (performance.now() > latest) throw error;
      }
    }
  }
}
