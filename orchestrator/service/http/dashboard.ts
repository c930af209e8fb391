import fs from 'node:fs';
import http from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { OperatorError } from '../../contracts/errors.ts';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import type { Service } from '../service.ts';
import type { PageHandler } from './pages.ts';

const FOLDER = path.join(PACKAGE_ROOT, 'dashboard');

/** `reloading` compiles the pages from their source, and again at each change. */
export type DashboardMode = 'built' | 'reloading';

interface Dashboard {
  pages: PageHandler;
  /** Next hears `upgrade` here. On the real server it would hear it before access was decided. */
  upgrades: http.Server;
  close: () => Promise<void>;
}

/** The part of Next's custom server API that is used. Its own types would redeclare Node's globals. */
type CreateNext = (options: object) => {
  prepare(): Promise<void>;
  getRequestHandler(): PageHandler;
  close(): Promise<void>;
};

/** Starts Next in this process, and hands it the service. */
export async function openDashboard(service: Service, mode: DashboardMode, port: number): Promise<Dashboard> {
  if (mode === 'built' && !fs.existsSync(path.join(FOLDER, '.next', 'BUILD_ID'))) {
    throw new OperatorError('The dashboard is not built.', 'Run `pnpm build`, or serve the API alone with --api-only.');
  }
  Object.assign(globalThis, { [Symbol.for('replayx')]: service });
  const dev = mode === 'reloading';
  Object.assign(process.env, { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: dev ? 'development' : 'production' });
  const next = createRequire(import.meta.url)('next') as CreateNext;
  const upgrades = http.createServer();
  const app = next({ dev, dir: FOLDER, hostname: 'localhost', port, httpServer: upgrades });
  await app.prepare();
  return { pages: app.getRequestHandler(), upgrades, close: () => app.close() };
}
