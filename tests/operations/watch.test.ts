import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { hanging, serve } from '../service/support.ts';
import { askApproval } from '../stored/support.ts';
import { cli } from '../support/cli.ts';
import { has } from '../support/programs.ts';
import { ROOT, scratch } from '../support/repository.ts';
import { eventually, freePort } from '../support/server.ts';

test.runIf(has('tmux', 'tmux -V'))(
  'watch shows the queue and a live run, and acts only when that is confirmed',
  async () => {
    const { url, token, home, file, read, api } = await serve(undefined, ['--workers', '1']);
    const runId = await file({ ...hanging().report, title: 'It hangs' });
    await file({ text: 'It waits' });
    const socket = path.join(scratch(), 'tmux');
    const tmux = (...args) =>
      execFileSync('tmux', ['-u', '-S', socket, '-f', '/dev/null', ...args], { encoding: 'utf8' });
    const watch = `REPLAYX_TOKEN=${token} "${process.execPath}" "${ROOT}/dist/cli.mjs" watch --url ${url}`;
    tmux('new-session', '-d', '-x', '80', '-y', '24', `for i in 1 2; do ${watch}; echo "left with $?"; read x; done`);
    onTestFinished(() => void tmux('kill-server'));
    const shows = (pattern) => eventually(() => tmux('capture-pane', '-p')).toMatch(pattern);

    await shows(/1 running, 1 queued[^]*› running .*It hangs\n {2}queued .*It waits[^]*✓ intake[^]*• repro/);
    tmux('send-keys', 'c');
    await shows(`Cancel run ${runId}? y/n`);
    tmux('send-keys', 'n');
    await shows('c cancel');
    expect(await read(runId)).toMatchObject({ state: 'running' });
    tmux('send-keys', 'c', 'y');
    await shows(/› cancelled[^]*✗ repro/);

    askApproval(home, runId);
    await shows(/0 running, 0 queued, 1 open approval/);
    tmux('send-keys', 'Up', 'Up', 'a');
    await shows(/replayx\/a[^]*Approve \w+, as shown above\? y\/n/);
    tmux('send-keys', 'n', 'd', 'y');
    await shows('0 open approvals');
    expect((await api(`/runs/${runId}/delivery`)).json.approvals).toMatchObject([{ state: 'declined' }]);
    tmux('send-keys', 'q');
    await shows(/^left with 0/);

    tmux('send-keys', 'Enter');
    await shows('It hangs');
    await cli(home, { REPLAYX_HOME: home }).run('token', 'revoke', 'ada');
    await shows(/revoked[^]*REPLAYX_TOKEN[^]*left with 2/);
    expect(tmux('capture-pane', '-p')).not.toContain('It hangs');

    expect((await cli().run('watch', runId, '--url', url)).stdout).toMatch(/› cancelled[^]*✓ postmortem/);
    const nobody = await cli().run('watch', '--url', `http://127.0.0.1:${await freePort()}`);
    expect(nobody).toMatchObject({ status: 2, stderr: expect.stringContaining('No ReplayX server answers') });
  },
);
