import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { NodeTracerProvider } from '@opentelemetry/sdk-trace-node';
import { expect, test } from 'vitest';
import { createRequest } from '../../orchestrator/intake/request.ts';
import { artifact, cli, gatesOf, patchFile, withoutSandbox } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch, write } from '../support/repository.ts';
import { scriptedCodex, theories } from '../support/scripted-codex.ts';
import { BOOKS, library, outage, SERVER } from './support.ts';

const theory = (quote) => ({
  claim: 'A book may have no tags.',
  citations: [{ file: 'books.js', line: 7, quote: 'book.tags.join' }],
  falsification: 'Give it a default.',
  experiment: [{ file: 'books.js', find: 'book.tags.join', replace: '(book.tags ?? []).join' }],
  telemetry: [{ id: 'exception-1', quote }],
});
const FIX = { 'books.js': BOOKS.replace('book.tags.join', '(book.tags ?? []).join') };
const EXPORTS = outage(Date.UTC(2026, 0, 1));
const LINES = EXPORTS.map((each) => JSON.stringify(each)).join('\n');

function saved(files) {
  const dir = scratch();
  write(dir, files);
  return Object.keys(files).map((name) => path.join(dir, name));
}
const recorded = () => ['--telemetry', ...saved({ 'traces.jsonl': LINES }), '--engine', 'embedded'];

test('a recording gives the same incident however it was saved, and a bad one says why', async () => {
  const { repo } = library();
  const incidentIn = async (files) => (await createRequest({ repo, telemetry: saved(files) })).request.incident;
  const plain = await incidentIn({ 'a.jsonl': LINES });
  expect(plain.telemetry).toMatchObject({
    symptom: 'exception',
    routes: ['GET /books'],
    before: { version: '1.0.0' },
    after: { version: '1.1.0' },
  });
  const [first, second] = EXPORTS.map((each) => JSON.stringify(each, null, 2));
  for (const files of [
    { 'a.gz': gzipSync(LINES) },
    { 'a.json': `\uFEFF${LINES.replace('\n', '\r\n\r\n')}\r\n` },
    { 'new.json': second, 'old.json': first },
  ])
    expect(await incidentIn(files)).toEqual(plain);

  await expect(incidentIn({ 'a.json': first })).rejects.toThrow('no incident was found in 1200 items');
  await expect(incidentIn({ 'a.json': LINES.slice(0, -9) })).rejects.toThrow('not valid JSON');
  const made = new NodeTracerProvider().getTracer('test').startSpan('work');
  made.end();
  const binary = Buffer.from(ProtobufTraceSerializer.serializeRequest([made]));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(binary.length);
  const protobufs = { 'traces.pb': binary, 'more-traces.pb': Buffer.concat([length, binary, length, binary]) };
  await expect(incidentIn(protobufs)).rejects.toThrow('no incident was found in 3 items');
  await expect(incidentIn({ 'a.bin': 'hello' })).rejects.toThrow('its name must hold');
  await expect(incidentIn({ 'traces.jsonl': '{}\n{}\n{oops}\n' })).rejects.toThrow('From line 3');
  await expect(incidentIn({ 'traces.pb': 'hello' })).rejects.toThrow('is not OTLP');
});

test.skipIf(!hasSandbox())(
  'an exception is reproduced from its spans and traced, and a fix is proven against that run',
  async () => {
    const { repo, culprit } = library();
    const codex = await scriptedCodex({
      'diagnosis.auth': [theories(theory("reading 'join'"), theory('out of memory'))],
    });
    const replayx = codex.cli(repo);
    const found = await replayx.json('run', ...recorded(), '--engine', 'codex', '--until', 'challenger');
    expect(found).toMatchObject({ outcome: 'diagnosed', culpritCommit: culprit });
    expect(codex.askedOf('diagnosis.auth')[0].prompts[0]).toContain('exception-1: TypeError');
    const { survivors, rejected } = artifact(found, '05-challenger').data;
    expect(new Set(survivors.map(({ theory: { engine, telemetry } }) => `${engine} ${telemetry[0].id}`))).toEqual(
      new Set(['codex exception-1', 'embedded exception-1']),
    );
    expect(rejected).toMatchObject([{ reason: 'Its quote is not what the telemetry exception-1 says.' }]);

    const patch = patchFile(repo, FIX);
    const result = await replayx.json('prove', '--patch', patch, '--telemetry', found.bundle, '--engine', 'embedded');
    expect(result.verdict).toBe('proven');
    expect(gatesOf(result).stabilisation.reason).toContain(
      '50.0% of requests fail on the base and 0.0% with the patch.',
    );
    expect(await replayx.json('verify', result.runId, '--rerun')).toMatchObject({ status: 0 });
  },
);

test.skipIf(!hasSandbox()).each([
  [
    'stops reporting the exception',
    { 'server.js': SERVER.replace(/ +events\.push.*\n/, '') },
    'green',
    'requests keep failing',
  ],
  [
    'turns the requests away',
    { 'server.js': SERVER.replace(/ +events\.push.*\n/, '').replace('500', '429') },
    'stabilisation',
    'go on failing',
  ],
  [
    'exports only some spans',
    {
      ...FIX,
      'server.js': SERVER.replace('  spans.push', "  if (url.search !== '?id=2') spans.push"),
    },
    'stabilisation',
    'silences telemetry',
  ],
])('a patch that %s is refused', async (_name, changes, gate, reason) => {
  const { repo } = library();
  const result = await cli(repo).json('prove', '--patch', patchFile(repo, changes), ...recorded());
  expect(result.verdict).toBe('rejected');
  expect(gatesOf(result)[gate]).toMatchObject({ status: 'refused', reason: expect.stringContaining(reason) });
});

test.skipIf(!hasSandbox())('a service that does not start is not taken for the bug', async () => {
  const result = await cli(library('start: node missing.js').repo).json('run', ...recorded());
  expect(result).toMatchObject({
    outcome: 'not_reproduced',
    stop: { cause: expect.stringContaining('ended before it listened') },
  });
});

test.skipIf(process.platform !== 'linux')('with no sandbox, the service is not started', async () => {
  const result = await cli(library().repo, withoutSandbox()).json('run', ...recorded());
  expect(result).toMatchObject({
    outcome: 'needs_repro',
    stop: { cause: expect.stringContaining('only in a sandbox') },
  });
});
