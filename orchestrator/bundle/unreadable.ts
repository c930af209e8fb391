import { OperatorError } from '../contracts/errors.ts';

/** Null when a stored file is damaged. Verifying the run says how. */
export function unlessUnreadable<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof OperatorError || (error instanceof Error && 'syscall' in error)) return null;
    throw error;
  }
}
