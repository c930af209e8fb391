import { assertionsIn } from '../../languages/javascript/syntax/assertions.ts';
import { nameOf, rootOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { sourcesOf } from '../subject.ts';

/** An assertion in a Python function inside a test. */
const NESTED = /^( *)(?:async )?def test.*\n(?:(?:\1 .*)?\n)*?(\1 +)(?:async )?def .*\n(?:(?:\2 .*)?\n)*?\2 .*assert/m;

const RUNS_CHECKS = /^(test|it|(before|after)(Each|All)?)$/;

/** The checks that assert in a function which the product may call. A patch could skip that, or catch its failure. */
export async function assertingInCallbacks(workspace: Workspace, tree: string, files: string[]): Promise<string[]> {
  const [texts, sources] = await Promise.all([workspace.store.texts(tree, files), sourcesOf(workspace, tree, files)]);
  const isTest = ({ parent }: Node) =>
    !parent ||
    (parent.type === 'CallExpression' &&
      [nameOf(parent), nameOf(rootOf(parent))].some((name) => RUNS_CHECKS.test(name ?? '')));
  return [
    ...sources.filter((source) => assertionsIn(source).some(({ scope }) => !isTest(scope))).map(({ file }) => file),
    ...[...texts].filter(([, text]) => NESTED.test(text)).map(([file]) => file),
  ];
}
