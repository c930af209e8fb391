import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setMaxListeners } from 'node:events';
import * as z from 'zod';
import { killGroup } from '../../workspace/process.ts';
import { lineFault, watchProgram } from '../watch-program.ts';
import { crashed, incompatible, NOT_INSTALLED, refused, SILENT } from './faults.ts';
import type { AgentFault } from '../agent.ts';
import { Message } from './protocol.ts';

/** Requests only start or stop things. A model's time passes between them, under the worker's deadline. */
const REQUEST_SECONDS = 60;
const GRACE_MILLISECONDS = 2000;
const METHOD_NOT_FOUND = -32_601;

interface Listener {
  hear: (method: string, params: unknown) => void;
  /** The result of a request, or undefined for one that is not granted. */
  answer: (method: string, params: unknown) => Promise<object> | undefined;
}

/** One `codex app-server` process: JSON-RPC over its standard streams, one object a line. */
export class AppServer {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  readonly #ending = new AbortController();
  readonly #pending = new Map<unknown, (reply: Message | AgentFault) => void>();
  readonly #listeners = new Map<string, Listener>();
  #requests = 0;

  constructor(flags: string[]) {
    // It starts outside any project, whose configuration it would read.
    this.#child = spawn('codex', ['app-server', ...flags], { cwd: '/', detached: true });
    this.#exited = new Promise((resolve) => this.#child.on('close', resolve));
    setMaxListeners(0, this.ended);
    watchProgram(this.#child, {
      notInstalled: NOT_INSTALLED,
      crashed,
      onLine: (line) => this.#receive(line),
      onEnd: (fault) => this.#end(fault),
    });
  }

  /** Aborted, with the fault as its reason, once the server can no longer be used. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  async request<T>(method: string, params: object, schema: z.ZodType<T>): Promise<T> {
    this.ended.throwIfAborted();
    const id = ++this.#requests;
    const timer = setTimeout(() => this.#pending.get(id)?.(SILENT), REQUEST_SECONDS * 1000);
    const reply = await new Promise<Message | AgentFault>((resolve) => {
      this.#pending.set(id, resolve);
      this.#send({ id, method, params });
    });
    clearTimeout(timer);
    this.#pending.delete(id);
    if (reply instanceof Error) throw reply;
    if (reply.error) throw refused(method, reply.error.message);
    const { data, error } = schema.safeParse(reply.result);
    if (error) throw incompatible(`its reply to ${method} is not understood: ${z.prettifyError(error)}`);
    return data;
  }

  notify(method: string): void {
    this.#send({ method });
  }

  /** Hears one thread's notifications and requests, until the returned function is called. */
  listen(threadId: string, listener: Listener): () => void {
    this.#listeners.set(threadId, listener);
    return () => void this.#listeners.delete(threadId);
  }

  /** Codex ends when its input closes. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    const timer = setTimeout(() => killGroup(this.#child.pid), GRACE_MILLISECONDS);
    await this.#exited;
    clearTimeout(timer);
  }

  #send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  #receive(line: string): void {
    try {
      const message = Message.parse(JSON.parse(line));
      const { id, method, params } = message;
      const listener = this.#listeners.get(params?.threadId ?? '');
      if (method === undefined) this.#pending.get(id)?.(message);
      else if (id === undefined) listener?.hear(method, params);
      else void this.#reply(id, listener?.answer(method, params));
    } catch (error) {
      this.#end(lineFault(error, (detail) => incompatible(`a message of its server is not understood: ${detail}`)));
    }
  }

  async #reply(id: string | number, result: Promise<object> | undefined): Promise<void> {
    // Nobody is there to approve anything or to answer a question.
    const refusal = { code: METHOD_NOT_FOUND, message: 'ReplayX does not grant this request.' };
    this.#send(result ? { id, result: await result } : { id, error: refusal });
  }

  #end(fault: AgentFault): void {
    this.#ending.abort(fault);
    this.#child.stdin.end();
    for (const settle of this.#pending.values()) settle(fault);
  }
}
