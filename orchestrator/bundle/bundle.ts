import { createPublicKey } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { artifactFile, artifactSchema } from '../contracts/artifacts.ts';
import type { Artifact, PhaseData, PhaseResult } from '../contracts/artifacts.ts';
import { FORMAT_VERSION, PHASES } from '../contracts/common.ts';
import type { Phase } from '../contracts/common.ts';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { NewEvent, RunEvent } from '../contracts/events.ts';
import { Receipt } from '../contracts/receipt.ts';
import { Request } from '../contracts/request.ts';
import { SEAL_FILE, SIGNER_FILE } from '../contracts/seal.ts';
import { redactProse } from '../text/prose.ts';
import type { Secrets } from '../text/secrets.ts';
import { eventLines, EventLog } from './event-log.ts';
import { EVENTS_FILE, inside, readStored, receiptFile, REQUEST_FILE, toJson } from './files.ts';
import { Halted, isOutOfSpace, outOfSpace } from './halted.ts';
import { secretsOf } from './held-secrets.ts';
import { artifactsFolder, makePrivateFolder } from './home.ts';
import { pemOf, signingKey } from './keys.ts';
import { lockRun } from './lock.ts';
import { WriteLease, replaced } from './lease.ts';
import { sealText } from './seal.ts';
import type { SealSubject } from './seal.ts';
import { readArtifactFile } from './upgrade.ts';

/** The file whose digest a phase's artifact carries. */
export function fileBefore(phase: Phase): string {
  const earlier = PHASES[PHASES.indexOf(phase) - 1];
  return earlier ? artifactFile(earlier) : REQUEST_FILE;
}

/** A run's folder. Each file appears whole or not at all, and nothing changes once it is sealed. */
export class Bundle {
  readonly dir: string;
  readonly request: Request;
  #events: EventLog;
  #lease: WriteLease | undefined;
  readonly #halt = new AbortController();
  readonly #listeners = new Set<(event: RunEvent) => void>();

  private constructor(dir: string) {
    this.dir = dir;
    this.request = readStored(path.join(dir, REQUEST_FILE), Request);
    this.#events = new EventLog(path.join(dir, EVENTS_FILE));
  }

  static create(home: string, request: Request, files: Record<string, Uint8Array> = {}): Bundle {
    const contents = { ...files, [REQUEST_FILE]: toJson(Request.parse(request)) };
    const parent = makePrivateFolder(artifactsFolder(home));
    const dir = path.join(parent, request.runId);
    const draft = fs.mkdtempSync(path.join(parent, `.new-${process.pid}-`));
    try {
      for (const [name, content] of Object.entries(contents)) {
        fs.writeFileSync(withFolder(inside(draft, name)), content, { flush: true });
      }
      fs.renameSync(draft, dir);
    } finally {
      fs.rmSync(draft, { recursive: true, force: true });
    }
    return new Bundle(dir);
  }

  static open(dir: string): Bundle {
    if (!fs.existsSync(path.join(dir, REQUEST_FILE))) {
      throw new OperatorError(`${dir} is not a run: it has no ${REQUEST_FILE}.`, 'See the runs with `replayx list`.');
    }
    return new Bundle(path.resolve(dir));
  }

  /** What this process knows of the run's secrets. None of them is in the folder. */
  get secrets(): Secrets {
    return secretsOf(this.request.runId);
  }

  get sealed(): boolean {
    return this.has(SEAL_FILE);
  }

  /** Aborts when a write was lost. Every later one is refused, so no result rests on a gap in the record. */
  get halted(): AbortSignal {
    return this.#halt.signal;
  }

  has(relative: string): boolean {
    return fs.existsSync(inside(this.dir, relative));
  }

  readArtifact<P extends Phase>(phase: P): Artifact<P> | null {
    if (!this.has(artifactFile(phase))) return null;
    return readArtifactFile(inside(this.dir, artifactFile(phase)), phase);
  }

  /** What a phase produced; null unless it is done. */
  dataOf<P extends Phase>(phase: P): PhaseData[P] | null {
    const artifact = this.readArtifact(phase);
    return artifact?.status === 'done' ? artifact.data : null;
  }

  writeArtifact<P extends Phase>(phase: P, result: PhaseResult<P>): void {
    const [file, before] = [artifactFile(phase), fileBefore(phase)];
    this.#guard(() => {
      if (this.has(file)) throw new Error(`${file} is already written in ${this.dir}.`);
    });
    if (!this.has(before)) throw new Error(`${file} cannot be written before ${before} in ${this.dir}.`);
    const previous = sha256(this.readFile(before));
    // The summary repeats what is stored already, and must agree with it.
    const stored = phase === 'postmortem' ? result : redactProse(result, this.secrets.known);
    const artifact = { formatVersion: FORMAT_VERSION, runId: this.request.runId, phase, previous, ...stored };
    this.writeFile(file, toJson(artifactSchema(phase).parse(artifact)));
  }

  readReceipt(id: string): Receipt {
    return readStored(inside(this.dir, receiptFile(id)), Receipt);
  }

  /** A run has hundreds of receipts, so they do not wait for the disk. */
  writeReceipt(receipt: Receipt): void {
    this.#replace(receiptFile(receipt.id), toJson(Receipt.parse(receipt)), { flush: false });
  }

  readFile(relative: string): Buffer {
    return fs.readFileSync(inside(this.dir, relative));
  }

  /** Returns the content's digest. */
  writeFile(relative: string, content: string | Uint8Array): string {
    this.#replace(relative, content, { flush: true });
    return sha256(content);
  }

  readEvents(): RunEvent[] {
    return eventLines(this.dir)
      .readNew()
      .filter((event) => event !== null);
  }

  emit(event: NewEvent): void {
    const stamped = this.#write(() => this.#events.append(redactProse(event, this.secrets.known)));
    for (const listener of this.#listeners) listener(stamped);
  }

  /** Hears the events emitted through this object, until the returned function is called. */
  onEvent(listener: (event: RunEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  seal(home: string, subject: SealSubject): void {
    const key = this.#write(() => signingKey(home));
    this.writeFile(SIGNER_FILE, pemOf(createPublicKey(key)));
    this.writeFile(SEAL_FILE, sealText(this.dir, this.request.runId, subject, key));
  }

  /** Makes this process the run's only writer, until the returned function is called. */
  lock(): () => void {
    const unlock = this.#guard(() => lockRun(this.dir));
    try {
      const release = this.takeOver();
      return () => (release(), unlock());
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** Shuts out whoever wrote the run before, alive or not. */
  takeOver(turn?: number): () => void {
    const lease = (this.#lease = this.#guard(() => new WriteLease(this.dir, turn)));
    this.#events = new EventLog(lease.events);
    if (!this.sealed) this.#guard(() => lease.renewEvents());
    return () => lease.release();
  }

  #replace(relative: string, content: string | Uint8Array, options: { flush: boolean }): void {
    const file = inside(this.dir, relative);
    // The draft lies beside the bundle, so a kill leaves nothing half written inside it.
    const draft = this.#lease?.draft ?? path.join(path.dirname(this.dir), `.${path.basename(this.dir)}.draft`);
    this.#write(() => {
      fs.writeFileSync(draft, content, { ...options, mode: 0o600 });
      fs.renameSync(draft, withFolder(file));
    });
  }

  #write<T>(write: () => T): T {
    return this.#guard(() => {
      if (this.sealed) throw new Error(`${this.dir} is sealed and never changes. Start a new run.`);
      return write();
    });
  }

  #guard<T>(write: () => T): T {
    this.halted.throwIfAborted();
    try {
      return write();
    } catch (error) {
      if (error instanceof Halted) this.#halt.abort(error);
      if (this.#lease?.held === false) this.#halt.abort(replaced(this.dir));
      if (isOutOfSpace(error)) this.#halt.abort(outOfSpace(this.request.runId, error));
      this.halted.throwIfAborted();
      throw error;
    }
  }
}

function withFolder(file: string): string {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  return file;
}
