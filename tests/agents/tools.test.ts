// What a worker can do with ReplayX's tools, and which of its quotes count.
import { expect, test } from 'vitest';
import { findDemand } from '../../orchestrator/workers/demands.ts';
import { useTool } from '../../orchestrator/workers/tools.ts';
import { openDraft } from './stand-ins.ts';

const edit = (file, find, replace) => ({ file, find, replace });

test('edits are made in order and all or none, keep line ends, and stay inside the tree', async () => {
  const draft = await openDraft({ 'a.txt': 'one\r\ntwo\r\ntwo\r\n', 'src/old.txt': 'old' });
  const write = async (...edits) => (await useTool(draft, 'write', { edits })).output;
  for (const [refused, why] of [
    [edit('a.txt', 'two', ''), 'more than once'],
    [edit('a.txt', 'three', ''), 'nowhere'],
    [edit('b.txt', 'x', 'y'), 'does not exist'],
    [edit('../b.txt', '', 'x'), "not a file's path"],
    [edit('/b.txt', '', 'x'), "not a file's path"],
    [edit('.git/config', '', 'x'), "not a file's path"],
    [edit('src', '', 'x'), 'because of src/old.txt'],
    [edit('a.txt/b', '', 'x'), 'because of a.txt'],
  ])
    expect(await write(edit('new.txt', '', 'new'), refused)).toContain(why);
  expect(draft.tree).toBe(draft.start);

  const [written, ran] = await Promise.all([
    write(
      edit('./a.txt', 'one\ntwo', '1\n2'),
      edit('a.txt', 'two', '3'),
      edit('src/old.txt', '', null),
      edit('src/new.txt', '', ''),
    ),
    useTool(draft, 'run', { command: 'ls src; echo changed > a.txt' }),
  ]);
  expect([written, ran.output]).toEqual(['Done.', 'exit 0\nnew.txt']);
  expect((await useTool(draft, 'read', { file: 'a.txt', lines: '2-3' })).output).toBe('2\r\n3\r');
  expect(await useTool(draft, 'read', { path: 'a.txt' })).toMatchObject({ isError: true });
});

test('a quote counts when the report, the docs or a test has its words', async () => {
  const { workspace, tree } = await openDraft({
    'README.md': 'Orders of more than\n100 items ship **free**.',
    'ship.test.js': "test('charges below the limit', () => {});",
    'ship.js': 'return items > limit ? 0 : fee;',
  });
  const sourceOf = async (source, quote) =>
    (await findDemand(workspace.store, { tree, report: 'The `total` must never be negative.' }, { source, quote }))
      ?.source;
  expect(await sourceOf('README.md', 'the total must never be negative')).toBe('report');
  expect(await sourceOf('./README.md', 'more than 100 items ship free')).toBe('README.md');
  expect(await sourceOf('ship.test.js:1', 'charges below the limit')).toBe('ship.test.js');
  for (const [source, quote] of [
    ['README.md', 'Orders of more than 10'],
    ['report', 'must never'],
    ['report', 'must always be negative'],
    ['ship.js', 'return items > limit'],
  ])
    expect(await sourceOf(source, quote)).toBeUndefined();
});
