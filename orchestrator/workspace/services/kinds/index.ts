import type { ServerKind } from './kind.ts';
import { mysql } from './mysql/index.ts';
import { postgres } from './postgres/index.ts';
import { redis } from './redis/index.ts';

/** A server is greeted in this order until it is recognised. */
export const SERVER_KINDS: ServerKind[] = [redis, mysql, postgres];
