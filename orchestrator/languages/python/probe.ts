import path from 'node:path';
import { recordsOf } from '../../workspace/records.ts';
import type { ProbeRecord } from '../../workspace/records.ts';
import type { Probe } from '../language.ts';
import { runnersFor } from '../../runners/index.ts';

const PROGRAMS = runnersFor('.py').flatMap(({ programs = [] }) => programs);

export const probe: Probe = {
  loader: { variable: 'PYTHONPATH', separator: ':', programs: ['python', 'python3', ...PROGRAMS] },
  load: ({ folder }) => path.join(folder, 'python'),
  recordsLines: true,
  follows: () => true,
  assertions: new RegExp(`^(${PROGRAMS.join('|')})`),
  timing: /\b(perf_counter|process_time|thread_time|monotonic|time\.time)(_ns)?\b|\btimeit\b|\bmark\.timeout\b/,
  // It records no launch. A program is the first file to load, unless inline code or a runner imports it.
  isProgram(records, checks, command) {
    const [first] = recordsOf('launch', records).length > 0 ? [] : recordsOf('loaded', records);
    return (
      first !== undefined && !checks.has(first.file) && ![' -c ', ...PROGRAMS].some((word) => command.includes(word))
    );
  },
  findHiddenFailure,
};

function findHiddenFailure(onBase: ProbeRecord[], onPatch: ProbeRecord[], checkText: string): string | undefined {
  const [before, after] = [recordsOf('assertion', onBase), recordsOf('assertion', onPatch)];
  const place = ({ file, line }: { file: string; line: number }) => `${file}:${line}`;
  if (/AssertionError|xfail|expectedFailure/.test(checkText)) return undefined;
  const failed = after.find(({ state }) => state === 'failed');
  if (failed) return `The assertion at ${place(failed)} failed, and the command still exited 0.`;
  const skipped = before.find(
    (record) => record.state === 'failed' && !after.some((other) => place(other) === place(record)),
  );
  return skipped && !/self\.fail\(|assert False/.test(checkText)
    ? `The assertion at ${place(skipped)}, which fails on the base, never ran with the patch.`
    : undefined;
}
