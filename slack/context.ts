import type { Host } from '../orchestrator/service/guest.ts';
import type { Settings } from './settings.ts';
import type { Tickets } from './tickets.ts';

/** What every part of the Slack app works with. */
export interface Context extends Host {
  settings: Settings;
  tickets: Tickets;
  stopped: AbortSignal;
}
