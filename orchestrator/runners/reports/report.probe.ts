// Preloaded into every Node process of a command. It listens to test runners and leaves their reporters alone.
import path from 'node:path';
import { watchJest } from '../jest/report.ts';
import { claimFolder, FOLDER_VARIABLE } from './log.ts';
import { watchMocha } from '../mocha/report.ts';
import { watchNodeTest, watchNodeTestFile } from '../node-test/report.ts';
import { watchVitest } from '../vitest/report.ts';
import { watchReads } from '../../languages/javascript/runtime/watch-reads.ts';

if (process.env.REPLAYX_READS) watchReads();
if (process.env[FOLDER_VARIABLE]) watch(process.argv[1] ?? '');

function watch(entry: string): void {
  const program = entry.includes('node_modules') || !path.extname(entry) ? path.parse(entry).name : '';
  if (process.env.NODE_TEST_CONTEXT) watchNodeTestFile(entry);
  else if (program === 'vitest') watchVitest(entry);
  else if (program === 'jest' || entry.endsWith('/react-scripts/scripts/test.js')) {
    watchJest(path.join(__dirname, 'jest-reporter.cjs'));
  } else if (program === 'mocha' || program === '_mocha' || entry.includes('/mocha/lib/cli/')) watchMocha();
  // These two are read from their output.
  else if (program === 'tape' || program === 'tap') claimFolder();
  else watchNodeTest();
}
