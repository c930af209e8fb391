import fs from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished } from 'vitest';
import { sha256 } from '../../orchestrator/contracts/digest.ts';
import { listEntries } from '../../orchestrator/bundle/files.ts';
import { ROOT, scratch } from '../support/repository.ts';

export const NEW_TEST = {
  'ten.test.js': `const assert = require('node:assert');
const { test } = require('node:test');
const { price } = require('./price.js');
test('ten items', () => assert.equal(price(10), 90));
`,
};

/** The real client, on `replayx mcp` in `cwd`. Anything but protocol on standard output fails the test. */
export async function connect(cwd, env = {}) {
  const client = new Client({ name: 'test', version: '1' });
  const errors: Error[] = [];
  client.onerror = (error) => errors.push(error);
  const variables = { REPLAYX_HOME: scratch(), TMPDIR: scratch(), ...env };
  const args = [path.join(ROOT, 'dist/cli.mjs'), 'mcp', '--engine', 'embedded'];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd, env: variables }));
  onTestFinished(async () => {
    await client.close();
    expect(errors).toEqual([]);
  });
  // From now on the client checks each result against its tool's schema.
  const { tools } = await client.listTools();
  async function call(name, input = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    const [{ text }] = content as { text: string }[];
    return isError ? { error: text } : structuredContent ? JSON.parse(text) : text;
  }
  async function finished({ runId }) {
    const report = await call('status', { runId });
    return report.state === 'running' ? finished({ runId }) : report;
  }
  return { client, tools, call, finished, home: variables.REPLAYX_HOME };
}

/** Every file of a checkout and of its `.git`, with its digest. */
export const snapshot = (dir) =>
  listEntries(dir).map(({ name, regular }) => `${name} ${regular && sha256(fs.readFileSync(path.join(dir, name)))}`);

/** All that `read_evidence` gives of a run. */
export async function everyFile(call, runId) {
  async function read(file?, offset = 0) {
    const page = await call('read_evidence', { runId, file, offset });
    const [note, next] = /\n\[\d+ more characters: read on with offset (\d+)\]$/.exec(page) ?? [];
    return note ? page.slice(0, -note.length) + (await read(file, Number(next))) : page;
  }
  const files = (await read()).split('\n').map((line) => line.replace(/ \(\d+ bytes\)$/, ''));
  return (await Promise.all(files.map((file) => read(file)))).join('\n');
}
