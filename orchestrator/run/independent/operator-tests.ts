// The hidden tests that the operator gave with --hidden.
import path from 'node:path';
import { HIDDEN, readHidden } from '../../bundle/hidden.ts';
import {
  declaresTests,
  isProgramText,
  isRunnerConfig,
  isShellScript,
  isTestFile,
  isTestSupport,
} from '../../checks/files/names.ts';
import type { TestFile } from '../../proof/independent/test-file.ts';
import type { Run } from '../run.ts';

const CAN_FAIL = /^#!|assert|expect|\b(exit\w*|throw|raise|die|ok|fail)\b/i;
const COMMENT = /^\s*(#|\/?\*|\/\/)/;

/** Those of the files that are run. Helpers and data only lie beside them; when there is nothing else, the suite is run. */
export function operatorTestsOf({ bundle }: Run): TestFile[] {
  const overlay = readHidden(bundle);
  const texts = new Map([...overlay].map(([file, content]) => [file, content.toString()]));
  const isUsed = (file: string) => {
    const { name, base } = path.parse(file);
    const imports = (row: string) => /\b(import|require|from|source)\b/.test(row) && row.split(/[^\w-]/).includes(name);
    const mentions = (row: string) => base !== name && !COMMENT.test(row) && row.split(/[^\w.-]/).includes(base);
    const loads = (row: string) => imports(row) || mentions(row);
    return [...texts].some(([other, text]) => other !== file && text.split('\n').some(loads));
  };
  const isScript = (file: string, text: string) =>
    !isUsed(file) && (isTestFile(path.basename(file)) || CAN_FAIL.test(text) || isShellScript(file, text));
  const programs = [...texts].filter(
    ([file, text]) => (isProgramText(file) || text.startsWith('#!')) && !isRunnerConfig(file) && !isTestSupport(file),
  );
  const run = programs.flatMap(([file, text]) => (declaresTests(text) || isScript(file, text) ? file : []));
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
