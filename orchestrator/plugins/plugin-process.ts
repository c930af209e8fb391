import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import path from 'node:path';
import { messageOf } from '../contracts/errors.ts';
import { PACKAGE_ROOT } from '../contracts/installation.ts';
import type { Calls, Question, Reply } from './messages.ts';

const HOST = path.join(PACKAGE_ROOT, 'dist/plugin-host/main.mjs');

interface Pending {
  settle: (reply: { value: unknown } | { error: string }) => void;
  answer: (question: unknown) => Promise<unknown>;
}

/** One plugin's process. Each call has `seconds` of its own, not counting those that it waits for ReplayX. */
export class PluginProcess {
  readonly #child: ChildProcess;
  readonly #pending = new Map<number, Pending>();
  #calls = 0;
  #whyEnded: string | undefined;

  constructor(private readonly seconds: number) {
    // No relative path leads into a checkout, no secret is in its variables, and standard output stays ReplayX's.
    this.#child = fork(HOST, {
      cwd: '/',
      env: { NODE_ENV: 'production' },
      // What a required ES module imports would pass by the hooks. Later Nodes warn of the only hooks that Node 20 has.
      execArgv: ['--no-experimental-require-module', '--disable-warning=DEP0205'],
      serialization: 'advanced',
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    this.#child
      .on('message', (message: Question | Reply | null) => this.#hear(message))
      .on('error', (error) => this.end(`its process failed (${error.message})`))
      .on('exit', (status, signal) => this.end(`its process ended with ${signal ?? `status ${status}`}`));
  }

  /** Rejects when the plugin throws, ends or runs out of time. `answer` takes its questions meanwhile. */
  call<M extends keyof Calls>(method: M, input: Calls[M], answer?: Pending['answer']): Promise<unknown> {
    if (this.#whyEnded) return Promise.reject(new Error(this.#whyEnded));
    const id = ++this.#calls;
    let [timer, questions]: [NodeJS.Timeout | undefined, number] = [undefined, 0];
    const startClock = () => {
      const why = `it gave no answer in ${this.seconds} seconds, which \`budgets.pluginSeconds\` sets`;
      if (questions === 0 && this.#pending.has(id)) timer = setTimeout(() => this.end(why), this.seconds * 1000);
    };
    return new Promise((resolve, reject) => {
      this.#pending.set(id, {
        settle: (reply) => {
          clearTimeout(timer);
          this.#pending.delete(id);
          if ('error' in reply) reject(new Error(reply.error));
          else resolve(reply.value);
        },
        async answer(question) {
          clearTimeout(timer);
          questions++;
          try {
            return await answer?.(question);
          } finally {
            questions--;
            startClock();
          }
        },
      });
      startClock();
      this.#child.send({ type: 'call', id, method, input });
    });
  }

  /** Calls that wait, and all later ones, fail for this reason. */
  end(why: string): void {
    this.#whyEnded ??= why;
    this.#child.kill('SIGKILL');
    for (const { settle } of this.#pending.values()) settle({ error: this.#whyEnded });
  }

  #hear(message: Question | Reply | null): void {
    if (message?.type === 'reply') this.#pending.get(message.id)?.settle(message);
    if (message?.type !== 'question') return;
    const reply = (content: object) => this.#child.send({ type: 'reply', id: message.id, ...content }, () => undefined);
    this.#pending
      .get(message.during)
      ?.answer(message.input)
      .then(
        (value) => reply({ value }),
        (error: unknown) => reply({ error: messageOf(error) }),
      );
  }
}
