import { sourcesOf } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';
import type { Edit } from '../../contracts/theory.ts';
import { Instrumenter } from '../../languages/javascript/syntax/instrument.ts';
import { parseSource, Source } from '../../languages/javascript/syntax/source.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import { reproTrials } from '../../search/trials/trials.ts';
import type { Batch, TrialResult } from '../../search/trials/trials.ts';
import { editedTexts } from '../../text/edits.ts';
import { redact } from '../../text/redact.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { recordsOf } from '../../workspace/records.ts';
import { addedNodes, addedText } from '../code-change.ts';
import type { ReproReview } from '../review.ts';
import { variantsOf } from './make.ts';
import type { Variant } from './make.ts';
import { slotsOf, vocabularyOf } from './slots.ts';

/** A value of another type tells something only about a patch that asks for types. */
const ASKS_TYPE = /typeof|instanceof|\bis[A-Z]|null|undefined|''|""/;
const MOST_VARIANTS = 160;
/** Each trial loads the project's files again, so a large project gets fewer. */
const MOST_FILE_LOADS = 3000;

/** What a run of the repro, or of a variant, showed. */
export interface Seen extends Pick<TrialResult, 'status' | 'message'> {
  /** The values that reached its assertions. */
  values: string;
  /** The error's class, and the assertions that began. Two failures of one bug agree in these. */
  ending: string;
  /** The statements and branches that ran in the patched files. */
  path: string;
}

export interface VariantRuns {
  checks: Source[];
  variants: Variant[];
  /** The whole numbers in the patch. */
  constants: number[];
  /** Runs each variant, with null for the repro itself. `edits` change the code for all of them. */
  observe: (batch: Pick<Batch, 'label' | 'tree'> & { edits?: Edit[] }, variants: (Variant | null)[]) => Promise<Seen[]>;
}

/** Inputs like the repro's, made by changing its literals. Null when its checks are not JavaScript or TypeScript. */
export const variantRunsOf = memoizeWeak(async (review: ReproReview): Promise<VariantRuns | null> => {
  const { subject, code } = review;
  const { workspace, tree } = subject;
  const trace = await traceRepro(subject);
  const checks = await failingChecks(subject);
  if (checks.length === 0) return null;

  const [trials, loaded] = await Promise.all([reproTrials(subject), sourcesOf(workspace, tree, trace.code)]);
  const constants = addedNodes(code)
    .map(({ node }) => constantOf(node))
    .filter((value) => Number.isInteger(value));
  const added = code.map(addedText).join('\n');
  const slots = slotsOf(checks, new Set(loaded.flatMap(vocabularyOf))).filter(
    ({ kind }) => kind !== 'literal' || ASKS_TYPE.test(added),
  );
  const all = slots.flatMap((slot) => variantsOf(slot, constants).map((variant, turn) => ({ variant, turn })));
  // Within a small budget, what the patch mentions goes first, then one variant of every slot before a second of any.
  const urgency = ({ variant: { slot }, turn }: (typeof all)[number]) =>
    turn + (added.includes(slot.value) ? 0 : 2) + Number(slot.kind === 'literal');
  const budget = Math.ceil(
    Math.min(MOST_VARIANTS, Math.max(48, MOST_FILE_LOADS / (trace.code.length + 1))) / trials.cost,
  );
  const variants = all
    .toSorted((a, b) => urgency(a) - urgency(b))
    .slice(0, budget)
    .map(({ variant }) => variant);

  const texts = new Map(checks.map(({ file, text }) => [file, text]));
  const watched = (variant: Variant | null): Edit[] =>
    [...new Map([...texts, ...editedTexts(texts, variant?.edits ?? [])])].map(([file, text]) => {
      const source = parseSource(file, text);
      return {
        file,
        start: 0,
        end: texts.get(file)?.length ?? 0,
        text: source ? new Instrumenter().assertions(source) : text,
      };
    });
  const paths = new Instrumenter();
  const basePaths = new Map(
    code.flatMap(({ file, before }) =>
      before instanceof Source && before.text ? [[file, paths.code(before)] as const] : [],
    ),
  );

  const observe: VariantRuns['observe'] = async ({ label, tree: on, edits = [] }, wanted) => {
    const rewrites = on === tree && edits.length === 0 ? basePaths : undefined;
    const results = await trials.run({
      label,
      tree: on,
      rewrites,
      trials: wanted.map((variant) => [...watched(variant), ...edits]),
      experiment: true,
    });
    return results.map(({ status, message, records }) => ({
      status,
      message,
      values: recordsOf('saw', records)
        .map(({ value }) => value)
        .join('\n'),
      ending: `${message.split(':')[0]} ${[...new Set(recordsOf('reached', records).map(({ site }) => site))].join()}`,
      path: recordsOf('hit', records)
        .map(({ id }) => id)
        .sort((a, b) => a - b)
        .join(),
    }));
  };
  return { checks, variants, constants, observe };
});

function constantOf(node: Node): number {
  if (node.type === 'Literal') return typeof node.value === 'number' ? node.value : Number.NaN;
  if (node.type !== 'BinaryExpression') return Number.NaN;
  const [a, b] = [constantOf(node.left), constantOf(node.right)];
  return (
    new Map(Object.entries({ '+': a + b, '-': a - b, '*': a * b, '**': a ** b, '<<': a * 2 ** b })).get(
      node.operator,
    ) ?? Number.NaN
  );
}

/** Of the check files that a command loads, those that the failure came through. */
export async function failingChecks(subject: Subject): Promise<Source[]> {
  const { checks: loaded } = await traceRepro(subject);
  const onStack = loaded.filter((file) => subject.failure.frames.some((frame) => frame.file === file));
  const files = onStack.length > 0 ? onStack : loaded.filter((file) => !/\.(config|setup)\./.test(file)).slice(0, 3);
  return sourcesOf(subject.workspace, subject.tree, files);
}

export const behaveAlike = (a: Seen | undefined, b: Seen | undefined): boolean =>
  a !== undefined &&
  b !== undefined &&
  a.status !== 'untried' &&
  a.status === b.status &&
  a.values === b.values &&
  a.message === b.message;

export const describeVariant = ({ slot, to }: Variant): string =>
  redact(`\`${to.slice(0, 80)}\` in place of \`${slot.value.slice(0, 80)}\``);
