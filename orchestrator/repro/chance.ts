// Signs that a bug shows only now and then. They only decide whether a command that passes is run on.
import { isProse, isTestFile } from '../checks/files/names.ts';
import type { Run } from '../run/run.ts';
import { reportText } from '../run/subject.ts';
import { submittedTreeOf } from '../run/trees.ts';

const IN_REPORT =
  /\b(flak|intermittent|sporadic|occasional|random|concurren|non-?determin)|\b(sometimes|races?|racy|rarely|now and then|(one|1) (\w+ )?in (\d+|two|three|four|five|ten))\b/i;
const IN_CODE =
  /random|shuffle|jitter|\b(rand|setTimeout|setImmediate|sleep|threading|mutex|go func|Promise\.(all|any|race)|asyncio\.gather)\b|\b[rR]?lock\(/i;

/** Whether the report says so, or the patch changes code near a timer, a thread or a random number. */
export async function mayFailByChance(run: Run): Promise<boolean> {
  const { base, incident } = run.bundle.request;
  if (IN_REPORT.test(reportText(incident))) return true;
  const [{ store }, patched] = await Promise.all([run.workspace(), submittedTreeOf(run)]);
  const diff = await store.git(['diff-tree', '-r', '-p', '-U10', base, patched]);
  return diff.split(/^diff --git /m).some((part) => {
    const file = /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(part)?.[1] ?? '';
    return !isTestFile(file) && !isProse(file) && IN_CODE.test(part);
  });
}
