import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { readIncidents } from '../../eval/incidents.ts';
import { claim, claimed, entriesIn, release } from '../../eval/relay/claims.ts';
import { costOf } from '../../eval/relay/cost.ts';
import { pageOf } from '../../eval/relay/display.ts';
import { relayed } from '../../eval/relay/provider.ts';
import { readReply } from '../../eval/relay/reply.ts';
import { Request } from '../../eval/relay/request.ts';
import { PromptCache } from '../../eval/relay/tokens.ts';
import { plainFixer, scoreText } from '../../eval/text.ts';
import { hasSandbox } from '../support/programs.ts';
import { ROOT, scratch } from '../support/repository.ts';

/** `pnpm relay` on one folder. It is bundled, as it starts many times. */
async function answerer(dir) {
  const outfile = path.join(scratch(), 'relay.mjs');
  const js = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);";
  const entryPoints = [path.join(ROOT, 'eval/relay/cli.ts')];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', banner: { js } });
  return async (command, args = [], input = '') =>
    (await execa(process.execPath, [outfile, command, dir, ...args], { input, all: true, reject: false })).all;
}

const idIn = (printed) => /^Conversation (\S+)/.exec(printed)[1];

describe.runIf(hasSandbox())('with the real Codex', () => {
  test('a shell answers plain Codex, and the recording plays back, fails where it ends, and resumes', async () => {
    const [queue, record] = [scratch(), scratch()];
    const relay = await answerer(queue);
    const [incident] = readIncidents(['team-permissions']);
    const running = scoreText(incident, plainFixer({ relay: queue, record }));

    const first = await relay('next');
    const id = idIn(first);
    const shown = first + (await relay('page', [id, '2']));
    expect(first.length).toBeLessThan(30_000);
    expect(shown).toMatch(/TOOL exec_command[^]*Dana is in Platform[^]*HOW TO REPLY/);
    expect(shown).not.toContain(incident.id);
    expect(await relay('next', ['--seconds', '0'])).toBe('No conversation is waiting.');
    expect(await relay('status')).toContain(`claimed\t${id}`);
    expect(await relay('reply', [id], '{"calls": [')).toMatch(/not valid JSON[^]*Nothing was sent/);

    const calls = [`cp -r '${incident.fix}/src' .`, 'echo $((6 * 7)) "$VITEST"'].map(
      (cmd) => `  - tool: exec_command\n    arguments:\n      cmd: |-\n        ${cmd}\n`,
    );
    const results = await relay('reply', [id], `calls:\n${calls.join('')}`);
    expect(results).toMatch(/RESULT OF call_1_1_2[^]*^42 $/m);
    expect(results).not.toContain('Dana');
    await relay('reply', [id], 'answer: Done.');
    const row = await running;
    expect(row).toMatchObject({ outcome: 'changed', fix: 'right', cost: { calls: 2, inSequence: 2 } });
    expect(row.cost.uncachedTokens).toBeLessThan(0.6 * row.cost.promptTokens);
    expect(fs.readdirSync(queue)).toEqual([]);

    const playBack = () => scoreText(incident, plainFixer({ playback: record }));
    expect(await playBack()).toMatchObject({ fix: 'right', cost: { calls: 2, inSequence: 2 } });
    const last = path.join(record, 'plain/team-permissions/codex.1.2.yaml');
    fs.rmSync(last);
    expect((await playBack()).error).toContain(`No answer is recorded in ${last}`);

    const resumed = scoreText(incident, plainFixer({ relay: queue, record }));
    const again = idIn(await relay('next'));
    expect(await relay('page', [again, '2'])).toContain('RESULT OF call_1_1_2');
    await relay('reply', [again], '{"answer": "Done again."}');
    expect(await resumed).toMatchObject({ fix: 'right' });
    expect(fs.readFileSync(last, 'utf8')).toBe('answer: Done again.\n');
  });

  test('each turn of a worker is claimed anew, and two workers of one name are recorded apart', async () => {
    const [queue, record] = [scratch(), scratch()];
    const run = { scratch: scratch(), folderOf: () => 'case' };
    const running = relayed({ relay: queue, record }, run, async (launch) => {
      const options = { ...launch, cwd: scratch(), stdin: 'ignore' };
      const codex = (...args) => execa('codex', ['exec', '--skip-git-repo-check', ...args], options);
      await codex('Mend it.\nYou are the worker fix.safe.');
      await codex('resume', '--last', 'Try once more.');
      return codex('Mend it.\nYou are the worker fix.safe.');
    });
    async function take() {
      await expect.poll(() => entriesIn(queue, { unclaimed: true }), { timeout: 60_000 }).toHaveLength(1);
      return claim(queue);
    }

    const stale = await take();
    release(stale.conversation);
    expect(claimed(queue, stale.id)).toBeNull();
    (await take()).conversation.answer(1, { answer: 'My first try' });
    const second = await take();
    expect(JSON.stringify(second.queued.request.input)).toMatch(/Mend it.*My first try.*Try once more/);
    second.conversation.answer(1, { answer: 'Second' });
    (await take()).conversation.answer(1, { answer: 'Third' });

    expect(await running).toMatchObject({ stdout: 'Third', cost: { calls: 3, inSequence: 3 } });
    const files = ['fix.safe.1.1.yaml', 'fix.safe.2.1.yaml', 'fix.safe~2.1.1.yaml'];
    expect(fs.readdirSync(path.join(record, 'case')).sort()).toEqual(files);
  });
});

test('a prompt is cached as far as an earlier one of its key began alike', () => {
  const cache = new PromptCache();
  const admit = (key, words, more = {}) => {
    const input = [{ type: 'message', role: 'user', content: [{ type: 'input_text', text: words }] }];
    return cache.admit(Request.parse({ prompt_cache_key: key, input, ...more })).cached;
  };
  const long = ' word'.repeat(1300);
  expect([admit('a', long), admit('a', `${long} <|endoftext|>`), admit('b', long)]).toEqual([0, 1280, 0]);
  expect(admit('a', ' word'.repeat(1000))).toBe(0);
  expect(admit('a', long, { text: { format: { schema: { type: 'object' } } } })).toBe(0);
});

test('the longest chain does not depend on the order in which the queue was answered', () => {
  /** Each name is one call, answered before the next is asked. */
  const chain = (names) => {
    const steps = {};
    const calls = names.split(' ').map((worker, index) => {
      const step = (steps[worker] = (steps[worker] ?? 0) + 1);
      return { worker, turn: 1, step, asked: 2 * index, answered: 2 * index + 1 };
    });
    return costOf(calls).inSequence;
  };
  const [hidden, review] = ['hidden-tests hidden-tests', 'review.codex-safe'];
  expect(chain(`${hidden} repro diagnosis.auth diagnosis.database fix.minimal fix.safe fix.safe ${review}`)).toBe(5);
  expect(chain(`repro diagnosis.database diagnosis.auth fix.safe fix.safe fix.minimal ${hidden} ${review}`)).toBe(5);
  expect(chain(`repro fix.safe ${hidden} hidden-tests ${review} fix.safe.revision-1 ${review}-revision-1`)).toBe(6);
});

test("a reply is held to the request's tools and output schema", () => {
  const schema = { type: 'object', properties: { note: { type: 'string' } }, required: ['note'] };
  const tools = [{ type: 'function', name: 'note', parameters: schema }];
  const read = (text) => () => readReply(text, Request.parse({ input: [], tools, text: { format: { schema } } }));
  expect(read('answer:\n  note: |\n    a: "b" # c\n')()).toEqual({ answer: { note: 'a: "b" # c\n' } });
  expect(read('answer: {note: 4}')).toThrow('answer/note must be string');
  expect(read('{"answer": {"note": "two\n lines"}}')).toThrow('not valid JSON');
  expect(read('calls: [{tool: rm}]')).toThrow('There is no tool "rm". Use note.');
  expect(read('calls: [{tool: note}]')).toThrow("must have required property 'note'");
});

test('pages lose nothing, even of one long line', () => {
  const text = `a\n${'b'.repeat(60_000)}\nc`;
  const pages = [1, 2, 3].map((number) => pageOf(text, number, String).replace(/\n\[Page.*$/, ''));
  expect(pages.join('')).toBe(text);
});
