import fs from 'node:fs';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { checkAgents, SKILL, SKILL_FILES } from '../../orchestrator/mcp/agent-skill.ts';
import { cli, FIX, SHOP } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { commit, repository, scratch, write } from '../support/repository.ts';
import { CODEX_PROGRAMS, scriptedModel, writeCodexHome } from '../support/scripted-model.ts';

test('init --agent keeps what is there, and doctor asks for committed settings', async () => {
  const { 'replayx.yaml': _, ...files } = SHOP;
  const repo = repository({ ...files, '.claude/skills/replayx/SKILL.md': 'Ours' });
  write(repo, { 'replayx.yaml': 'commands: { suite: node --test }' });
  const replayx = cli(repo);
  const { status, stdout } = await replayx.run('init', '--agent');
  expect([status, stdout.match(/exists already/g)?.length]).toEqual([0, 2]);
  expect(fs.readFileSync(`${repo}/.claude/skills/replayx/SKILL.md`, 'utf8')).toBe('Ours');
  const text = expect.stringContaining('Commit one');
  expect((await replayx.json('doctor')).checks).toContainEqual({ name: 'agents', status: 'warning', text });
});

test('doctor notices a skill that is older than the program, and its command renews that one alone', async () => {
  const [first, second] = SKILL_FILES;
  const own = `${SKILL}\nOur own rule.\n`;
  const repo = repository({ ...SHOP, 'replayx.yaml': 'commands: { suite: node --test }', [second]: own });
  write(repo, { [first]: 'An older text' });
  const warning = `The skill in ${first} is older than this ReplayX. Renew it with \`replayx init --renew\`.`;
  expect(await checkAgents(repo)).toEqual({ status: 'warning', text: warning });

  const { stdout } = await cli(repo).run('init', '--renew');
  const kept = /The old one is (.*)\./.exec(stdout)![1];
  const texts = [kept, `${repo}/${first}`, `${repo}/${second}`].map((file) => fs.readFileSync(file, 'utf8'));
  expect(texts).toEqual(['An older text', SKILL, own]);
  expect(await checkAgents(repo)).toMatchObject({ status: 'ok' });
  write(repo, { [first]: SKILL.replace(/ReplayX \S+, text \w+/, 'ReplayX 99.0.0, text 0') });
  expect((await checkAgents(repo)).text).toContain('is from a newer ReplayX');
});

test.runIf(hasSandbox())('the real Codex, set up as init says, finds the skill and proves its change', async () => {
  const tool = (name, input) => ({
    item: { type: 'function_call', namespace: 'mcp__replayx', name, arguments: JSON.stringify(input) },
  });
  const model = await scriptedModel(({ outputs }) => {
    if (outputs.length === 0) return tool('prove', {});
    const runId = /\d{8}-\d{6}-[\w-]+/.exec(outputs[0])?.[0];
    return runId && !outputs.at(-1)?.includes('finished') && outputs.length < 5
      ? tool('status', { runId })
      : { answer: outputs.at(-1) };
  });
  onTestFinished(model.close);
  const repo = repository({ ...SHOP, 'replayx.yaml': 'commands: { failing: node repro.js, suite: node --test }' });
  const replayx = cli(repo);
  const { stdout } = await replayx.run('init', '--agent');
  commit(repo, {});
  write(repo, FIX);

  const env = {
    CODEX_HOME: writeCodexHome(scratch(), { url: model.url, top: 'model = "scripted"', provider: '' }),
    HOME: scratch(),
    PATH: `${CODEX_PROGRAMS}:${process.env.PATH}`,
  };
  const shell = (command) => execa('sh', ['-c', command], { cwd: repo, env, extendEnv: false, stdin: 'ignore' });
  await shell(`${/codex mcp add .*/.exec(stdout)?.[0]} --engine embedded`);
  const answer = await shell('codex exec -c mcp_servers.replayx.required=true "Prove the fix."');

  expect(JSON.stringify(model.requests[0].body.input)).toContain('replayx/SKILL.md');
  expect(answer.stdout).toContain('passed (checked by the repro and existing tests');
  expect((await replayx.json('list')).runs).toMatchObject([{ outcome: 'passed' }]);
});
