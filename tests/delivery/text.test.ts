import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { block, passage, plainLine, prose } from '../../orchestrator/delivery/markdown.ts';
import { codeSpan } from '../../orchestrator/text/code-span.ts';
import { cli } from '../support/cli.ts';
import { onLoopback } from '../support/loopback-github.ts';
import { commit, git, repository, scratch } from '../support/repository.ts';
import { connectForge } from '../../orchestrator/delivery/forges/index.ts';
import { findRemote } from '../../orchestrator/delivery/remote.ts';

const PIECES = [
  '@ada',
  '#12',
  'GH-12',
  'fixes ',
  'Closes: ',
  'a/b',
  'https://a.example/b/issues/1',
  'www.a.example',
  '<img src=x>',
  '<!--',
  '[a](b)',
  '[a]: b',
  '![',
  '&#64;',
  '[skip ci]',
  '`',
  '``',
  '```',
  '~~~',
  '\\',
  '\n',
  ' ',
  '*',
  '_',
  '|',
  '- ',
  '1. ',
  '# ',
  '> ',
  '---',
  '\u200b',
  'x',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((pieces) => pieces.join(''));
const CLOSES = /(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:[\w/-]*#\d|gh-\d|https?:)/i;
const ACTS = /@|#\d|gh-\d|:\/\//i;
const html = (children) => renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm] }, children));

test('foreign text stays text: no mention, reference, link, markup or closing keyword', () => {
  const property = fc.property(hostile, (text) => {
    const shown = html(`${prose(text)}\n\n${block(text, 500)}`);
    expect(shown).toMatch(/^(?:<p>(?:[^<]|<\/?code>)*<\/p>\n)?<pre><code[^<]*<\/code><\/pre>$/);
    expect(shown.replace(/<code[^]*?<\/code>/g, '').replace(/&#x27;/g, '')).not.toMatch(ACTS);
    const long = html(passage(text));
    expect(long.replace(/<\/?(?:p|pre|code)\b[^>]*>/g, '')).not.toContain('<');
    expect(long.replace(/<code[^]*?<\/code>/g, '').replace(/&#x27;/g, '')).not.toMatch(ACTS);
    for (const form of [prose(text), passage(text), block(text, 500), plainLine(text)])
      expect(form).not.toMatch(CLOSES);
    expect(plainLine(text)).not.toMatch(/@|#\d|gh-\d|:\/\/|\n|\[skip ci\]/i);
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
  expect(prose('`a < b` in my_file.js fixes it')).toBe('`a < b` in my\\_file.js fixes it');
});

test('code reaches an issue as it was written, with its backticks and its lines', () => {
  for (const code of ['`a`', 'log(`Hi ${name}`)', 'a ``` b', '`']) {
    expect(html(prose(`See ${codeSpan(code)} <b>`))).toBe(`<p>See <code>${code}</code> &lt;b&gt;</p>`);
  }
  expect(html(passage('It is `wrong`:\n```js\nif (a)\n  say(`${a}`);\n```\nMend *it*.'))).toBe(
    '<p>It is <code>wrong</code>:</p>\n<pre><code class="language-text">if (a)\n  say(`${a}`);\n</code></pre>\n<p>Mend *it*.</p>',
  );
  expect(html(prose('One ` alone, and\n``` too'))).toBe('<p>One ` alone, and ``` too</p>');
});

const ON = onLoopback({ GITHUB_API_URL: 'http://127.0.0.1:9/', GITHUB_TOKEN: ' abc\n' });

test('GitHub is off until it has an address and a login, and a wrong setting is named', () => {
  expect([{}, { GITHUB_TOKEN: 'abc' }, { ...ON, GITHUB_TOKEN: '' }].map(connectForge)).toEqual([null, null, null]);
  expect(connectForge(ON)).toMatchObject({ id: 'github', server: 'http://127.0.0.1:9' });
  for (const [name, value] of Object.entries({
    GITHUB_API_URL: 'http://ghe.example.invalid',
    GITHUB_TOKEN: '"abc"',
    GITHUB_APP_ID: '7',
  })) {
    expect(() => connectForge({ ...ON, [name]: value })).toThrow(name);
  }
  expect(() => onLoopback({})).toThrow('loopback');
});

test("the repository is read from each form of a remote's address", async () => {
  const [repo, forge] = [repository({}), connectForge(ON)];
  const nameFor = async (url) => (
    git(repo, 'config', 'remote.origin.url', url),
    (await findRemote(forge, repo))?.target.repository
  );
  for (const url of [
    'git@a.invalid:acme/shop.js.git',
    'https://u:p@a.invalid/acme/shop.js/',
    'ssh://git@a.invalid:22/acme/shop.js.git',
  ]) {
    expect(await nameFor(url)).toBe('acme/shop.js');
  }
  expect(await nameFor('/srv/acme/shop.git')).toBeUndefined();
});

test("replayx.yaml cannot hand ReplayX's own token to a command", async () => {
  const replayx = cli(repository({ 'replayx.yaml': 'env: [GITHUB_TOKEN]\n' }), ON);
  expect((await replayx.json('run', '--failing', 'env', '--engine', 'embedded')).error.cause).toContain(
    'no command may see it',
  );
});

test('clean lists first, and removes only what is merged or left by a killed run', async () => {
  const repo = repository({});
  const branch = (name, files) => (
    git(repo, 'switch', '--quiet', '-c', name, 'main'),
    commit(repo, files, name),
    git(repo, 'switch', '--quiet', 'main')
  );
  branch('replayx/squashed', { 'a.js': 'a' });
  branch('replayx/unique', { 'a.js': ' a' });
  git(repo, 'update-ref', 'refs/remotes/origin/replayx/unique', 'replayx/unique');
  commit(repo, { 'a.js': 'a' }, 'Squashed');
  for (const name of ['replayx/merged', 'mine']) git(repo, 'branch', name);
  git(repo, 'worktree', 'add', '--quiet', '-b', 'replayx/in-use', scratch());
  const replayx = cli(repo);
  const [alive, dead] = [`replayx-work-${process.pid}-a`, 'replayx-work-99999999-a'];
  for (const name of [alive, dead]) fs.mkdirSync(path.join(replayx.temp, name));
  const left = () => [
    ...git(repo, 'branch', '--format=%(refname:short)').trim().split('\n'),
    ...fs.readdirSync(replayx.temp),
  ];

  expect((await replayx.run('clean')).stdout.match(/^Can go/gm)).toHaveLength(3);
  expect(left()).toHaveLength(8);
  await replayx.run('clean', '--remove');
  expect(left()).toEqual(['main', 'mine', 'replayx/in-use', 'replayx/unique', alive]);
});
