// A run also loads the assertions of other tests, and of helpers that it never calls.
import type { Receipt, TestResult } from '../../contracts/receipt.ts';
import type { Assertion } from '../../languages/javascript/syntax/assertions.ts';
import {
  contains,
  descendantsOf,
  functionName,
  isFunction,
  nameOf,
  testsIn,
} from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';

/** What a table of tests fills in, such as `%s` or `$count`. */
const PLACEHOLDER = /%.|\$[\w.]+/;

/** The assertions of the tests that the patch mends, and of the helpers that those name. In a script, all are due. */
export function dueAssertions(sites: Assertion[], sources: Source[], red: Receipt, green: Receipt): Assertion[] {
  const failed = testsWith('failed', red, sources);
  // A file that cannot load on the base fails as a whole.
  const mended = failed.length > 0 ? failed : testsWith('passed', green, sources);
  if (mended.length === 0) return sites;
  const named = new Set(mended.flatMap(({ body }) => descendantsOf(body).flatMap((node) => nameOf(node) ?? [])));
  return sites.filter(
    ({ source, node, scope, unconditional }) =>
      mended.some((test) => test.source === source && contains(test.body, node)) ||
      (unconditional && isFunction(scope) && named.has(functionName(scope) ?? '')),
  );
}

function testsWith(status: TestResult['status'], { report }: Receipt, sources: Source[]) {
  const names = report?.tests.flatMap((test) => (test.status === status ? test.name : [])) ?? [];
  return sources.flatMap((source) =>
    testsIn(source).flatMap(({ call, body }) => {
      const [title] = call.arguments;
      return title && names.some((name) => isTitled(name, title)) ? { source, body } : [];
    }),
  );
}

/** A test's name ends with its title. Of one that is computed, the fixed parts are known. */
function isTitled(name: string, title: Node): boolean {
  if (title.type === 'Literal' && !PLACEHOLDER.test(String(title.value))) return name.endsWith(String(title.value));
  const parts = descendantsOf(title)
    .map((node) => (node.type === 'TemplateElement' ? node.value.cooked : node.type === 'Literal' && node.value))
    .flatMap((text) => (typeof text === 'string' ? text.trim().split(PLACEHOLDER) : []));
  return parts.length > 0 && parts.every((part) => name.includes(part));
}
