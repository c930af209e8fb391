// Which parts of a patch count as edits, and which changes to tests only follow the product.
import { expect, test } from 'vitest';
import { followedChecks } from '../../orchestrator/checks/files/followed.ts';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { editsIn } from '../../orchestrator/proof/edits.ts';
import { hunksBetween } from '../../orchestrator/text/hunks.ts';
import { Text } from '../../orchestrator/text/text.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Store } from '../../orchestrator/workspace/store.ts';
import { repository, scratch } from '../support/repository.ts';

function addedBy(file: string, was: string, is: string): string[] {
  const [before, after] = [was, is].map((text) => parseSource(file, text) ?? new Text(file, text));
  return editsIn([{ file, before, after, hunks: hunksBetween(was, is) }], (name) => name).map(({ added }) => added);
}

test.each([
  ['neighbouring lines', 'a.js', 'let a = 1;\nlet b = 1;\n', 'let a = 2;\nlet b = 2;\n', ['let a = 2;', 'let b = 2;']],
  ['added statements', 'a.js', 'go();\n', 'if (a) {\n  b();\n}\nc();\ngo();\n', ['if (a) {\n  b();\n}', 'c();']],
  ['a wrapped line', 'a.js', 'go();\n', 'try {\n  go();\n} catch {}\n', ['try {\n  go();\n} catch {}']],
  ['comments and imports', 'a.js', 'go(1);\n', "import {\n  b,\n} from 'b';\n/*\n  Why.\n*/\ngo(1); // So.\n", []],
  ['layout', 'a.js', "go('a', 1);\n", 'go(\n  "a",\n  1,\n)\n', []],
  ['types', 'a.ts', 'interface A {\n  b: 1;\n}\n', 'interface A {\n  b: 2;\n}\n', []],
  ['a new name in use', 'a.js', 'go(1);\n', 'const most = 2;\ngo(1, most);\n', ['go(1, most);']],
  ['a docstring', 'a.py', 'def f():\n    """A."""\n    g()\n', 'def f():\n    """B."""\n    g()\n', []],
  ['indentation in Python', 'a.py', 'if a:\n    b()\n    c()\n', 'if a:\n    b()\nc()\n', ['c()']],
  ['a document', 'CHANGELOG', 'One.\n', 'Two.\n', []],
  ['a setting', 'limits.json', '{ "most": 1 }\n', '{ "most": 2 }\n', ['{ "most": 2 }']],
])('the edits among %s', (_, file, was, is, added) => {
  expect(addedBy(file, was, is)).toEqual(added);
});

const code = (name = 'fee', result = "{ net: 1, label: 'low' }") => `export const ${name} = () => (${result});\n`;
const check = (name = 'fee', from = 'fee', expected = "{ net: 1, label: 'low' }") =>
  `import assert from 'node:assert';\nimport { ${name} } from '../src/${from}.js';\ntest('${name}', () => assert.deepEqual(${name.split(' ').at(-1)}(), ${expected}));\n`;
const [FEE, TEST] = ['src/fee.js', 'test/fee.test.js'];
const SUM = "{ sum: 1, label: 'low' }";

test('a test follows a rename or a move, and nothing that only looks like one', async () => {
  const project = await openProject(repository({ [FEE]: code(), [TEST]: check() }));
  const store = new Store(project, `${scratch()}/store`);
  const follows = async (files: Record<string, string>, { deleted = [], base = {} } = {}) => {
    const from = await store.withContents(project.head, new Map(Object.entries(base)));
    const kept = await store.withEntries(from, new Map(deleted.map((file) => [file, undefined])));
    const to = await store.withContents(kept, new Map(Object.entries(files)));
    const { texts } = await followedChecks({ store, project }, { has: (file) => file.startsWith('test/') }, from, to);
    return texts.has(TEST);
  };
  const renamed = { [FEE]: code('charge'), [TEST]: check('charge') };
  const moved = { 'src/cost.js': code(), [TEST]: check('fee', 'cost') };
  const entry = (name: string) => ({ 'index.js': `export { ${name} } from './src/fee.js';` });
  expect({
    renamed: await follows(renamed),
    moved: await follows(moved, { deleted: [FEE] }),
    'is public': await follows({ ...renamed, ...entry('charge') }, { base: entry('fee') }),
    'tests a copy': await follows({ ...moved, [FEE]: code('fee', '0') }),
    'tests a twin': await follows({ [FEE]: code('fee', '0') + code('old'), [TEST]: check('old as fee') }),
    'renames a result': await follows({ [FEE]: code('charge', SUM), [TEST]: check('charge', 'fee', SUM) }),
    'asserts less': await follows({ ...renamed, [TEST]: check('charge').replace('node:assert', 'lax') }),
  }).toEqual({
    renamed: true,
    moved: true,
    'is public': false,
    'tests a copy': false,
    'tests a twin': false,
    'renames a result': false,
    'asserts less': false,
  });
});
