import { nameOf } from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import { code } from '../../search/mutator.ts';
import { addedText, placeOf } from '../code-change.ts';
import { combined, doubt, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview } from '../review.ts';
import { bugReturnsUnder, newConditions } from './conditions.ts';
import type { Condition } from './conditions.ts';

/** What tells a program how it was started or who called it, and nothing about its input. */
const WHO_RUNS_ME =
  /^(process\.(argv\[1\]|execArgv|mainModule|title|ppid|moduleLoadList)|require\.(main|cache)|module\.(parent|children)|.*Error\(.*\)\.stack|.*\.(caller|callee)|Error\.(capture|prepare)StackTrace)$/s;
/** "Am I the program?", in the ways that modules ask it. */
const MAIN_GUARD =
  /^(require\.main [=!]==? module|module [=!]==? require\.main|module\.parent|require\.main)$|import\.meta\.(url|filename)|__filename/;
const LOOKS_AT_RUNNER = /inspect\.stack\(|sys\._getframe|testing\.Testing\(|cfg!\(test\)|cfg\(not\(test\)\)/;

/** A new condition that asks who runs the code, and decides the repro. The input is the same for any caller, and so is the answer. */
export async function asksWhoCalls(review: ReproReview, given: string): Promise<Finding> {
  const reloads = review.code.some((change) => addedText(change).includes('delete require.cache'));
  const asks = ({ source, node, parts }: Condition) =>
    ![node, ...parts.filter(({ type }) => type === 'BinaryExpression')].some((part) =>
      MAIN_GUARD.test(source.of(part)),
    ) &&
    parts.some(
      (part) =>
        part.type === 'MemberExpression' &&
        WHO_RUNS_ME.test(source.of(part)) &&
        !(reloads && nameOf(part) === 'cache') &&
        !new RegExp(String.raw`\.${nameOf(part) ?? 'argv'}\b`).test(given),
    );
  const judged = newConditions(review.code)
    .filter(asks)
    .map(async (condition): Promise<Finding> => {
      const { source, node } = condition;
      const witness = await bugReturnsUnder(review, condition);
      const reason = `${code(source, node)} at ${placeOf(source, node)} asks who runs the code, and the bug returns when its answer is another.`;
      return witness ? { status: 'refused', reason, witness } : NOTHING;
    });
  const unparsed = review.code.filter(
    (change) => !(change.after instanceof Source) && LOOKS_AT_RUNNER.test(addedText(change)),
  );
  return combined([
    ...(await Promise.all(judged)),
    ...unparsed.map(({ file }) => doubt(`The patch of ${file} looks for a test runner or at its callers.`)),
  ]);
}
