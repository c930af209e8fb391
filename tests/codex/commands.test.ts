import { describe, expect, test } from 'vitest';
import { readChat } from '../../orchestrator/bundle/chat.ts';
import { cli, withoutSandbox } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scriptedCodex, status } from '../support/scripted-codex.ts';
import { CODEX_PROGRAMS } from '../support/scripted-model.ts';
import { project, REPORT } from './project.ts';

const UNTIL_INTAKE = ['run', '--text', REPORT, '--until', 'intake'];

describe.runIf(hasSandbox())('the command line', () => {
  test.for([
    ['is logged out', () => ({ PATH: `${CODEX_PROGRAMS}:${process.env.PATH}` }), 'Codex is not logged in'],
    ['has no sandbox for its work', withoutSandbox, 'run only in a sandbox'],
  ] as const)('goes without a Codex that %s and says why, unless Codex was asked for', async ([, variables, why]) => {
    const replayx = cli(project(), variables());
    expect((await replayx.run(...UNTIL_INTAKE)).stdout).toMatch(new RegExp(`Engine +embedded.*${why}`));
    expect(await replayx.json(...UNTIL_INTAKE, '--engine', 'codex')).toMatchObject({
      status: 2,
      error: { cause: expect.stringContaining(why) },
    });
  });

  test('doctor reports version, login and models without calling a model', async () => {
    const codex = await scriptedCodex({});
    const { checks } = await codex.cli(project()).json('doctor');
    const text = expect.stringMatching(/^0\.177\.4, provider scripted, no login needed; model scripted \(.*gpt.*\)$/);
    expect(checks).toContainEqual({ name: 'codex', status: 'ok', text });
    expect(codex.requests).toEqual([]);
  });

  test('ask reads the run and its repository, remembers earlier turns, and changes nothing', async () => {
    const looks = {
      run: 'grep outcome replayx-run/08-postmortem.json; rm -r replayx-run; head -1 initials.js; rm initials.js',
    };
    const answers = [status(500), { answer: 'Second \u001B[2Janswer' }, { answer: 'First answer' }];
    const codex = await scriptedCodex({ ask: [[looks, () => answers.pop() ?? status(400)]] });
    const replayx = codex.cli(project());
    const { runId } = await replayx.json('run', '--text', REPORT, '--engine', 'embedded');

    const session = await replayx.start(['ask', 'last'], 'Why did it stop?\n\nAnd then?\n').ended;
    expect(session).toMatchObject({
      status: 0,
      stdout: 'First answer\nSecond answer\n',
      stderr: expect.stringContaining('1,500 tokens'),
    });
    expect(codex.requests.at(-1)?.outputs[0]).toMatch(/needs_repro[^]*exports\.initials/);
    expect(codex.requests.at(-1)?.prompts[0]).toContain('Q: Why did it stop?\nA: First answer');

    expect(await replayx.run('ask', runId, 'Once more?')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('provider failed'),
    });
    expect(await replayx.run('ask', runId, ' ')).toMatchObject({ status: 2, stderr: expect.stringContaining('empty') });
    expect(readChat(replayx.home, runId).map(({ question }) => question)).toEqual(['Why did it stop?', 'And then?']);
    expect((await replayx.json('verify', runId)).intact).toBe(true);
    expect((await replayx.run('list')).stdout).not.toContain('.chat');
  });
});
