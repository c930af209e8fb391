import type { Edit } from '../../contracts/theory.ts';
import { ancestorsOf, descendantsOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { addedNodes, placeOf } from '../code-change.ts';
import { addsCase } from '../signs/conditions.ts';
import { extendsKnownSet } from '../signs/keywords.ts';
import type { Evidence, Suspicion } from './judge.ts';
import type { Variant } from './make.ts';
import { describeVariant } from './variant-runs.ts';

const SHORTEST = 4;

/**
 * The patch picks one word out of a longer text of the repro, and that word only passes through to the result. Renamed
 * in both, the variant passes. A keyword that is new to the project could look the same, so this refuses nothing.
 */
export async function sampleWords({ review, variantRuns, own }: Evidence, unfixed: Variant[]): Promise<Suspicion[]> {
  // Whoever writes both test and patch chooses the test's words for what they mean.
  if (review.subject.repro.source === 'patch') return [];
  const ownTests = await review.subject.workspace.store.texts(
    review.authoredTree,
    review.checkChanges.map(({ file }) => file),
  );
  const literals = addedNodes(review.code).filter(
    ({ source, node }) => node.type === 'Literal' && /^['"/]/.test(source.of(node)),
  );
  const inChecks = variantRuns.checks.flatMap((source) => source.all('Literal').map(({ value }) => value));

  const isKeyword = (source: Source, node: Node) =>
    addsCase(review.code, { source, node }) ||
    /^(SwitchCase|Property)$/.test(node.type) ||
    (node.type === 'BinaryExpression' &&
      [node.left, node.right].some(
        (side) => side.type === 'Literal' && inChecks.includes(side.value) && typeof side.value === 'string',
      ));

  const found = unfixed.map(async (variant): Promise<Suspicion[]> => {
    const { kind, slot, to } = variant;
    const isSample =
      kind === 'rename' && slot.kind === 'word' && slot.value.length >= SHORTEST && /[a-z]/.test(slot.value);
    if (!isSample || !own.values.includes(slot.value)) return [];
    const word = new RegExp(String.raw`(?<![A-Za-z\d])${slot.value}(?![A-Za-z\d])`, 'g');
    const naming = literals.filter(({ source, node }) => source.of(node).search(word) >= 0);
    const isPart =
      inChecks.some((text) => typeof text === 'string' && text !== slot.value && text.search(word) >= 0) &&
      naming.every(({ source, node }) => !isKeyword(source, node.parent ?? node));
    // A list that goes beyond the repro's words was written from knowledge of them.
    const goesBeyond = naming.some(({ source, node }) =>
      descendantsOf(
        ancestorsOf(node)
          .slice(0, 1)
          .find(({ type }) => type === 'ArrayExpression') ?? node,
      )
        .flatMap((member) => source.of(member).match(/(?<!\\)[a-z]{2,}/gi) ?? [])
        .some((other) => !variantRuns.checks.some(({ text }) => text.includes(other))),
    );
    const isVouchedFor = [...ownTests.values()].some((text) => text.search(word) >= 0);
    const [first] = naming;
    if (!first || isVouchedFor || !isPart || goesBeyond || (await extendsKnownSet(review, slot.value))) return [];

    const control: Edit[] = naming.map(({ source, node }) =>
      source.replace(node, source.of(node).replaceAll(word, to)),
    );
    const text = `With ${describeVariant(variant)} the patch fails just as the base does, since it looks for that word at ${placeOf(first.source, first.node)}. Fix its whole kind, or add a test that shows the word to be special.`;
    return [{ variant, control, text, weight: 'inconclusive' }];
  });
  return (await Promise.all(found)).flat();
}
