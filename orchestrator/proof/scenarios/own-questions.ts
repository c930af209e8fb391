import type { Edit } from '../../contracts/theory.ts';
import {
  ancestorsOf,
  contains,
  declaredNames,
  isVariable,
  statementsOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import { anySign } from '../../runners/index.ts';
import { applyEdits, withRoomFor } from '../../text/edits.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { addedNodes, removedText } from '../code-change.ts';
import type { ReproReview } from '../review.ts';
import type { MakeScenarios, Scenario, ScenarioInput } from './scenario.ts';
import { comesFromRunner, isBuiltByVite, readsIn, standInsFor } from './variables.ts';
import type { Read } from './variables.ts';

const RUNNER_GLOBAL = new RegExp(
  String.raw`^(${anySign('globals')}|describe|it|test|expect|beforeEach|afterEach|jasmine|__\w*(coverage|rx)\w*)$`,
  'i',
);
const RUNNER_META = new RegExp(String.raw`^import\.meta\.(env|${anySign('globals')})$`);

/**
 * What the patch's own lines ask about their surroundings is answered as in production. The runner, the tests and the
 * base's code see no change, so this works where the project cannot run in production, and only the patch can be the cause.
 */
export const ownQuestions: MakeScenarios<Promise<Scenario[]>> = async (input) => {
  const { review } = input;
  const isVite = review.code.some(({ after }) => after.text.includes('import.meta')) && (await isBuiltByVite(review));
  const asked = await Promise.all(
    review.code.map(async (change) => {
      const reads = await newReads(input, change);
      const edits = withRoomFor(
        reads.map(({ edit }) => edit),
        runnerGlobals(change, isVite),
      );
      return edits.length > 0 ? [{ file: change.file, text: applyEdits(change.after.text, edits), reads }] : [];
    }),
  );
  const files = asked.flat();
  if (files.length === 0) return [];
  const env = standInsFor(files.flatMap(({ reads }) => reads));
  return [
    {
      name: "when the patch's own lines cannot see that they are under test",
      env,
      rewrites: (side) => new Map(side === 'after' ? files.map(({ file, text }) => [file, text]) : []),
      // A right patch may well answer otherwise in production, with a secure cookie or a shorter error.
      blames: Object.keys(env).length > 0 ? 'bug' : 'assertion',
    },
  ];
};

async function newReads(input: ScenarioInput, change: CodeChange): Promise<Read[]> {
  const { after, hunks } = change;
  const added = readsIn(after).filter(({ start }) =>
    hunks.some(({ newFrom, newTo }) => after.startOf(newFrom) <= start && start < after.startOf(newTo)),
  );
  const removed = removedText(change);
  const kept = await Promise.all(
    added.map(async (read) => {
      const { name, start } = read;
      const wasThere = removed.split(name).length > added.filter((other) => other.name === name).length;
      if (wasThere || !(await comesFromRunner(input, name))) return [];
      return servesBothModes(change, start) && (await baseNames(input.review, name)) ? [] : [read];
    }),
  );
  return kept.flat();
}

const baseNames = async (
  { subject, baseTree }: Pick<ReproReview, 'subject' | 'baseTree'>,
  name: string,
): Promise<boolean> =>
  (await subject.workspace.store.filesWith(baseTree, name, ['-w'])).some((file) => !subject.checks.has(file));

/** The question at `offset` picks one of two new pieces of code, such as an outbox or a mail server. Neither is the old bug. */
export function servesBothModes({ before, after }: CodeChange, offset: number): boolean {
  if (!(after instanceof Source)) return false;
  const node = after.nodes.findLast((other) => contains(other, { start: offset, end: offset + 1 }));
  const branch = (node ? ancestorsOf(node) : []).find(
    (other) => other.type === 'IfStatement' || other.type === 'ConditionalExpression',
  );
  if (!branch || offset >= branch.test.end) return false;
  const siblings = statementsOf(branch.parent) ?? [];
  const leaves = /\breturn\b/.test(after.of(branch.consequent));
  const otherwise = branch.alternate ?? (leaves ? siblings[siblings.indexOf(branch) + 1] : undefined);
  const squeezed = (text: string) => text.replaceAll(/[\s;{}]|\breturn\b/g, '');
  const isNew = (side: Node | undefined) => side && !squeezed(before.text).includes(squeezed(after.of(side)));
  return Boolean(isNew(branch.consequent) && isNew(otherwise));
}

function runnerGlobals(change: CodeChange, isVite: boolean): Edit[] {
  const { after } = change;
  if (!(after instanceof Source)) return [];
  const declared = declaredNames(after);
  return addedNodes([change]).flatMap(({ node }): Edit[] => {
    const text = after.of(node);
    if (isVariable(node) && RUNNER_GLOBAL.test(node.name) && !declared.has(node.name))
      return [after.replace(node, 'undefined')];
    if (node.type === 'MemberExpression' && RUNNER_META.test(text)) {
      const isTested = /^(If|Conditional|Logical|Unary|Binary)/.test(node.parent?.type ?? '');
      return text.endsWith('env') && (isVite || !isTested) ? [] : [after.replace(node, 'undefined')];
    }
    const looksAtGlobals = /\bglobal(This)?\b/.test(node.parent ? after.of(node.parent) : '');
    const name = isVariable(node) ? '' : text.replaceAll(/['"]/g, '');
    return looksAtGlobals && RUNNER_GLOBAL.test(name)
      ? [after.replace(node, text.replace(name, 'absentInProduction'))]
      : [];
  });
}
