// The folder between evaluations and those who answer. Each turn of a worker is a conversation, in a folder with a
// random name: `request.json` is its newest request, `answer-N.json` answers the Nth, and `claim` says who has it.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { Answer, Request } from './request.ts';

export const POLL_MILLISECONDS = 250;

const Queued = z.object({
  worker: z.string(),
  /** The evaluation's process. */
  pid: z.int(),
  number: z.int(),
  /** When it was asked. */
  since: z.number(),
  /** How many items the request before it had. */
  seen: z.int(),
  request: Request,
});
export type Queued = z.infer<typeof Queued>;

export const randomName = (bytes: number): string => randomBytes(bytes).toString('hex');
export const codeOf = (error: unknown): unknown => (error instanceof Error && 'code' in error ? error.code : null);

/** Readers see all of the file or none. */
export function writeWhole(file: string, text: string): void {
  const draft = `${file}.${randomName(4)}.draft`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(draft, text);
  fs.renameSync(draft, file);
}

export class Conversation {
  readonly folder: string;

  constructor(
    dir: string,
    readonly name = randomName(4),
  ) {
    this.folder = path.join(dir, name);
  }

  /** Null when the file is not there, as after the conversation's end. */
  read(name: string): string | null {
    try {
      return fs.readFileSync(path.join(this.folder, name), 'utf8');
    } catch (error) {
      if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
      throw error;
    }
  }

  write(name: string, text: string): void {
    writeWhole(path.join(this.folder, name), text);
  }

  /** The newest request. Null once the conversation or its evaluation has ended. */
  queued(): Queued | null {
    const text = this.read('request.json');
    const queued = text === null ? null : Queued.parse(JSON.parse(text));
    return queued && isRunning(queued.pid) ? queued : null;
  }

  answerTo(number: number): Answer | null {
    const text = this.read(`answer-${number}.json`);
    return text === null ? null : Answer.parse(JSON.parse(text));
  }

  answer(number: number, answer: Answer): void {
    this.write(`answer-${number}.json`, JSON.stringify(answer));
  }

  /** Queues a request, and waits for its answer. */
  async ask(worker: string, request: Request, signal: AbortSignal): Promise<Answer> {
    const before = this.queued();
    const [number, seen] = [(before?.number ?? 0) + 1, before?.request.input.length ?? 0];
    const queued: Queued = { worker, pid: process.pid, number, since: Date.now(), seen, request };
    this.write('request.json', JSON.stringify(queued));
    for (;;) {
      await sleep(POLL_MILLISECONDS, undefined, { signal });
      const answer = this.answerTo(number);
      if (answer) return answer;
    }
  }

  end(): void {
    if (!fs.existsSync(this.folder)) return;
    // It is moved first, so that a claim that comes late cannot write into it while it is removed.
    fs.rmSync(path.join(this.folder, 'request.json'), { force: true });
    fs.renameSync(this.folder, `${this.folder}.ended`);
    fs.rmSync(`${this.folder}.ended`, { recursive: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}
