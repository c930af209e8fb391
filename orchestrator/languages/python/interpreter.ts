/** The interpreter that these commands call, as they spell it. */
export const interpreterOf = (commands: string): string => /\S*python[\d.]*(?= )/.exec(commands)?.[0] ?? 'python3';
