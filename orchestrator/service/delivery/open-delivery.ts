import type { EngineChoice } from '../../contracts/request.ts';
import type { Context } from '../../delivery/context.ts';
import { GitHub } from '../../delivery/github/github.ts';
import type { GitHubSettings } from '../../delivery/github/settings.ts';
import type { Ledger } from '../../delivery/ledger.ts';
import type { AuditTrail } from '../audit.ts';
import type { Backend } from '../http/route.ts';
import type { ServedProject } from '../projects.ts';
import type { FrontDesk } from '../queue/front-desk.ts';
import type { Runs } from '../runs/runs.ts';
import { Deliveries } from './deliveries.ts';
import { Watcher } from './watcher.ts';
import { receiveGitHub } from './webhook.ts';

interface Parts {
  home: string;
  engine: EngineChoice;
  github?: GitHubSettings | null;
  projects: ServedProject[];
  ledger: Ledger;
  audit: AuditTrail;
  runs: Runs;
  desk: FrontDesk;
  log: (text: string) => void;
}

export interface OpenDelivery {
  deliveries: Deliveries;
  webhook: Backend['webhook'];
  start: () => void;
  close: () => Promise<void>;
}

export function openDelivery({ home, engine, github, projects, ledger, audit, runs, desk, log }: Parts): OpenDelivery {
  const dirs = projects.map(({ dir }) => dir);
  const watcher = new Watcher(dirs, log);
  const context: Context = {
    home,
    engine,
    ledger,
    audit,
    github: github ? new GitHub(github) : null,
    file: (run, by, parent) => desk.adopt(run, by, parent),
  };
  const secret = github?.webhookSecret;
  return {
    deliveries: new Deliveries(context, runs, watcher.wake),
    webhook: (http) =>
      secret && http.req.param('sender') === 'github' ? receiveGitHub(http, secret, context, dirs, watcher) : null,
    start: () => watcher.start(context),
    close: () => watcher.close(),
  };
}
