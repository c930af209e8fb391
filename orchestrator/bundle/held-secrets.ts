import { Secrets } from '../text/secrets.ts';

const held = new Map<string, Secrets>();

/** The secrets that this process has for a run. At first they are those that its environment gives. */
export function secretsOf(runId: string): Secrets {
  const secrets = held.get(runId) ?? new Secrets(Object.entries(process.env));
  held.set(runId, secrets);
  return secrets;
}

/** The secrets for a new run, which starts with the variables of the run that it follows. */
export const secretsAfter = (runId?: string): Secrets =>
  new Secrets([...Object.entries(process.env), ...variablesOf(runId)]);

/** Keeps them for as long as this process lives, so that the run can be started, resumed and retried. */
export function holdSecrets(runId: string, secrets: Secrets): void {
  if (secrets.variables.size + secrets.files.size > 0) held.set(runId, secrets);
}

/** What another process needs in its environment in order to work on the run. */
export const variablesOf = (runId = ''): Map<string, string> => held.get(runId)?.variables ?? new Map<string, string>();
