import { RUNNERS } from '../index.ts';
import { FOLDER_VARIABLE } from './log.ts';

/** The variables that make test runners record their results in `outFolder`. */
export function reportingEnvironment(
  commandText: string,
  outFolder: string,
  given: Record<string, string> = {},
): Record<string, string> {
  const own = RUNNERS.flatMap(({ results }) =>
    Object.entries(results?.environment?.(commandText, outFolder, given) ?? {}),
  );
  return { [FOLDER_VARIABLE]: outFolder, ...Object.fromEntries(own) };
}
