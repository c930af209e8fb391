import type { EngineChoice } from '../../contracts/request.ts';
import type { Context } from '../../delivery/context.ts';
import type { ForgeClient } from '../../delivery/forges/forge.ts';
import type { Ledger } from '../../delivery/ledger.ts';
import type { AuditTrail } from '../audit.ts';
import type { WebhookRoute } from '../http/route.ts';
import type { ServedProject } from '../projects.ts';
import type { Admission } from '../queue/admission.ts';
import type { Runs } from '../runs/runs.ts';
import { Deliveries } from './deliveries.ts';
import { Watcher } from './watcher.ts';
import { receiveNotice } from './webhook.ts';

interface Parts {
  home: string;
  engine: EngineChoice;
  forge?: ForgeClient | null;
  projects: ServedProject[];
  ledger: Ledger;
  audit: AuditTrail;
  runs: Runs;
  admission: Admission;
  log: (text: string) => void;
}

interface OpenDelivery {
  deliveries: Deliveries;
  webhook: WebhookRoute;
  start: () => void;
  close: () => Promise<void>;
}

export function openDelivery({
  home,
  engine,
  forge = null,
  projects,
  ledger,
  audit,
  runs,
  admission,
  log,
}: Parts): OpenDelivery {
  const dirs = projects.map(({ dir }) => dir);
  const watcher = new Watcher(dirs, log);
  const context: Context = {
    home,
    engine,
    ledger,
    audit,
    forge,
    file: (run, by, parent) => admission.adopt(run, by, parent),
  };
  return {
    deliveries: new Deliveries(context, runs, watcher.wake),
    webhook: (http) =>
      forge?.webhook && http.req.param('sender') === forge.id
        ? receiveNotice(http, forge.webhook, context, dirs, watcher)
        : null,
    start: () => watcher.start(context),
    close: () => watcher.close(),
  };
}
