import type { IncomingMessage } from 'node:http';
import { parse as parseCookies } from 'hono/utils/cookie';
import type { Caller, Level } from '../../contracts/api.ts';
import type { Refusal } from '../refusal.ts';
import { whyNotOwnAccount } from './account/account.ts';
import { Credentials } from './credentials.ts';
import { hasForeignOrigin, isFromThisMachine } from './origin.ts';
import type { Pass } from './pass.ts';
import { brokenLink, demand, expiredLink, endedSession, unknownCaller, unknownToken } from './rules.ts';
import { Shares } from './shares.ts';

export const SESSION_COOKIE = 'replayx_session';
/** Followed by the run id, so that one browser can hold several links. */
export const SHARE_COOKIE = 'replayx_share_';

/** Says who a request is from, and whether it may come in. */
export class Gate {
  readonly credentials: Credentials;
  readonly shares: Shares;

  constructor(
    home: string,
    /** On a server that others can reach, nobody counts as local. */
    private readonly exposed: boolean,
    /** An origin, such as `https://replayx.example.com`. */
    readonly publicUrl: string | undefined,
  ) {
    this.credentials = new Credentials(home);
    this.shares = new Shares(home);
  }

  /** Throws unless the request may use a route of this level. `runId` is the run it is about, and `link` its `?share=`. */
  async admit(request: IncomingMessage, level: Level, runId?: string, link?: string): Promise<Pass> {
    const pass = await this.#identify(request, runId, link);
    demand(pass.caller, level, runId);
    return pass;
  }

  /** Whether the request comes straight from the account that started this server. */
  async isLocal(request: IncomingMessage): Promise<boolean> {
    return (await this.#whyNotLocal(request)) === null;
  }

  /** The strongest standing that the request shows. */
  async #identify(request: IncomingMessage, runId?: string, link?: string): Promise<Pass> {
    const { authorization, cookie = '' } = request.headers;
    // Other schemes belong to a proxy in front, such as its own password.
    const [, token] = /^Bearer\b *(.*)$/i.exec(authorization ?? '') ?? [];
    if (token !== undefined) {
      const name = this.credentials.nameOf('token', token);
      if (!name) throw unknownToken();
      return passOf({ kind: 'operator', name }, () => this.credentials.nameOf('token', token), unknownToken);
    }
    const cookies = hasForeignOrigin(request, this.publicUrl) ? {} : parseCookies(cookie);
    const secret = cookies[SESSION_COOKIE] ?? '';
    const session = this.credentials.find('session', secret);
    if (session && (!session.localOnly || (await this.isLocal(request)))) {
      const caller = { kind: 'operator', name: session.name } as const;
      return passOf(caller, () => this.credentials.find('session', secret), endedSession);
    }
    const whyNotLocal = await this.#whyNotLocal(request);
    if (whyNotLocal === null) return { caller: { kind: 'local' }, refusal: () => null };

    const kept = Object.entries(cookies).flatMap(([key, value]) => (key.startsWith(SHARE_COOKIE) ? value : []));
    const shares = [link ?? '', ...kept].flatMap((each) => this.shares.open(each) ?? []);
    const own = shares.find((each) => each.runId === runId);
    if (link && !own && !this.shares.open(link)) throw this.shares.read(link) ? expiredLink() : brokenLink();
    const share = own ?? shares[0];
    if (!share) throw unknownCaller(whyNotLocal);
    return passOf(share, () => Date.now() < Date.parse(share.expiresAt), expiredLink);
  }

  async #whyNotLocal(request: IncomingMessage): Promise<string | null> {
    if (this.exposed || !isFromThisMachine(request)) return 'This server does not know who is asking.';
    return whyNotOwnAccount(request.socket);
  }
}

const passOf = (caller: Caller, holds: () => unknown, refusal: () => Refusal): Pass => ({
  caller,
  refusal: () => (holds() ? null : refusal()),
});
