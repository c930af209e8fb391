import { Codebase } from '../../languages/javascript/syntax/codebase.ts';
import { BASIC_MUTATORS, countNullAsValue } from '../../search/mutators/basic.ts';
import { reproTrials } from '../../search/trials/trials.ts';
import { plural } from '../../text/display.ts';
import { addedNodes } from '../code-change.ts';
import type { ReproReview } from '../review.ts';
import { isFreeLimit } from '../signs/odd-numbers.ts';
import { notRuledOut } from '../survivors.ts';
import type { Answer } from './answer.ts';

const MOST_MUTANTS = 60;

export async function mutantsFail(review: ReproReview): Promise<Answer> {
  const mutations = addedNodes(review.code).flatMap(({ source, node }) => [
    ...BASIC_MUTATORS.filter(
      ({ name }) => name !== 'move-boundary' || !isFreeLimit(review.subject, { source, node }),
    ).flatMap(({ at }) => at(node, source, new Codebase([source]))),
    ...countNullAsValue(node, source),
  ]);
  if (mutations.length > MOST_MUTANTS / Math.sqrt((await reproTrials(review.subject)).cost))
    return { gap: 'it is too large to mutate.' };
  const [survivor] = await notRuledOut(review, 'pinned.mutants', mutations);
  if (survivor?.unsettled)
    return { gap: `after "${survivor.change}" a command ${survivor.unsettled}, which settles nothing.` };
  if (survivor) return { gap: `every check still passes after "${survivor.change}".` };
  return {
    shown:
      mutations.length > 0 ? `The checks fail under each of ${plural(mutations.length, 'mutation')} of its lines.` : '',
  };
}
