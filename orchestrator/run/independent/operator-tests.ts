// The hidden tests that the operator gave with --hidden.
import path from 'node:path';
import { HIDDEN, readHidden } from '../../bundle/hidden.ts';
import { declaresTests, isProgramText, isRunnerConfig, isTestSupport } from '../../checks/files/names.ts';
import type { TestFile } from '../../proof/independent/test-file.ts';
import type { Run } from '../run.ts';

/** Those of the files that are run. Helpers and data only lie beside them; when there is nothing else, the suite is run. */
export function operatorTestsOf({ bundle }: Run): TestFile[] {
  const overlay = readHidden(bundle);
  const texts = new Map([...overlay].map(([file, content]) => [file, content.toString()]));
  const isImported = (file: string) => {
    const { name } = path.parse(file);
    const loads = (row: string) => /\b(import|require|from|source)\b/.test(row) && row.split(/[^\w-]/).includes(name);
    return [...texts].some(([other, text]) => other !== file && text.split('\n').some(loads));
  };
  const programs = [...texts].filter(([file]) => isProgramText(file) && !isRunnerConfig(file) && !isTestSupport(file));
  const run = programs.flatMap(([file, text]) => (declaresTests(text) || !isImported(file) ? file : []));
  return (run.length > 0 ? run : [...overlay.keys()].slice(0, 1)).map((file) => ({
    file,
    stored: `${HIDDEN}/${file}`,
    author: 'operator',
    kind: null,
    overlay,
    claims: [],
    excluded: null,
  }));
}
