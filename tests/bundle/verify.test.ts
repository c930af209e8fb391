import { execFile } from 'node:child_process';
import { verify } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listEntries } from '../../orchestrator/bundle/files.ts';
import { addTrustedKey } from '../../orchestrator/bundle/keys.ts';
import { describeProblem } from '../../orchestrator/bundle/problem.ts';
import { verifyBundle } from '../../orchestrator/bundle/verify.ts';
import { sha256 } from '../../orchestrator/contracts/digest.ts';
import { ROOT, scratch, write } from '../support/repository.ts';
import { cancelledRun, sealedRun } from './samples.ts';

// These bundles hold no proof. Verdicts are recomputed in tests/cli/verify.test.ts, on real runs.
const check = (dir, home) => verifyBundle(dir, home, () => expect.unreachable());
const problemsOf = (dir, home) => check(dir, home).problems.map(describeProblem);

test('the seal is an in-toto statement in a DSSE envelope, readable without ReplayX', () => {
  const home = scratch();
  const bundle = cancelledRun(home);
  bundle.seal(home, { base: 'a'.repeat(40), tree: 'b'.repeat(40) });
  const { payload, payloadType, signatures } = JSON.parse(bundle.readFile('seal.json').toString());
  const body = Buffer.from(payload, 'base64');
  const signed = Buffer.from(`DSSEv1 28 application/vnd.in-toto+json ${body.length} ${body.toString()}`);
  expect(payloadType).toBe('application/vnd.in-toto+json');
  expect(verify(null, signed, bundle.readFile('signer.pem'), Buffer.from(signatures[0].sig, 'base64'))).toBe(true);

  const files = listEntries(bundle.dir).filter(({ name }) => name !== 'seal.json');
  expect(JSON.parse(body.toString())).toMatchObject({
    _type: 'https://in-toto.io/Statement/v1',
    subject: [
      { digest: { gitCommit: 'a'.repeat(40) } },
      { digest: { gitTree: 'b'.repeat(40) } },
      ...files.map(({ name }) => ({ name, digest: { sha256: sha256(bundle.readFile(name)) } })),
    ],
  });
});

test('runs that start together make one private key', async () => {
  const home = scratch();
  const script = `import { signingKey } from './orchestrator/bundle/keys.ts';
    console.log(signingKey(process.argv[1]).export({ format: 'jwk' }).x);`;
  const start = () =>
    promisify(execFile)('node', ['--import=tsx', '--input-type=module', '-e', script, home], { cwd: ROOT });
  const outputs = await Promise.all([start(), start(), start()]);
  expect(new Set(outputs.map(({ stdout }) => stdout)).size).toBe(1);
  expect(fs.readdirSync(path.join(home, 'keys'))).toEqual(['signing.pem']);
  expect(fs.statSync(path.join(home, 'keys/signing.pem')).mode & 0o777).toBe(0o600);
});

test("a key is the home's own, untrusted, or trusted once added", () => {
  const [home, other] = [scratch(), scratch()];
  const { dir } = sealedRun(home);
  expect(check(dir, home)).toMatchObject({ problems: [], signer: { trust: 'own' } });
  expect(check(dir, other)).toMatchObject({ problems: [], signer: { trust: 'untrusted' } });
  expect(fs.readdirSync(other)).toEqual([]);
  addTrustedKey(other, check(dir, other).signer!.key);
  expect(check(dir, other).signer?.trust).toBe('trusted');
  expect(check(sealedRun(scratch()).dir, other).signer?.trust).toBe('untrusted');
});

test('changed, missing and added files are each named', () => {
  const home = scratch();
  const { dir } = sealedRun(home);
  write(dir, { '03-repro.json': '{}', 'receipts/first.json': null, 'patches/.extra': '' });
  expect(problemsOf(dir, home)).toEqual([
    '03-repro.json was changed',
    'patches/.extra was added after the seal',
    'receipts/first.json is missing',
  ]);
});

test('a link in place of a file is not followed', () => {
  const home = scratch();
  const { dir } = sealedRun(home);
  fs.renameSync(path.join(dir, 'events.jsonl'), path.join(home, 'events'));
  fs.symlinkSync(path.join(home, 'events'), path.join(dir, 'events.jsonl'));
  expect(problemsOf(dir, home)).toEqual(['events.jsonl is not a regular file']);
});

test('any changed byte is found, and its file is named', () => {
  const home = scratch();
  const bundle = sealedRun(home);
  const names = listEntries(bundle.dir).map(({ name }) => name);
  const file = fc.oneof(fc.constantFrom(...names), fc.constantFrom('seal.json', 'signer.pem'));
  const property = fc.property(file, fc.nat(), fc.integer({ min: 1, max: 255 }), (name, place, flip) => {
    const original = bundle.readFile(name);
    const changed = Buffer.from(original);
    changed[place % changed.length] ^= flip;
    write(bundle.dir, { [name]: changed });
    const { problems } = check(bundle.dir, home);
    write(bundle.dir, { [name]: original });
    expect(problems.map((problem) => problem.file)).toEqual([name]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['receipts/first.json', '"exitCode": 0', '"exitCode": "0"', 'receipts/first.json does not fit receipt.schema.json'],
  ['events.jsonl', 'run.started', 'run.begun', 'events.jsonl does not fit event.schema.json'],
  ['03-repro.json', 'Stopped.', 'Halted.', '04-diagnosis.json does not follow 03-repro.json'],
  ['08-postmortem.json', '"cancelled"', '"proven"', '08-postmortem.json says proven, and no winning proof does'],
  ['08-postmortem.json', '"verdict": null', '"verdict": "proven"', '08-postmortem.json offers an accepted patch'],
])('a good signature does not cover for a wrong %s (%s)', (file, from, to, problem) => {
  const home = scratch();
  const bundle = cancelledRun(home);
  bundle.writeFile(file, bundle.readFile(file).toString().replace(from, to));
  bundle.seal(home, { base: null, tree: null });
  expect(problemsOf(bundle.dir, home)[0]).toContain(problem);
});

test('an unfinished run is not intact, and another folder is not a run', () => {
  const home = scratch();
  expect(problemsOf(cancelledRun(home).dir, home)).toEqual([expect.stringContaining('seal.json is missing')]);
  expect(() => check(scratch(), home)).toThrow("is not a run's folder");
});
