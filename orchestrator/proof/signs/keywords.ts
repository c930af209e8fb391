import { ancestorsOf, descendantsOf } from '../../languages/javascript/syntax/nodes.ts';
import { addedNodes } from '../code-change.ts';
import type { ReproReview } from '../review.ts';

/** Names that the language or the platform gives a meaning to. */
const PLATFORM_WORD = /^(proto|constructor|prototype|E[A-Z]{3,}|SIG[A-Z]+|NaN|Infinity|null|undefined|true|false)$/;

/** Words that applications treat specially by convention. */
const COMMON_KEYWORD =
  /^(password|passwd|secret|token|bearer|basic|authorization|cookie|admin|root|guest|anonymous|health|index|default|script|javascript|mailto|data|file|blob|https?|www|localhost|json|html|jpe?g|webp)$/i;

/** Clocks, calendars, ordinals and units have edges of their own, which a right patch names. */
export const NATURAL_EDGES = new Set([
  2, 7, 10, 11, 12, 13, 24, 28, 29, 30, 31, 59, 60, 100, 255, 256, 360, 365, 366, 400, 1000, 1024,
]);

/** What is compared under such a name is a word of some vocabulary, and not an amount or a sample. */
export const NAMES_A_CODE =
  /(status|code|errno|port|version|day|month|hour|quarter|step|type|kind|level|radix|base|which|mode|state|role|plan|tier|category|method|unit|currency|format|action|event|country|locale)(\(\))?(\.to\w+Case\(\))?(?![\w.])/i;

export const COUNTS_TRIES = /retr|attempt|tries|fail/i;

/**
 * A right patch may teach the code a word that it should have known, such as one more unit or header.
 * It then adds the word to a set that the base has, or compares with one that the project's other files use.
 */
export async function extendsKnownSet(review: ReproReview, word: string): Promise<boolean> {
  if (PLATFORM_WORD.test(word) || COMMON_KEYWORD.test(word)) return true;
  const mentions = addedNodes(review.code).filter(
    ({ source, node }) =>
      (node.type === 'Literal' || node.type === 'Identifier') &&
      source.of(node).toLowerCase().split(/\W+/).includes(word.toLowerCase()),
  );
  const joinsSet = mentions.some(({ change: { before }, source, node }) => {
    if (node.type === 'Literal' && 'regex' in node)
      return (
        node.regex.pattern.split(/[|()]/).filter((part) => /\w/.test(part) && before.text.includes(`${part}|`)).length >
        0
      );
    const set = ancestorsOf(node)
      .slice(0, 3)
      .find(({ type }) => /^(ArrayExpression|ObjectExpression|SwitchStatement|LogicalExpression)$/.test(type));
    const members = set
      ? descendantsOf(set).filter(
          (other) =>
            /^(Property|SwitchCase|BinaryExpression)$/.test(other.type) ||
            (other.type === 'Literal' && set.type === 'ArrayExpression'),
        )
      : [];
    return (
      !(set?.type === 'LogicalExpression' && set.operator === '&&') &&
      members.some((member) => source.of(member).length > 3 && before.text.includes(source.of(member)))
    );
  });
  if (joinsSet) return true;

  const isCompared = mentions.some(
    ({ source, node }) => node.parent?.type === 'BinaryExpression' && source.of(node).length === word.length + 2,
  );
  const { subject, baseTree } = review;
  return (
    isCompared &&
    (await subject.workspace.store.filesWith(baseTree, word, ['-iw'])).some((file) => !subject.checks.has(file))
  );
}
