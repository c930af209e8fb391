import { spawn } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import * as z from 'zod';
import { killGroup } from '../../workspace/process.ts';
import { watchGroup } from '../../workspace/reaper.ts';
import { AgentFault } from '../agent.ts';
import { lineFault, watchProgram } from '../watch-program.ts';
import { crashed, incompatible, NOT_INSTALLED, SILENT } from './faults.ts';
import type { Launch } from './launch.ts';
import { Message, Reply, Request } from './protocol.ts';

/** Requests only set things up. A model's time passes between them, under the worker's deadline. */
const REQUEST_SECONDS = 60;
const GRACE_MILLISECONDS = 2000;

/** One `claude --print` process, which holds one conversation: one JSON object a line, over its standard streams. */
export class ClaudeProcess {
  /** Hears all but requests and replies. What it throws ends the process. */
  onMessage: ((message: Message) => void) | undefined;
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  readonly #ending = new AbortController();
  readonly #pending = new Map<string, (reply: z.infer<typeof Reply>['response'] | AgentFault) => void>();
  #requests = 0;

  /** `answer` gives the result of Claude Code's request, or undefined for one that is not granted. */
  constructor(
    { flags, cwd, env }: Launch,
    private readonly answer: (request: Request) => Promise<object> | undefined,
  ) {
    this.#child = spawn('claude', flags, { cwd, env, detached: true });
    // In the middle of a turn, Claude Code goes on after its input has closed.
    const unwatch = watchGroup(this.#child.pid);
    this.#exited = new Promise((resolve) => this.#child.on('close', resolve)).then(unwatch);
    watchProgram(this.#child, {
      notInstalled: NOT_INSTALLED,
      crashed,
      onLine: (line) => this.#receive(line),
      onEnd: (fault) => this.#end(fault),
    });
  }

  /** Aborted, with the fault as its reason, once the process can no longer be used. */
  get ended(): AbortSignal {
    return this.#ending.signal;
  }

  async request<T>(subtype: string, params: object, schema: z.ZodType<T>): Promise<T> {
    this.ended.throwIfAborted();
    const id = String(++this.#requests);
    const timer = setTimeout(() => this.#end(SILENT), REQUEST_SECONDS * 1000);
    const reply = await new Promise<z.infer<typeof Reply>['response'] | AgentFault>((resolve) => {
      this.#pending.set(id, resolve);
      this.send({ type: 'control_request', request_id: id, request: { subtype, ...params } });
    });
    clearTimeout(timer);
    this.#pending.delete(id);
    if (reply instanceof Error) throw reply;
    if (reply.error) throw incompatible(`it refused ${subtype}: ${reply.error}`);
    const { data, error } = schema.safeParse(reply.response);
    if (error) throw incompatible(`its reply to ${subtype} is not understood: ${z.prettifyError(error)}`);
    return data;
  }

  send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** It is asked first, since it may be saving a renewed login. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    this.#child.kill('SIGTERM');
    const timer = setTimeout(() => killGroup(this.#child.pid), GRACE_MILLISECONDS);
    await this.#exited;
    clearTimeout(timer);
  }

  #receive(line: string): void {
    if (this.ended.aborted) return;
    try {
      const message = Message.parse(JSON.parse(line));
      if (message.type === 'control_response') {
        const { response } = Reply.parse(message);
        this.#pending.get(response.request_id)?.(response);
      } else if (message.type === 'control_request') {
        const { request_id: id, request } = Request.parse(message);
        void this.#reply(id, this.answer(request));
      } else this.onMessage?.(message);
    } catch (error) {
      this.#end(faultOf(error));
    }
  }

  async #reply(id: string, result: Promise<object> | undefined): Promise<void> {
    // Nobody is there to approve anything or to answer a question.
    const refusal = { subtype: 'error', error: 'ReplayX does not grant this request.' };
    const response = result ? { subtype: 'success', response: await result } : refusal;
    this.send({ type: 'control_response', response: { request_id: id, ...response } });
  }

  #end(fault: AgentFault): void {
    this.#ending.abort(fault);
    for (const settle of this.#pending.values()) settle(fault);
    void this.close();
  }
}

function faultOf(error: unknown): AgentFault {
  if (error instanceof AgentFault) return error;
  return lineFault(error, (detail) => incompatible(`one of its messages is not understood: ${detail}`));
}
