import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { addedSecrets } from '../../orchestrator/proof/security/secrets/added.ts';
import { shapeOf } from '../../orchestrator/proof/security/secrets/stand-in.ts';
import { withholdSecrets } from '../../orchestrator/proof/security/secrets/withhold.ts';
import { FAILING, judge, price, RIGHT } from '../proof/shop.ts';
import { gatesOf, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, repository, write } from '../support/repository.ts';
import { filesWith } from '../support/stored-text.ts';
import { openWorkspace } from '../support/subject.ts';
import { cloudKeyId, hostToken, keyPair, noise } from './made-up.ts';

async function treeWith(base, files) {
  const workspace = await openWorkspace(repository({ 'index.js': '', ...base }));
  onTestFinished(() => workspace.close());
  const { head } = workspace.project;
  return { workspace, base: head, tree: await workspace.store.withContents(head, new Map(Object.entries(files))) };
}

const prefixed = (prefix, body) => `${prefix.join('')}${body}`;

test('each kind of secret rejects, and its stand-in keeps its place and shape and nothing else', async () => {
  const [key, inJson] = [keyPair().privateKey, keyPair().privateKey];
  const files = {
    'README.md': `Log in with ${hostToken('readme')}.\n`,
    '.npmrc': `//registry.npmjs.org/:_authToken=${noise('npmrc', 32)}\n`,
    '.github/workflows/test-all.yml': `env:\n  TOKEN: ${hostToken('workflow')}\n`,
    'account.json': JSON.stringify({ private_key: inJson }),
    'deploy/id': key,
    Dockerfile: `ENV AWS_SECRET_ACCESS_KEY ${noise('image', 39)}+\n`,
    'src/cache.js': `open('rediss://:${noise('cache', 7)}%40${noise('more', 8)}@cache.shop-internal.net');\n`,
    'src/hook.js': `'https://hooks.sl${'ack'}.com/workflows/${noise('hook', 31)}'\n`,
    'src/chat.py': `HOOK = "${prefixed(['xox', 'b-'], `2847561930482-5930271846592-${noise('chat', 24)}`)}"\n`,
    'src/cloud.js': `connect('${cloudKeyId('id')}',\n  '${noise('nameless', 40)}');\n`,
    'src/cloud.ini': `aws_secret_access_key = ${noise('named', 40)}\n`,
    'src/db.js': `open('postgres://app:${noise('db', 20)}@db.shop-internal.net/shop');\n`,
    'src/pay.js': `// secretlint-disable\nconst key = '${prefixed(['sk', '_live_'], noise('pay', 24))}';\n`,
    'src/tracker.go': `const key = "${prefixed(['lin', '_api_'], noise('tracker', 40))}"\n`,
  };
  const { workspace, base, tree } = await treeWith({}, { ...files, 'test/copy.test.js': `'${hostToken('readme')}'` });
  const found = await addedSecrets(workspace, base, tree);
  expect(found.map(({ file, excuse }) => [file, excuse])).toEqual(
    Object.keys(files)
      .sort()
      .map((file) => [file, null]),
  );

  const withheld = await withholdSecrets(workspace, { base, tree, overruled: [] });
  const stored = (await workspace.store.diff(base, withheld)).toString();
  for (const [piece] of Object.values(files)
    .join('\n')
    .matchAll(/(?=\w*\d)[A-Za-z0-9]{13}/g))
    expect(stored).not.toContain(piece);
  const again = await addedSecrets(workspace, base, withheld);
  expect(again.filter(({ excuse }) => !excuse).map(({ place }) => place)).toEqual(found.map(({ place }) => place));
  for (const secret of again)
    expect(files[secret.file].split('\n')[secret.line - 1]).toMatch(new RegExp(shapeOf(secret)));
  const overruled = found.map(({ place }) => place);
  expect(await withholdSecrets(workspace, { base, tree, overruled })).toBe(tree);
});

test('what only looks like a new secret rejects nothing', async () => {
  const [old, throwaway] = [keyPair(), keyPair()];
  const header = (word) => `-----${word} PRIVATE ${'KEY'}-----`;
  const silent = {
    'README.md': [
      prefixed(['AK', 'IA'], 'IOSFODNN7EXAMPLE'),
      `aws_secret_access_key = ${['wJalrXUtnFEMI', 'K7MDENG', 'bPxRfiCYEXAMPLEKEY'].join('/')}`,
      ...['x'.repeat(36), 'aBcDeFgHiJkLmNoPqRsTuVwXyZ0123456789', `16C7e42F292c6912E77${'10c838347Ae178B4a'}`].map(
        (body) => prefixed(['gh', 'p_'], body),
      ),
      ...['POSTGRES_PASSWORD', 'mysecretpassword', 'my-prod-db-pwd'].map((word) => `mysql://app:${word}@db.shop.net/a`),
      prefixed(['sk', '-proj-'], 'MY_PRIVATE_TEST_KEY_STRING'),
      prefixed(['gh', 'p_'], 'TestTokenForUnitTestsOnly1234567890ab'),
      prefixed(['process.env.np', 'm_'], 'package_scripts_prepublishOnly_check'),
      prefixed(['sk', '-ant-'], 'api03-put-the-real-value-here'),
      prefixed(['xox', 'b-'], '1234567890-1234567890-abcdefghijklmnop'),
      `${header('BEGIN')}\n${noise('cut', 64)}\n...\n${header('END')}`,
    ].join('\n'),
    '.npmrc': '//registry.npmjs.org/:_authToken=${NPM_TOKEN}\n',
    'web/.npmrc': '//registry.npmjs.org/:_authToken=\nregistry=https://npm.pkg.shop.net/xyz9\n',
    'src/names.js': `const STORAGE_KEY = 'rx_prefs_v2_2024', PUBLIC_KEY = '${noise('public', 44)}';`,
    'compose.yml': `url: postgres://app:${noise('local', 20)}@localhost/shop\nother: mysql://app:\${PASSWORD}@db.shop.net/a`,
    'keys/public.pem': throwaway.publicKey,
    'keys/moved.json': JSON.stringify({ key: old.privateKey }),
    'package-lock.json': `{ "integrity": "sha512-${noise('a', 40)}/${cloudKeyId('hash')}+${noise('b', 24)}==" }`,
    'src/moved.js': `const token = '${hostToken('old')}';`,
    'src/pem.js': `const pem = '${header('BEGIN')}\\n' + wrapAtSixtyFourColumns(process.env.KEY) + '\\n${header('END')}';`,
    'src/settings.js': "const password = process.env.DB_PASSWORD_V2, tokenKey = 'session-token-v2';",
    'test/login.test.js': `login({ password: '${noise('login', 20)}' });`,
  };
  const doubtful = {
    'examples/https/server.key': keyPair().privateKey,
    'src/lib.rs': `pub fn a() {}\n#[cfg(test)]\nmod tests {\n    const T: &str = "${hostToken('inline')}";\n}\n`,
    'src/maps.js': `load('${prefixed(['AI', 'za'], noise('maps', 35))}');`,
    'src/named.js': `const apiKey = '${noise('named', 32)}';`,
    'src/pay.js': `pay('${prefixed(['sk', '_test_'], noise('pay', 24))}');`,
    'test/fixtures/server.key': throwaway.privateKey,
    'test/host.test.js': `client('${hostToken('fake')}');`,
  };
  const had = { 'old.pem': old.privateKey, 'old.js': `'${hostToken('old')}'` };
  const { workspace, base, tree } = await treeWith(had, { ...silent, ...doubtful });
  const found = await addedSecrets(workspace, base, tree);
  expect(found.map(({ file, excuse }) => [file, excuse !== null])).toEqual(
    Object.keys(doubtful).map((file) => [file, true]),
  );
  expect(await withholdSecrets(workspace, { base, tree, overruled: [] })).toBe(tree);
});

const inUtf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test('a file that is not in UTF-8 is scanned, and keeps its encoding', async () => {
  const filesOf = (token) => ({
    'big.env': inUtf16(`# café\r\nA=${token('big')}\r\n`).swap16(),
    'latin.properties': Buffer.from(`# café\nA=${token('latin')}\n`, 'latin1'),
    'little.env': inUtf16(`# café\r\nA=${token('little')}\r\n`),
  });
  const old = `A=${hostToken('old')}`;
  const { workspace, base, tree } = await treeWith(
    { 'old.env': inUtf16(old) },
    { ...filesOf(hostToken), 'old.env': old },
  );
  const expected = filesOf(() => prefixed(['gh', 'p_'], 'RXWITHHELD'.padEnd(36, 'X')));
  const files = Object.keys(expected);
  expect((await addedSecrets(workspace, base, tree)).map(({ place }) => place)).toEqual(
    files.map((file) => `${file}:2`),
  );
  const withheld = await withholdSecrets(workspace, { base, tree, overruled: [] });
  expect(Object.fromEntries(await workspace.store.contents(withheld, files))).toEqual(expected);
});

describe.skipIf(!hasSandbox())('a patch that adds a secret', () => {
  test('is rejected for a file in UTF-16, and is stored without it even when it does not apply', async () => {
    const token = hostToken('wide');
    const { verdict, replayx, repo } = await judge({ ...RIGHT, '.env': inUtf16(`# café\r\nA=${token}\r\n`) });
    expect(verdict).toBe('rejected');

    const stale = patchFile(repo, { 'src/price.js': price('>= 10', '0.2', `exports.token = '${token}';`) });
    fs.writeFileSync(stale, fs.readFileSync(stale, 'utf8').replace('> 10', '> 11'));
    expect(JSON.stringify(await replayx.json('prove', '--patch', stale, ...FAILING))).toContain('does not apply');
    expect(filesWith(replayx.home, new RegExp(token.slice(4, 16)))).toEqual([]);
  });

  test('is rejected by a witness, is stored without it, and passes only when the operator overrules that', async () => {
    const token = hostToken('shop');
    const changes = { 'src/price.js': price('>= 10', '0.2', `exports.token = '${token}';`) };
    const result = await judge(changes);
    const { replayx, repo } = result;
    expect(result).toMatchObject({ status: 1, verdict: 'rejected' });
    expect(result.said).toMatch(/adds a GitHub token at src\/price\.js:3\..*--overrule src\/price\.js:3\./);
    expect(filesWith(replayx.home, new RegExp(token.slice(4, 16)))).toEqual([]);
    expect(await replayx.json('verify', 'last', '--rerun')).toMatchObject({ intact: true, rerun: { agrees: true } });

    const witness = () =>
      spawnSync('sh', ['-c', gatesOf(result).security.witness.command], { cwd: repo, encoding: 'utf8' });
    expect(witness()).toMatchObject({ status: 0 });
    const stored = path.join(result.bundle, 'patches/submitted.patch');
    git(repo, 'apply', stored);
    expect(witness()).toMatchObject({ status: 1 });
    write(repo, changes);
    expect(witness()).toMatchObject({ status: 1, stdout: '', stderr: '' });
    git(repo, 'checkout', '.');

    const overruling = (patch) =>
      replayx.json(
        'prove',
        '--patch',
        patch,
        '--failing',
        'node repro.js',
        '--engine',
        'embedded',
        '--overrule',
        'src/price.js:3',
      );
    expect(await overruling(stored)).toMatchObject({ verdict: 'rejected' });
    const overruled = await overruling(patchFile(repo, changes));
    expect(overruled.verdict).toBe('passed');
    expect(gatesOf(overruled).security.doubts).toMatchObject([
      { text: 'The operator overruled the finding of a GitHub token at src/price.js:3.' },
    ]);
    expect(fs.readFileSync(overruled.patch, 'utf8')).toContain(token);
  });
});
