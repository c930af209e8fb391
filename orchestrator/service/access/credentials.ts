import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { readStored, toJson } from '../../bundle/files.ts';
import { makePrivateFolder } from '../../bundle/home.ts';
import { Name } from '../../contracts/api.ts';
import { sha256 } from '../../contracts/digest.ts';
import { hasCode } from '../../contracts/errors.ts';

const HOUR_MILLISECONDS = 3_600_000;
/** A token lasts until it is revoked. A session is a browser's, and a link starts one session. */
export const LIFETIME_HOURS = { token: Infinity, session: 7 * 24, link: 1 };

const Credential = z.strictObject({
  kind: z.enum(['token', 'session', 'link']),
  name: Name,
  createdAt: z.iso.datetime(),
  /** A browser sends its cookie to every port of a host, so also to another account's server, where it must be useless. */
  localOnly: z.boolean().optional(),
});
type Credential = z.infer<typeof Credential>;
type Kind = Credential['kind'];

/** Operators' secrets. Each is one file named by its digest, read at every use, so a change needs no restart. */
export class Credentials {
  readonly #folder: string;

  constructor(home: string) {
    this.#folder = path.join(home, 'keys', 'operators');
  }

  /** Returns the secret, which is stored nowhere. */
  issue(kind: Kind, name: string, localOnly?: boolean): string {
    this.#removeWhere(isExpired);
    const secret = `rx_${randomBytes(32).toString('base64url')}`;
    const credential: Credential = { kind, name, createdAt: new Date().toISOString(), localOnly };
    const draft = path.join(makePrivateFolder(this.#folder), `${process.pid}.draft`);
    fs.writeFileSync(draft, toJson(credential), { mode: 0o600, flush: true });
    fs.renameSync(draft, this.#fileOf(secret));
    return secret;
  }

  /** Null unless the secret is of this kind and still works. */
  find(kind: Kind, secret: string): Credential | null {
    const credential = read(this.#fileOf(secret));
    return credential?.kind === kind && !isExpired(credential) ? credential : null;
  }

  /** The operator whose secret of this kind it is. */
  nameOf(kind: Kind, secret: string): string | null {
    return this.find(kind, secret)?.name ?? null;
  }

  /** As `nameOf`, and the secret then no longer works. */
  spend(kind: Kind, secret: string): string | null {
    const name = this.nameOf(kind, secret);
    if (name) fs.rmSync(this.#fileOf(secret), { force: true });
    return name;
  }

  /** Starts a session with a token, or with a link, which is then spent. */
  signIn(kind: 'token' | 'link', secret: string, localOnly: boolean): { name: string; session: string } | null {
    const name = this.nameOf(kind, secret);
    if (!name) return null;
    const session = this.issue('session', name, localOnly);
    // A revocation that came in between has missed the new session.
    if (kind === 'link' ? this.spend(kind, secret) : this.nameOf(kind, secret)) return { name, session };
    this.spend('session', session);
    return null;
  }

  tokens(): Credential[] {
    const credentials = this.#files().flatMap((file) => read(file) ?? []);
    return credentials.filter(({ kind }) => kind === 'token').sort((a, b) => a.name.localeCompare(b.name));
  }

  /** Ends an operator's token, sessions and links. False when there were none. */
  revoke(name: string): boolean {
    const remove = () => this.#removeWhere((credential) => credential.name === name);
    // The second look finds a session that was started while the token still worked.
    return [remove(), remove()].includes(true);
  }

  #removeWhere(matches: (credential: Credential) => boolean): boolean {
    const files = this.#files().filter((file) => {
      const credential = read(file);
      return credential && matches(credential);
    });
    for (const file of files) fs.rmSync(file, { force: true });
    return files.length > 0;
  }

  #files(): string[] {
    const names = fs.existsSync(this.#folder) ? fs.readdirSync(this.#folder) : [];
    return names.filter((name) => /^[0-9a-f]{64}\.json$/.test(name)).map((name) => path.join(this.#folder, name));
  }

  #fileOf(secret: string): string {
    return path.join(this.#folder, `${sha256(secret)}.json`);
  }
}

/** Another process may remove the file at any moment. */
function read(file: string): Credential | null {
  try {
    return fs.existsSync(file) ? readStored(file, Credential) : null;
  } catch (error) {
    if (error instanceof Error && hasCode(error.cause, 'ENOENT')) return null;
    throw error;
  }
}

const isExpired = ({ kind, createdAt }: Credential): boolean =>
  Date.now() > Date.parse(createdAt) + LIFETIME_HOURS[kind] * HOUR_MILLISECONDS;
