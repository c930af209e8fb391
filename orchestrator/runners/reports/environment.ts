import path from 'node:path';
import { FOLDER_VARIABLE } from './log.ts';

/** Written by pytest when a command keeps our Python probe from loading. */
export const PYTEST_XML = 'pytest.xml';

/** The variables that make test runners record their results in `outFolder`. */
export function reportingEnvironment(options: {
  commandText: string;
  probeFolder: string;
  outFolder: string;
}): Record<string, string> {
  const { commandText, probeFolder, outFolder } = options;
  const preload = quote(path.join(probeFolder, 'report.cjs'));
  // Under its permission model, Node refuses to start with a preload that it may not read.
  const mayPreload = !/--(experimental-)?permission\b/.test(commandText);
  const junit = quote(path.join(outFolder, PYTEST_XML));
  return {
    [FOLDER_VARIABLE]: outFolder,
    NODE_OPTIONS: mayPreload ? `--require ${preload}` : '',
    PYTHONPATH: path.join(probeFolder, 'python'),
    ...(commandText.includes('PYTHONPATH=') && { PYTEST_ADDOPTS: `--junitxml=${junit}` }),
  };
}

/** Node and pytest both split their variable at spaces, and both read this form. */
const quote = (file: string): string => `"${file.replaceAll(/["\\]/g, '\\$&')}"`;
