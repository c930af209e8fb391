// Preloaded into every Node process of a command. It listens to test runners and leaves their reporters alone.
import path from 'node:path';
import adapters from 'runners:listen';
import { watchReads } from '../../languages/javascript/runtime/watch-reads.ts';
import { watchNodeTest, watchNodeTestFile } from '../node-test/watch.ts';
import { FOLDER_VARIABLE } from './log.ts';

if (process.env.REPLAYX_READS) watchReads();
if (process.env[FOLDER_VARIABLE]) watch(process.argv[1] ?? '');

function watch(entry: string): void {
  const program = entry.includes('node_modules') || !path.extname(entry) ? path.parse(entry).name : '';
  // Any process that is no other runner's may use Node's own.
  if (process.env.NODE_TEST_CONTEXT) watchNodeTestFile(entry);
  else if (!Object.values(adapters).some(({ listen }) => listen(program, entry))) watchNodeTest();
}
