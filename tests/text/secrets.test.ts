import { execFileSync } from 'node:child_process';
import { generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { redact } from '../../orchestrator/text/redact.ts';
import { Secrets } from '../../orchestrator/text/secrets.ts';

const SECRET = 'plum-tart-5521';
// Each program prints its arguments and the variable PW_SECRET, so that two commands can be compared.
const PROGRAMS = ['app', 'mysql', 'curl', 'sshpass', 'docker', 'node']
  .map((name) => `${name}() { printf '<%s>' "$PW_SECRET" "$@"; }\n`)
  .join('');
const shell = (command, env = {}) =>
  execFileSync('/bin/sh', ['-c', PROGRAMS + command], { env: { PATH: process.env.PATH, ...env }, encoding: 'utf8' });

test.each([
  `PW_SECRET=${SECRET} app`,
  `PW_SECRET='a ${SECRET} $b' app`,
  `PW_SECRET="${SECRET},\\"x\\"." app; app again`,
  `PW_SECRET=a\\ ${SECRET}'b'"c" app`,
  `export PW_SECRET=${SECRET};app`,
  `PW_SECRET=\${PW_SECRET:-${SECRET}} app`,
  `API_TOKEN=${SECRET} app ${SECRET}`,
  `app --password ${SECRET} --next`,
  `app --db-password='${SECRET}'`,
  `app --api-key "${SECRET}"`,
  `app postgres://shop:${SECRET}@localhost/shop`,
  `app 'redis://:${SECRET}@localhost' "mysql://shop:${SECRET}@localhost"`,
  `app '{"password":"${SECRET}"}'`,
  `app "$(curl -u shop:${SECRET} here)"`,
  `curl -H 'Authorization: Bearer ${SECRET}' here`,
  `curl -H "X-Api-Key: ${SECRET}" here`,
  `mysql -p${SECRET} shop`,
  `sshpass -p ${SECRET} ssh`,
  `docker login -u shop -p ${SECRET}`,
  `node seed.js -p ${SECRET}`,
  `app -c 'PW_SECRET=${SECRET} node repro.js'`,
])('a variable stands for the secret in %j, and the shell does the same', (command) => {
  const secrets = new Secrets();
  secrets.noteCommand(command);
  const stored = secrets.concealCommand(command);
  expect(stored).not.toMatch(/plum|5521/);
  expect(shell(stored, secrets.environmentFor(stored))).toBe(shell(command));
  expect(secrets.concealCommand(stored)).toBe(stored);
  expect(stored.includes('repro.js')).toBe(command.includes('repro.js'));
});

test.each([
  'NODE_ENV=test npm test',
  'TOKEN=$TOKEN DB_PASSWORD="$DB_PASSWORD" API_KEY=${KEY} SECRET=$(cat file) npm test',
  'JWT_SECRET=test SKIP_PASSWORD=1 npm test',
  'DATABASE_URL=postgres://postgres:postgres@localhost/test npm test',
  'PRIVATE_KEY=./keys/dev PASSWORD_FILE=/run/pw1 node repro.js',
  'mkdir -p out2dir && tsc -p tsconfig.json && cargo test -p shop-core2 && pytest -p no:cacheprovider',
  'node server.js -p 3000',
  'node --test test/password.test.js --test-name-pattern "password is too short"',
  'psql --no-password shop',
])('%j holds no secret', (command) => expect(new Secrets().concealCommand(command)).toBe(command));

test('a secret in a here-document is refused without being repeated', () => {
  const conceal = () => new Secrets().concealCommand(`app <<'END'\npassword=${SECRET}\nEND`);
  expect(conceal).toThrow('here-document');
  expect(conceal).not.toThrow(SECRET);
});

test('two secrets of one name stay apart', () => {
  const secrets = new Secrets();
  const stored = ['first', 'other'].map((value) => secrets.concealCommand(`PW_SECRET=${value} app`));
  expect(stored.map((command) => shell(command, secrets.environmentFor(command)))).toEqual(['<first>', '<other>']);
});

const KEY = generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();

test.each<[string, string | Buffer, string?]>([
  ['db.json', `{ "user": "shop", "password": "${SECRET}" }\n`],
  ['db.yaml', `db:\r\n  password: ${SECRET}\r\n  port: 1\r\n`],
  ['db.ini', `[db]\npassword = ${SECRET}\n`],
  ['registry.conf', `//registry/:_authToken=${SECRET}\n`],
  ['repro.js', `connect({ user: 'é', password: '${SECRET}' });\nassert.equal(sent, '${SECRET}');\n`],
  ['repro.ts', `const password: string = '${SECRET}';\n`],
  ['settings.js', `exports.login = process.env.DB_PASSWORD ?? '${SECRET}';\n`],
  ['repro.py', `connect(os.getenv("DB_PASSWORD", "${SECRET}"))\n`],
  ['repro.sh', `#!/bin/sh\nPGPASSWORD=${SECRET} psql\n`],
  ['secrets/database', `${SECRET}\n`],
  ['credentials.json', `{ "pin": "${SECRET}" }`],
  ['signer.txt', `before\n${KEY}after\n`, KEY.split('\n')[1]],
  ['client.p12', Buffer.from(`\0\u00ff${SECRET}`, 'latin1')],
  ['store', Buffer.concat([Buffer.from('feedfeed00', 'hex'), Buffer.from(SECRET)])],
  ['windows.json', Buffer.from(`\ufeff{ "password": "${SECRET}" }`, 'utf16le'), 'p\0l\0u\0m'],
])('%s is stored without its secret, and is whole again from the checkout', (file, text, secret = SECRET) => {
  const content = Buffer.from(text);
  const stored = new Secrets().concealFiles(new Map([[file, content]])).get(file) ?? content;
  expect(stored.includes(secret)).toBe(false);

  const later = new Secrets();
  expect(later.lacksFor(stored)).toBe(true);
  expect(later.restoreFile(file, stored, content)).toBe(true);
  expect(later.revealFiles(new Map([[file, stored.toString()]])).get(file)).toEqual(content);
});

test.each<[string, string | Buffer]>([
  ['repro.js', 'const password = process.env.DB_PASSWORD;\nlogin({ password, token: token2 }, `password=${typed}`);\n'],
  ['repro.py', 'login(user, password=typed, token=token1)\n'],
  ['test/password.test.js', "test('the password is required', () => login({ password: '' }, { password: 'wrong' }));"],
  ['test/card.test.js', "assert.ok(isValid('4242424242424242'));"],
  ['test/tokens.json', '[{ "token": "plus" }]'],
  ['test/logo.png', Buffer.from('89504e470d0a1a0a0000', 'hex')],
])('%s is stored as it is', (file, text) => {
  const files = new Map([[file, Buffer.from(text)]]);
  expect(new Secrets().concealFiles(files)).toEqual(files);
});

test('a file that differs beside its secret is not taken for the stored one', () => {
  const files = { 'db.json': Buffer.from(`{ "password": "${SECRET}", "port": 1 }`), 'a.p12': Buffer.from('\0one') };
  const stored = new Secrets().concealFiles(new Map(Object.entries(files)));
  const restores = (file, text) => new Secrets().restoreFile(file, stored.get(file) as Buffer, Buffer.from(text));
  expect(restores('db.json', '{ "password": "rotated", "port": 1 }')).toBe(true);
  expect(restores('db.json', `{ "password": "${SECRET}", "port": 2 }`)).toBe(false);
  expect(restores('a.p12', '\0two')).toBe(false);
});

test('a short secret is hidden where it stands alone', () =>
  expect(redact('k7x9 ak7x9 test', ['k7x9', 'test'])).toBe('[redacted] ak7x9 test'));

test('a secret that is a plain word leaves a stack frame whole', () =>
  expect(redact('marmalade\n at f (src/marmalade.js:1:2)', ['marmalade'])).toBe(
    '[redacted]\n at f (src/marmalade.js:1:2)',
  ));
