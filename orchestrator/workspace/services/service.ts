import { OperatorError } from '../../contracts/errors.ts';
import type { Address, Identity } from './identify.ts';
import type { Copier } from './kinds/kind.ts';
import type { Seed } from './seed.ts';

/** One entry of `services`, and what a command's connection to it leads to. */
export type Service = Address & { name: string } & (
    | { access: 'private'; kind: string; seed: Seed; copier: () => Promise<Copier> }
    | { access: 'shared' | 'read-only' }
    | ({ access: 'none' } & Extract<Identity, { is: 'down' }>)
  );

export const isDown = ({ name, host, port }: Address & { name: string }, why: string): OperatorError =>
  new OperatorError(
    `replayx.yaml, services: ${name} does not answer at ${host}:${port} (${why}).`,
    'Start it, or remove the entry.',
  );

/** Base and patch would see each other's writes, and those would stay in the operator's service. */
export class CannotKeepApart extends OperatorError {
  constructor(name: string, why: string, next?: string) {
    super(
      `replayx.yaml, services: base and patch cannot each have their own ${name}, since ${why}.`,
      `${next ? `${next} Or, if` : 'If'} it is disposable and the tests depend on nothing that earlier runs leave in it, add \`shared: true\` to its entry.`,
    );
  }
}
