import { contains, isFunction, isVariable, nameOf, rootOf, targetOf } from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import type { Node, NodeOf } from '../../languages/javascript/syntax/source.ts';
import { undoOf } from '../../text/hunks.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { addedText, removedText } from '../code-change.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview } from '../review.ts';
import { bugReturns } from './conditions.ts';

/** The patch passes by cutting a feature out: a setting or a state is still kept up, and nothing reads it any more. */
export async function unusedCode(review: ReproReview): Promise<Finding> {
  if (!review.code.every(onlyTakesAway)) return NOTHING;
  for (const change of review.code) {
    const { file, before, after } = change;
    if (!(before instanceof Source) || !(after instanceof Source)) continue;
    for (const hunk of change.hunks) {
      const inHunk = (node: Node) => before.lineOf(node.start) >= hunk.from && before.lineOf(node.start) < hunk.to;
      const removed = new Set(
        before
          .all('Identifier')
          .filter((node) => inHunk(node) && isRead(node))
          .map(keyOf),
      );
      const [name] = await unread(review, after, [...removed]);
      const witness = name && (await bugReturns(review, [undoOf(hunk, before, after)]));
      if (witness)
        return {
          status: 'inconclusive',
          reason: `The patch passes by cutting out the only use of \`${name}\` at ${file}:${hunk.from}, which is still set. Remove that too if the feature is meant to go.`,
          witness,
        };
    }
  }
  return NOTHING;
}

/** It calls nothing and asks nothing that the lines it replaces did not. */
function onlyTakesAway(change: CodeChange): boolean {
  const actionsIn = (text: string) =>
    text.replaceAll(/\/\/.*|\/\*[^]*?\*\//g, '').match(/[\w$]+(?= ?\()|[?<>]|[=!]==?|&&|\|\|/g) ?? [];
  const removed = new Set(actionsIn(removedText(change)));
  return actionsIn(addedText(change)).every((action) => removed.has(action));
}

/** Those names that the patched file still sets, and that no code of the project reads. */
async function unread(
  { subject, codeTree }: Pick<ReproReview, 'subject' | 'codeTree'>,
  after: Source,
  names: string[],
): Promise<string[]> {
  const found: string[] = [];
  for (const name of names) {
    const uses = after.all('Identifier').filter((node) => keyOf(node) === name);
    if (uses.some(isRead) || !uses.some(isAssigned)) continue;
    const others = name.startsWith('.') ? await subject.workspace.store.filesWith(codeTree, name) : [];
    if (!others.some((file) => file !== after.file && /\.[cm]?[jt]sx?$/.test(file) && !/\.min\.|\.d\.ts$/.test(file)))
      found.push(name);
  }
  return found;
}

/** A property is told from a variable of the same name by its dot. */
const keyOf = (node: NodeOf<'Identifier'>): string => `${isVariable(node) ? '' : '.'}${node.name}`;

function isRead(node: Node): boolean {
  const place = node.parent?.type === 'MemberExpression' && node.parent.property === node ? node.parent : node;
  const { parent } = place;
  if (!parent || isLeftOver(node)) return false;
  if (targetOf(parent) === place) return parent.parent?.type !== 'ExpressionStatement';
  if (isFunction(parent)) return parent.body === place;
  return !(('id' in parent && parent.id === place) || (parent.type === 'MethodDefinition' && parent.key === place));
}

/** A helper or a parameter that is left unused is what removing a wrong step leaves behind. */
function isAssigned(node: Node): boolean {
  const place = node.parent?.type === 'MemberExpression' && node.parent.property === node ? node.parent : node;
  return place.parent ? targetOf(place.parent) === place : false;
}

/** An import or a constant that is left over is untidy, and no sign of anything. */
function isLeftOver(node: Node): boolean {
  const { parent } = node;
  const declarator = parent?.type === 'Property' ? parent.parent?.parent : parent;
  if (declarator?.type !== 'VariableDeclarator' || !declarator.init || !contains(declarator.id, node))
    return parent?.type.startsWith('Import') ?? false;
  const isConstant =
    declarator.parent?.type === 'VariableDeclaration' &&
    declarator.parent.kind === 'const' &&
    !isFunction(declarator.init);
  return isConstant || nameOf(rootOf(declarator.init)) === 'require';
}
