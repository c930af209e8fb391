import { OperatorError } from '../../../contracts/errors.ts';
import { launchd } from './launchd.ts';
import type { Manager } from './manager.ts';
import { systemd } from './systemd.ts';

export const MANAGERS = [systemd, launchd];

export function findManager(): Manager {
  const manager = MANAGERS.find(({ platform }) => platform === process.platform);
  if (manager) return manager;
  throw new OperatorError(
    `There is no service manager on ${process.platform} that ReplayX knows.`,
    "Have this system's own supervisor run `replayx serve`.",
  );
}
