import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hanging } from '../service/support.ts';
import { FEW_RUNS, FIX, SHOP, withoutSandbox } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, scratch, write } from '../support/repository.ts';
import { readRunFile, runFile } from '../support/server.ts';
import { connect, NEW_TEST, snapshot } from './support.ts';

const failure = (text) => ({ error: expect.stringContaining(text) });

test('the tools take no command, and start nothing without a sandbox', async () => {
  const repo = repository(SHOP);
  const { tools, call, home } = await connect(repo, withoutSandbox());
  const inputs = tools.map(({ name, inputSchema }) => [name, Object.keys(inputSchema.properties ?? {})]);
  expect(Object.fromEntries(inputs)).toEqual({
    investigate: ['report', 'logs'],
    prove: ['report', 'kind'],
    status: ['runId', 'waitSeconds'],
    read_evidence: ['runId', 'file', 'offset'],
    verify: ['runId'],
  });
  expect(await call('prove')).toEqual(failure('no uncommitted change'));
  write(repo, FIX);
  expect(await call('prove', { failing: 'true' })).toEqual(failure('failing'));
  expect(await call('prove')).toEqual(failure('only in a sandbox'));
  expect(await call('investigate', { report: 'Ten cost too much' })).toEqual(failure('only in a sandbox'));
  write(repo, { 'package.json': '{}' });
  expect(await call('prove')).toEqual(failure('the change touches package.json'));
  expect(await call('status', { runId: '../keys' })).toEqual(failure('runId'));
  expect(await call('status', { runId: 'unknown' })).toEqual(failure('is not a run'));
  expect(fs.readdirSync(home)).toEqual([]);
});

describe.runIf(hasSandbox())('with a sandbox', () => {
  test('uncommitted work is refused with a witness, then accepted with its reach, and the checkout is untouched', async () => {
    const repo = repository({
      ...SHOP,
      'replayx.yaml': `${FEW_RUNS}commands: { suite: node --test }\nrequire: proven`,
    });
    const { call, finished, home } = await connect(repo);
    write(repo, { ...NEW_TEST, 'price.js': 'exports.price = (count) => count * 9;\n' });
    const rejected = await finished(await call('prove'));
    expect(rejected).toMatchObject({ headline: 'rejected', next: expect.stringContaining('Do not call it fixed') });
    const [{ gate, witness }] = rejected.result.objections;
    expect(gate).toBe('no-test-lost');
    const receipt = { runId: rejected.runId, file: `receipts/${witness.receipt}.json` };
    expect(await call('read_evidence', receipt)).toContain('full price');

    write(repo, FIX);
    const before = snapshot(repo);
    const started = await call('prove', { report: 'Ten items get no discount' });
    const { runId } = started;
    expect(started.notices).toEqual(['The change: price.js, ten.test.js.']);
    const accepted = await finished(started);
    expect(accepted.headline).toMatch(
      /^passed \(checked by its author's test and existing tests, \d doubts?, but proven is required\)$/,
    );
    expect(accepted.next).toMatch(/^The requirement is not met.*never that it is proven/);
    expect(accepted.result).toMatchObject({ verdict: 'passed', reach: 'own-test', matchesCheckout: true });
    expect(await call('verify', { runId })).toMatchObject({ ...accepted, verification: { status: 'intact' } });
    expect(snapshot(repo)).toEqual(before);

    expect(await call('read_evidence', { runId })).toContain('postmortem.md');
    expect(await call('read_evidence', { runId, file: accepted.result.patch })).toContain('+  if (count >= 10)');
    expect(await call('read_evidence', { runId, file: `../${rejected.runId}/request.json` })).toEqual(
      failure('no file'),
    );
    const elsewhere = await connect(repository(SHOP), { REPLAYX_HOME: home });
    expect(await elsewhere.call('read_evidence', { runId })).toEqual(failure('is not of'));

    write(repo, { 'price.js': `${FIX['price.js']}// Edited since.\n` });
    expect((await call('status', { runId })).headline).toContain('the checkout does not hold');
    const forged = readRunFile(home, rejected.runId, '08-postmortem.json').replace('"rejected"', '"proven"');
    fs.writeFileSync(runFile(home, rejected.runId, '08-postmortem.json'), forged);
    expect(await call('status', { runId: rejected.runId })).toMatchObject({ state: 'damaged', result: null });
  });

  test("a long run uses HEAD's commands, holds up no call, ends with its client and resumes with the next", async () => {
    const { report, started, gone } = hanging();
    const repo = repository({ 'replayx.yaml': JSON.stringify({ commands: report.commands }) });
    write(repo, { 'replayx.yaml': 'commands: { failing: echo from-the-agent }' });
    const env = { REPLAYX_HOME: scratch() };
    const first = await connect(repo, env);
    const { runId } = await first.call('investigate', { report: report.text });
    await started();
    const running = { state: 'running', headline: expect.stringContaining('repro'), result: null };
    expect(await first.call('status', { runId, waitSeconds: 0.1 })).toMatchObject(running);
    expect(await first.call('verify', { runId })).toEqual(failure('has not finished'));
    await first.client.close();
    await gone();

    const second = await connect(repo, env);
    expect(await second.call('status', { runId, waitSeconds: 0 })).toMatchObject(running);
    await started();
  });
});
