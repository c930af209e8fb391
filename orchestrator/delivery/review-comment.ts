// What a pull request that was judged in CI is told. It holds no report and no log, as the repository may be public.
import type { Bundle } from '../bundle/bundle.ts';
import { proofOf } from '../bundle/judged-patch.ts';
import { objectionsOf } from '../bundle/witnesses.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { otherDoubts, tellsOfDifference, withoutDifferences } from '../contracts/difference-words.ts';
import { checkedBy, JUDGED_AS } from '../contracts/kind-words.ts';
import { shortOfProven } from '../contracts/verdict-words.ts';
import { plural } from '../text/display.ts';
import { differenceSections, unrunSection } from './differences-text.ts';
import type { Repository } from './forges/forge.ts';
import { block, bullets, folded, prose, sections } from './markdown.ts';
import { gateList, markOf } from './texts.ts';

export interface Job {
  /** The job's page, which has the replay. */
  url: string;
  /** The command that gives a reader the saved tests. */
  keep: string;
}

/** The verdict and what a reviewer should look at. What held is folded away. */
export function reviewComment(bundle: Bundle, summary: Summary, { url, keep }: Job): string {
  const { outcome, reach, kind, doubts, notChecked, stop, requirementMet } = summary;
  const { base, submission } = bundle.request;
  const proof = proofOf(bundle, summary);
  const reasons = stop ? [...new Set([...summary.reasons, stop.cause])] : [];
  const { witness } = objectionsOf(bundle, summary).find(({ text }) => !tellsOfDifference(text, summary)) ?? {};
  const isWhole = witness && !witness.diff;
  const short = shortOfProven(summary).map((line) => prose(line));
  return [
    `## ReplayX: ${outcome}${doubts.length > 0 ? `, with ${plural(doubts.length, 'doubt')}` : ''}`,
    [kind && JUDGED_AS[kind], reach && `It was ${checkedBy(summary)}.`].filter(Boolean).join(' '),
    ...(requirementMet === false ? short : []),
    bullets(reasons.map((reason) => withoutDifferences(reason, summary))),
    isWhole && `To see it, run this on the pull request:\n\n${block(witness.command, 2000, 'sh')}`,
    ...sections({
      ...differenceSections(summary, keep),
      Doubts: [bullets(otherDoubts(summary).map(({ text }) => text))],
      ...unrunSection(summary),
      'Not checked': [bullets(notChecked)],
      Next: [
        stop && prose(stop.next),
        stop?.next.includes('--kind') && "In a workflow, `--kind` is the Action's input `kind`.",
      ],
    }),
    proof && folded('What was checked', [gateList(proof, summary), ...(requirementMet === false ? [] : short)]),
    `<sub>About ${submission?.kind === 'ref' ? submission.ref : 'the patch'} on the base ${base}. [The job](${url}) has the replay.</sub>`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Posts the comment, or replaces the one that an earlier job of this name left. */
export async function saveReviewComment(
  { issues }: Repository,
  pull: number,
  name: string,
  text: string,
): Promise<void> {
  const mark = markOf(`action ${encodeURIComponent(name)}`);
  // A person could post the mark first, and then edit what we wrote there.
  const own = (await issues.comments(pull)).find(({ user, body }) => user?.endsWith('[bot]') && body.startsWith(mark));
  await issues.saveComment(pull, `${mark}\n${text}`, own?.id);
}
