import { OperatorError } from '../contracts/errors.ts';

/** What was approved is no longer what would happen, so the approval is void. */
export class Changed extends OperatorError {}

/** An approved action cannot be finished. */
export class Failed extends OperatorError {}

/** The forge said no, so the request surely had no effect. */
export class Rejected extends OperatorError {
  constructor(
    cause: string,
    next: string,
    readonly status?: number,
  ) {
    super(cause, next);
  }
}

/** There is no answer for now. A write may have had its effect. */
export class Unreachable extends OperatorError {}

/** A short rate limit turned a write away, so it had no effect and may be sent again. */
export class Postponed extends Unreachable {
  constructor(
    cause: string,
    next: string,
    readonly seconds: number,
  ) {
    super(cause, next);
  }
}

export class UnknownApproval extends OperatorError {}
