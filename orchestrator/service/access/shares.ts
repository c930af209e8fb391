import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { makePrivateFolder } from '../../bundle/home.ts';
import type { Caller } from '../../contracts/api.ts';

type ShareCaller = Extract<Caller, { kind: 'share' }>;

const KEY_BYTES = 32;

/** Signs links to one run, as `RUN.SECONDS.SIGNATURE`. Deleting the key's file and restarting voids them all. */
export class Shares {
  readonly #key: Buffer;

  constructor(home: string) {
    const file = path.join(makePrivateFolder(path.join(home, 'keys')), 'share.key');
    if (fs.statSync(file, { throwIfNoEntry: false })?.size !== KEY_BYTES) {
      fs.writeFileSync(file, randomBytes(KEY_BYTES), { mode: 0o600, flush: true });
    }
    this.#key = fs.readFileSync(file);
  }

  sign(runId: string, hours: number): { token: string; expiresAt: string } {
    const seconds = Math.ceil(Date.now() / 1000 + hours * 3600);
    return { token: this.#signed(runId, seconds), expiresAt: new Date(seconds * 1000).toISOString() };
  }

  /** Null when the token was changed or has expired. */
  open(token: string): ShareCaller | null {
    const share = this.read(token);
    return share && Date.parse(share.expiresAt) > Date.now() ? share : null;
  }

  /** What a token grants or once granted. Null when it was changed. */
  read(token: string): ShareCaller | null {
    const [runId = '', expiry] = token.split('.');
    const seconds = Number(expiry);
    const [given, right] = [Buffer.from(token), Buffer.from(this.#signed(runId, seconds))];
    const isSigned = given.length === right.length && timingSafeEqual(given, right);
    return isSigned ? { kind: 'share', runId, expiresAt: new Date(seconds * 1000).toISOString() } : null;
  }

  #signed(runId: string, seconds: number): string {
    const claim = `${runId}.${seconds}`;
    return `${claim}.${createHmac('sha256', this.#key).update(claim).digest('base64url')}`;
  }
}
