import { ANY_FORGE } from '../contracts/adapters.ts';
import type { AuditEntry } from '../contracts/api.ts';
import type { Action, Approval } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { EngineChoice, Filing } from '../contracts/request.ts';
import type { NewRun } from '../intake/request.ts';
import { Changed } from './errors.ts';
import type { ForgeClient } from './forges/forge.ts';
import { FORGES } from './forges/index.ts';
import type { Ledger } from './ledger.ts';
import { findRemote } from './remote.ts';
import type { Remote } from './remote.ts';

/** What every part of delivery works with. The command line and the server each make one. */
export interface Context {
  home: string;
  engine: EngineChoice;
  ledger: Ledger;
  /** Null when every forge is off. */
  forge: ForgeClient | null;
  audit: { record(actor: string, action: AuditEntry['action'], about: { runId?: string; detail?: string }): void };
  /** Puts a run on disk, to be executed. It does not wait for the run. */
  file: (run: NewRun, by: string, parent: Filing['parent']) => void;
}

export const forgeIsOff = (): OperatorError =>
  new OperatorError(`${ANY_FORGE} is not configured.`, FORGES.map(({ setUp }) => setUp.step).join(' '));

export async function remoteOf({ forge }: Pick<Context, 'forge'>, dir: string): Promise<Remote> {
  if (!forge) throw forgeIsOff();
  const remote = await findRemote(forge, dir);
  if (remote) return remote;
  throw new OperatorError(
    `${dir} has no remote named origin on ${forge.name}.`,
    'Add one, or name the repository with `git config replayx.repository OWNER/NAME`.',
  );
}

/** The repository that an approval names, if it is still the checkout's. */
export async function targetOf(
  context: Context,
  { repo }: Approval,
  { server, repository }: Extract<Action, { server: string }>,
): Promise<Remote> {
  const remote = await remoteOf(context, repo);
  if (remote.target.server === server && remote.target.repository === repository) return remote;
  throw new Changed(`The checkout's repository is no longer ${repository} at ${server}.`, ASK_AGAIN);
}

export const ASK_AGAIN = 'Ask for a new approval.';
