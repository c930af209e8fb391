import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { artifact, cli, gatesOf, patchFile, withoutOverlays, withoutSandbox } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { COMMANDS, FIXED, HEAD, LABELS, REPRO, TESTS } from './labels.ts';

const mapped = (files, path = (name) => name, text = (content) => content) =>
  Object.fromEntries(Object.entries(files).map(([name, content]) => [path(name), text(content)]));
const moved = (files, to) =>
  mapped(
    files,
    (name) => name.replace('src/labels.js', to),
    (text) => text.replace('src/labels.js', to),
  );
const prepared = (repo, changes = FIXED) => ({ repo, patch: patchFile(repo, changes) });

/** The tests are in `app`, and the bug in its sibling, which the package manager linked at `link`. */
function monorepo(link) {
  const inApp = mapped(
    LABELS,
    (name) => (name === 'src/labels.js' ? 'packages/labels/index.js' : `packages/app/${name}`),
    (text) => text.replace('../src/labels.js', '@shop/labels'),
  );
  const repo = repository(inApp);
  fs.mkdirSync(path.join(repo, link), { recursive: true });
  fs.symlinkSync(path.relative(link, 'packages/labels'), path.join(repo, link, 'labels'));
  return {
    repo: path.join(repo, 'packages/app'),
    patch: patchFile(repo, { 'packages/labels/index.js': FIXED['src/labels.js'] }),
  };
}

const SHAPES = {
  'an npm workspace with the fix in a sibling package': () => monorepo('node_modules/@shop'),
  'a pnpm workspace with the fix in a sibling package': () => monorepo('packages/app/node_modules/@shop'),
  'a project in a subfolder, with a patch relative to it': () => {
    const repo = repository(mapped(LABELS, (name) => `services/labels/${name}`));
    return { repo: path.join(repo, 'services/labels'), patch: patchFile(repository(LABELS), FIXED) };
  },
  'spaces and accents in paths': () =>
    prepared(
      repository(moved(LABELS, 'src/étiquettes de prix.js'), 'mon café'),
      moved(FIXED, 'src/étiquettes de prix.js'),
    ),
  'app/[id]/page.js': () => prepared(repository(moved(LABELS, 'app/[id]/page.js')), moved(FIXED, 'app/[id]/page.js')),
  'CRLF files': () => {
    const crlf = (files) => mapped(files, undefined, (text) => text.replaceAll('\n', '\r\n'));
    return prepared(repository(crlf(LABELS)), crlf(FIXED));
  },
  'a patch saved with CRLF': () => {
    const { repo, patch } = prepared(repository(LABELS));
    fs.writeFileSync(patch, fs.readFileSync(patch, 'utf8').replaceAll('\n', '\r\n'));
    return { repo, patch };
  },
  'a patch made with diff.noprefix and colour': () => {
    const { repo, patch } = prepared(repository(LABELS));
    write(repo, FIXED);
    fs.writeFileSync(patch, git(repo, 'diff', '--no-prefix', '--color=always'));
    git(repo, 'checkout', '.');
    return { repo, patch };
  },
  'a renamed file': () => {
    const repo = repository({
      ...LABELS,
      'src/labels.js': "module.exports = require('./old.js');",
      'src/old.js': LABELS['src/labels.js'],
    });
    return prepared(repo, {
      'src/labels.js': "module.exports = require('./new.js');",
      'src/old.js': null,
      'src/new.js': FIXED['src/labels.js'],
    } as never);
  },
  'a dirty checkout that already holds the fix, and an untracked repro': () => {
    const { 'test/repro.js': _, ...committed } = LABELS;
    const ready = prepared(repository(committed));
    write(ready.repo, { ...FIXED, 'test/repro.js': REPRO });
    return ready;
  },
  'a shallow clone': () => {
    const [origin, repo] = [repository(LABELS), scratch()];
    commit(origin, { 'README.md': 'Labels' });
    git(repo, 'clone', '--depth=1', `file://${origin}`, '.');
    return prepared(repo);
  },
  'a linked worktree': () => {
    const repo = path.join(scratch(), 'tree');
    git(repository(LABELS), 'worktree', 'add', repo);
    return prepared(repo);
  },
  'a fixed port': () =>
    prepared(
      repository({
        ...LABELS,
        'test/repro.js': `${REPRO}const server = require('node:net').createServer().listen(4599, () => setTimeout(() => server.close(), 30));`,
      }),
    ),
  'a suite that writes files, and fails on finding them': () =>
    prepared(
      repository({
        ...LABELS,
        'test/labels.test.js': `${HEAD + TESTS}test('writes', () => require('node:fs').writeFileSync('out.txt', '', { flag: 'wx' }));`,
      }),
    ),
};

const checkout = (repo) =>
  git(repo, 'status', '--porcelain', '--ignored') + git(repo, 'diff') + git(repo, 'count-objects');

describe.skipIf(!hasSandbox())('the right patch is accepted, and the checkout untouched, with', () => {
  test.each(Object.entries(SHAPES))('%s', async (_shape, make) => {
    const { repo, patch } = make();
    const before = checkout(repo);
    expect(await cli(repo).json('prove', '--patch', patch, ...COMMANDS)).toMatchObject({
      verdict: 'passed',
      reach: 'checks',
      doubts: [],
    });
    expect(checkout(repo)).toBe(before);
  });

  test('a workspace under a bubblewrap that has no overlays', async () => {
    const { repo, patch } = monorepo('node_modules/@shop');
    expect((await cli(repo, withoutOverlays()).json('prove', '--patch', patch, ...COMMANDS)).verdict).toBe('passed');
  });

  test('a repro that fails one time in three, on more runs; a patch that fixes nothing is refused', async () => {
    const flaky = {
      ...LABELS,
      'replayx.yaml': '',
      'test/repro.js': REPRO.replace("'big blue mug'", "Math.random() < 1 / 3 ? 'big blue mug' : 'big blue-mug'"),
    };
    const { repo, patch } = prepared(repository(flaky));
    const result = await cli(repo).json('prove', '--patch', patch, ...COMMANDS);
    expect(result.verdict).toBe('passed');
    const [, failures, runs] = /failed (\d+) of (\d+)/.exec(gatesOf(result).green.reason)!;
    expect(Number(failures)).toBeLessThan(Number(runs));
    expect(gatesOf(result).green.receipts.length).toBeGreaterThan(14);
    const nothing = patchFile(repo, { 'src/labels.js': `${LABELS['src/labels.js']}// fixed\n` });
    expect((await cli(repo).json('prove', '--patch', nothing, ...COMMANDS)).verdict).toBe('rejected');
  });
});

test.skipIf(process.platform !== 'linux')(
  'with no sandbox a patch is refused until the operator allows it, and a workspace still runs the copy',
  async () => {
    const { repo, patch } = monorepo('node_modules/@shop');
    const replayx = cli(repo, withoutSandbox());
    expect(await replayx.run('prove', '--patch', patch, ...COMMANDS)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Install bubblewrap'),
    });
    const result = await replayx.json('prove', '--patch', patch, ...COMMANDS, '--no-sandbox');
    expect(artifact(result, '07-review').data.proofs).toMatchObject([{ verdict: 'passed', sandbox: 'none' }]);
  },
);
