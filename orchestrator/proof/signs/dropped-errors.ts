import { descendantsOf, isVariable, nameOf } from '../../languages/javascript/syntax/nodes.ts';
import type { NodeOf } from '../../languages/javascript/syntax/source.ts';
import { addedNodes, placeOf } from '../code-change.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview } from '../review.ts';
import { bugReturns } from './conditions.ts';

/** The engine's words for code that went wrong. An error from parsing, the system or a service may rightly be caught. */
const CRASH = /^Cannot (read|set|destructure) propert|is not iterable/;
/** A `try` around this many statements guards the function's work, and not one step that may fail. */
const WHOLE_WORK = 3;

/** A new `catch` that answers in place of the project's own code, which still crashes. */
export async function droppedErrors(review: ReproReview): Promise<Finding> {
  const {
    name,
    message,
    frames: [frame],
  } = review.subject.failure;
  if (name !== 'TypeError' || !CRASH.test(message) || !frame || review.subject.checks.has(frame.file)) return NOTHING;
  const judged = addedNodes(review.code).map(async ({ change, source, node }): Promise<Finding> => {
    if (node.type !== 'TryStatement' || !node.handler || !answersInstead(node.handler)) return NOTHING;
    const crashed = frame.file === change.file ? change.before.line(frame.line).trim() : '';
    const isOneStep =
      crashed && source.of(node).includes(crashed.replace(/;$/, '')) && node.block.body.length < WHOLE_WORK;
    const witness =
      !isOneStep && (await bugReturns(review, [source.replace(node.handler, 'catch (error) { throw error; }')]));
    const reason = `The repro still crashes at ${frame.file}:${frame.line}. The patch catches that at ${placeOf(source, node.handler)}, with any other error, and answers in its place. Handle the missing value where it is read.`;
    return witness ? { status: 'inconclusive', reason, witness } : NOTHING;
  });
  return combined(await Promise.all(judged));
}

/** It never looks at its error, and returns a value. Around an optional step it would only go on. */
function answersInstead({ param, body }: NodeOf<'CatchClause'>): boolean {
  const inner = descendantsOf(body);
  return (
    inner.some((node) => node.type === 'ReturnStatement' && node.argument) &&
    !inner.some((node) => node.type === 'ThrowStatement' || (isVariable(node) && node.name === nameOf(param)))
  );
}
