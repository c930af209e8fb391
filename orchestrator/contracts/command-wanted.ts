import type { Summary } from './artifacts.ts';

/** A stop starts with the field that it is about. */
const OF_COMMAND = /^(failing|healthy|suite): (?=`)/;

export type CommandRole = 'failing' | 'healthy' | 'suite';

/** The command that a run needs from its operator: one that could not run, or a repro. Null when none would help. */
export function commandWanted(summary: Pick<Summary, 'outcome' | 'stop'> | null): CommandRole | null {
  if (summary?.outcome === 'needs_repro' || summary?.outcome === 'not_reproduced') return 'failing';
  const role = summary?.outcome === 'failed' && OF_COMMAND.exec(summary.stop?.cause ?? '')?.[1];
  return role ? (role as CommandRole) : null;
}

/** A stop's cause for a reader who filled in a form, and never saw the field's id. */
export const withCommandNamed = (cause: string): string => cause.replace(OF_COMMAND, 'The $1 command ');
