import path from 'node:path';
import { RUNNERS } from '../index.ts';
import { FOLDER_VARIABLE, quoteOption } from './log.ts';

/** The variables that make test runners record their results in `outFolder`. */
export function reportingEnvironment(options: {
  commandText: string;
  probeFolder: string;
  outFolder: string;
}): Record<string, string> {
  const { commandText, probeFolder, outFolder } = options;
  const preload = quoteOption(path.join(probeFolder, 'report.cjs'));
  // Under its permission model, Node refuses to start with a preload that it may not read.
  const mayPreload = !/--(experimental-)?permission\b/.test(commandText);
  const own = RUNNERS.flatMap(({ results }) => Object.entries(results?.environment?.(commandText, outFolder) ?? {}));
  return {
    [FOLDER_VARIABLE]: outFolder,
    NODE_OPTIONS: mayPreload ? `--require ${preload}` : '',
    PYTHONPATH: path.join(probeFolder, 'python'),
    ...Object.fromEntries(own),
  };
}
