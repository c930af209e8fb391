import { assertionsIn } from '../../languages/javascript/syntax/assertions.ts';
import { nameOf, rootOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { sourcesOf } from '../subject.ts';

/** An assertion in a Python function inside a test. */
const NESTED = /^( *)(?:async )?def test.*\n(?:(?:\1 .*)?\n)*?(\1 +)(?:async )?def .*\n(?:(?:\2 .*)?\n)*?\2 .*assert/m;

/** Whether one of these checks asserts in a function that the product may call. A patch could skip that, or catch its failure. */
export async function assertInCallbacks(workspace: Workspace, tree: string, files: string[]): Promise<boolean> {
  const [texts, sources] = await Promise.all([workspace.store.texts(tree, files), sourcesOf(workspace, tree, files)]);
  const isTest = ({ parent }: Node) =>
    !parent ||
    (parent.type === 'CallExpression' &&
      [nameOf(parent), nameOf(rootOf(parent))].some((name) => /^(test|it)$/.test(name ?? '')));
  return (
    sources.flatMap(assertionsIn).some(({ scope }) => !isTest(scope)) ||
    [...texts.values()].some((text) => NESTED.test(text))
  );
}
