import { headers } from 'next/headers';
import { Caller, CALLER_HEADER } from '../../orchestrator/contracts/api.ts';
import type { Service } from '../../orchestrator/service/service.ts';

/** The service of this process and who is asking. The server has already let the request in. */
export async function served(): Promise<{ service: Service; caller: Caller }> {
  const caller = (await headers()).get(CALLER_HEADER);
  const service = (globalThis as Record<symbol, Service | undefined>)[Symbol.for('replayx')];
  if (!service || !caller) throw new Error('The dashboard runs inside ReplayX. Start it with `replayx serve`.');
  const asking = Caller.parse(JSON.parse(caller));
  return { service: service.seenBy(asking), caller: asking };
}

export interface Searching {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A query as a form sends it, without its blank fields. */
export async function queryOf({ searchParams }: Searching): Promise<Record<string, string>> {
  const given = Object.entries(await searchParams).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return Object.fromEntries(given) as Record<string, string>;
}
