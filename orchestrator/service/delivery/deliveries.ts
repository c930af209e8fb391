import type { Created, Operator } from '../../contracts/api.ts';
import type { Approval, Delivery, DeliveryRecords, Propose, Proposed } from '../../contracts/delivery.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { revise } from '../../delivery/again.ts';
import { approve, decline, findApproval, openApprovals } from '../../delivery/approvals.ts';
import type { Context } from '../../delivery/context.ts';
import { deliveryOf, followed } from '../../delivery/delivered.ts';
import { UnknownApproval, Unreachable } from '../../delivery/errors.ts';
import { follow } from '../../delivery/follow.ts';
import { readDelivery } from '../../delivery/offers.ts';
import { propose } from '../../delivery/propose.ts';
import { created } from '../queue/admission.ts';
import { Refusal } from '../refusal.ts';
import type { Runs } from '../runs/runs.ts';

/** The service's part for approvals and delivery. */
export class Deliveries {
  constructor(
    private readonly context: Context,
    private readonly runs: Runs,
    /** Has the server look at the forge soon. */
    private readonly wake: () => void,
  ) {}

  /** `GET /approvals`, as `{ approvals }`. Those that wait for an operator or are under way, oldest first. */
  listOpen(): Approval[] {
    return openApprovals(this.context.ledger);
  }

  /** `GET /approvals/:id` */
  readApproval(id: string): Approval {
    try {
      return findApproval(this.context.ledger, id);
    } catch (error) {
      return refuse(error);
    }
  }

  /** `GET /runs/:runId/delivery`. It is what the records hold and allow, and asks the forge nothing. */
  read(runId: string): Promise<Delivery> {
    this.runs.dirOf(runId);
    return readDelivery(this.context, runId);
  }

  /** The part of that which is cheap to read. */
  readRecords(runId: string): DeliveryRecords {
    this.runs.dirOf(runId);
    return deliveryOf(this.context, runId);
  }

  /** `POST /runs/:runId/delivery`. Works out an action and asks for its approval. */
  async propose({ name }: Operator, runId: string, asked: Propose): Promise<Proposed> {
    this.#refuseUnfinished(runId);
    return propose(this.context, name, runId, asked).catch(refuse);
  }

  /** `POST /runs/:runId/delivery/refresh`. Reads the pull request, its CI and its comments again. */
  async refresh(runId: string): Promise<Delivery> {
    const delivered = followed(this.context.ledger, runId);
    if (delivered) await follow(this.context, delivered, true).catch(refuse);
    return this.read(runId);
  }

  /** `POST /runs/:runId/revise`. Sends the review comments back to the fix workers, in a new run. */
  async revise({ name }: Operator, runId: string): Promise<Created> {
    this.#refuseUnfinished(runId);
    return created(await revise(this.context, name, runId).catch(refuse));
  }

  /** `POST /approvals/:id/approve`. It answers once the action is done, or has stopped. */
  approve({ name }: Operator, id: string): Promise<Approval> {
    return approve(this.context, name, id).catch(refuse).finally(this.wake);
  }

  /** `POST /approvals/:id/decline`. It holds at once, and answers when a request that was already sent has ended. */
  decline({ name }: Operator, id: string): Promise<Approval> {
    return decline(this.context, name, id).catch(refuse).finally(this.wake);
  }

  #refuseUnfinished(runId: string): void {
    const { state } = this.runs.read(runId);
    if (state !== 'finished')
      throw new Refusal('conflict', `Run ${runId} is ${state}.`, 'Only a finished run is delivered.');
  }
}

function refuse(error: unknown): never {
  if (error instanceof Refusal || !(error instanceof OperatorError)) throw error;
  const code =
    error instanceof UnknownApproval ? 'not_found' : error instanceof Unreachable ? 'unavailable' : 'conflict';
  throw new Refusal(code, error.stop.cause, error.stop.next);
}
